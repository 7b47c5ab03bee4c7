import { LogError, readLog } from '@verbatim/log-format'
import { type OpenLog, StaleIndex, sideFilesOf } from '@verbatim/session-evidence/engine'
import type { IndexedLogs } from '../indexing/indexed-logs.js'
import type { ScopedLog } from '../logs/log-set.js'

export interface Finding {
  /** `damage` is lost to search. `flaw` is irregular, and loses nothing. */
  readonly kind: 'damage' | 'flaw'
  readonly seq?: number
  readonly offset?: number
  readonly reason: string
}

export interface Verdict {
  readonly logPath: string
  readonly agent: string
  readonly sessionId: string
  readonly lines: number
  readonly isChained: boolean
  /** Side files that are gone, leaving previews. Agents clear them away, so this is ordinary. */
  readonly missingSideFiles: number
}

const FLAWS = {
  mended: 'it holds NUL bytes or several records; every whole record on it is read',
  torn: 'the last line is unfinished; it is ignored until its writer finishes it',
}

/** Reads every byte of a log and of its side files, and checks the index against them. */
export async function verifyLog(
  logs: IndexedLogs,
  { file, summary }: ScopedLog,
  report: (finding: Finding) => Promise<void>,
): Promise<Verdict> {
  let lines = 0
  for await (const { seq, offset, damage, flaw } of readLog(logs.sourceOf(file), logs.formats)) {
    lines = seq
    if (damage) await report({ kind: 'damage', seq, offset, reason: damage.reason })
    else if (flaw) await report({ kind: 'flaw', seq, offset, reason: FLAWS[flaw] })
  }
  const missingSideFiles = await logs.open(file, async (log) => {
    await checkIndex(log, report)
    return checkSideFiles(log, report)
  })
  const isChained = logs.formatOf(summary)?.disowns !== undefined
  return {
    logPath: file.name,
    agent: summary.format,
    sessionId: summary.session.sessionId,
    lines,
    isChained,
    missingSideFiles: missingSideFiles ?? 0,
  }
}

/** @throws {StaleIndex} so that the log is indexed again and checked again, which then reports the edit. */
async function checkIndex(log: OpenLog, report: (finding: Finding) => Promise<void>): Promise<void> {
  for await (const block of log.blocks(1, Infinity)) {
    if (block.checksum !== undefined) await log.load(block)
    else if (block.spill && !(await log.spillAgain(block))) throw new StaleIndex()
  }
  const reason = 'the log was edited here after it was indexed; its index is now rebuilt'
  if (log.editedAt) await report({ kind: 'flaw', ...log.editedAt, reason })
}

async function checkSideFiles(log: OpenLog, report: (finding: Finding) => Promise<void>): Promise<number> {
  let missing = 0
  for (const sideFile of sideFilesOf(log.entry)) {
    const isVouchedFor = sideFile.manifestHash !== undefined
    const text = await log.texts.inSideFile(sideFile)
    if (!text) missing++
    if (!text && isVouchedFor)
      await report({ kind: 'damage', reason: `the side file ${sideFile.name} is gone` })
    try {
      for (let slice = 0; text && isVouchedFor && slice < text.slices; slice++) await text.window(slice)
    } catch (error) {
      if (!(error instanceof LogError)) throw error
      await report({ kind: 'damage', reason: error.message })
    } finally {
      await text?.reader.close()
    }
  }
  return missing
}
