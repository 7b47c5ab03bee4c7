import { createMatcher, parseQuery } from '@verbatim/matcher'
import { describeGap, type Found, Scan, Search } from '@verbatim/session-evidence/engine'
import type { Problem } from '../sessions/discover.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import { Copies } from './copies.js'
import { factsOf, type PartFacts } from './part-facts.js'
import { type RetainedText, retainedTextOf } from './retained-text.js'

export interface TranscriptPart {
  readonly facts: PartFacts
  readonly text: RetainedText
}

/** Gives the parts of some logs in reading order, each event once: inherited history, then the session, then its sub-agents. */
export async function readTranscript(
  logs: IndexedLogs,
  scoped: readonly ScopedLog[],
  only: { turnId?: string; seq?: number },
  onPart: (part: TranscriptPart) => Promise<void>,
): Promise<Problem[]> {
  const rank = ({ end, summary }: ScopedLog): number =>
    end !== undefined ? 0 : summary.session.parentSessionId === undefined ? 1 : 2
  const search = new Search(createMatcher(parseQuery({})), only, 'oldest')
  const copies = new Copies(scoped)
  const problems: Problem[] = []
  for (const each of scoped.toSorted((a, b) => rank(a) - rank(b) || a.file.modifiedAt - b.file.modifiedAt)) {
    const { path } = each.file
    const position = search.start()
    await logs.open(each.file, async (log) => {
      const take = async (found: Found): Promise<boolean> => {
        const { part, large } = found
        if (!copies.isNew(copies.likenessOf(found, each))) return true
        await onPart({
          facts: await factsOf(log, part, large),
          text: retainedTextOf(part, large),
        })
        return true
      }
      for (let isFinished = false; !isFinished; ) {
        const scan = new Scan(log, search, position, { end: each.end ?? log.reader.stamp.size, take })
        isFinished = await scan.run()
        problems.push(...scan.gaps.map((gap) => ({ path, message: `${path}, ${describeGap(gap)}` })))
      }
    })
  }
  return problems
}
