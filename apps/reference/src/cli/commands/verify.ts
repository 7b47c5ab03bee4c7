import type { Finding } from '@verbatim/text-evidence'
import { counted } from '@verbatim/text-evidence/display'
import { evidenceFor } from '../../host/scope.js'
import { report } from '../terminal.js'
import { withMachine } from '../with-logs.js'

export function verify(files: readonly string[], { json }: { readonly json?: boolean }): Promise<number> {
  return withMachine(async (machine) => {
    let status = 0
    for (const logPath of files) {
      const counts = { damage: 0, flaw: 0 }
      const onFinding = (finding: Finding): Promise<void> => {
        counts[finding.kind]++
        const place = finding.seq === undefined ? '' : `, line ${finding.seq} (at byte ${finding.offset})`
        return report(
          json,
          { type: 'finding', logPath, ...finding },
          `${logPath}${place}: ${finding.kind}: ${finding.reason}`,
        )
      }
      const [verdict] = await evidenceFor(machine, { log: [logPath] }).verify(onFinding)
      const ok = counts.damage + counts.flaw === 0
      const facts = [
        ok ? 'ok' : `damaged in ${counted(counts.damage, 'place')}, with ${counted(counts.flaw, 'flaw')}`,
        verdict ? `${verdict.agent}, ${counted(verdict.lines, 'line')}` : 'no records yet',
        ok && verdict?.isChained && 'the chain holds up to the last line, for which nothing vouches',
        verdict?.missingSideFiles && `${counted(verdict.missingSideFiles, 'side file')} gone`,
      ]
      await report(
        json,
        { type: 'summary', ok, logPath, ...verdict, damage: counts.damage, flaws: counts.flaw },
        `${logPath}: ${facts.filter(Boolean).join('; ')}`,
      )
      if (!ok) status = 1
    }
    return status
  })
}
