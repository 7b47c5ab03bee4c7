import type { LogFormat, LogSource } from '@verbatim/log-format'
import { MAX_READ_BYTES } from '@verbatim/session-evidence'
import {
  type BlockIndex,
  IndexDamaged,
  OpenLog,
  RECORD_ROOM_BYTES,
  StaleIndex,
} from '@verbatim/session-evidence/engine'

const ATTEMPTS = 3

/** The size above which a record is spilled, so that a call with this ceiling can read it a slice at a time. */
export function spillOverFor(ceiling = Infinity): number {
  return Math.min(ceiling, MAX_READ_BYTES) - RECORD_ROOM_BYTES
}

export interface Opening {
  readonly index: BlockIndex
  readonly formats: readonly LogFormat[]
  readonly source: LogSource
  /** Whether the side files need no check, once the log itself is indexed to its end. */
  trustsSideFiles(): boolean
  /** Note where each large text holds credentials, so that no later call must read it whole for its ref. */
  readonly notesSecrets?: boolean
  /** The ceiling of the later calls that this prepares the log for. */
  readonly preparesFor?: number
  onStep?(): void
  onProgress?(indexedBytes: number): void
}

/**
 * The one way in which a log of a set is opened: its index is brought up to date, and `work` is done. If the index
 * turns out to be damaged or stale, both are done again. Undefined while the log is empty.
 */
export async function withOpenLog<Result>(
  opening: Opening,
  work: (log: OpenLog) => Promise<Result>,
): Promise<Result | undefined> {
  const { index, formats, source, notesSecrets, onStep } = opening
  const reader = index.budget.meter(await source.open(index.budget.signal))
  try {
    const options = { index, formats, spillOver: spillOverFor(opening.preparesFor), notesSecrets, onStep }
    const log = await OpenLog.open(source, reader, options)
    return log && (await workOn(log, opening, work).finally(() => log.settle()))
  } finally {
    await reader.close()
  }
}

async function workOn<Result>(
  log: OpenLog,
  opening: Opening,
  work: (log: OpenLog) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      if (!log.isIndexed || !opening.trustsSideFiles()) await log.prepare(opening.onProgress)
      return await work(log)
    } catch (error) {
      const isIndexFault = error instanceof IndexDamaged || error instanceof StaleIndex
      if (!isIndexFault || attempt === ATTEMPTS) throw error
      if (error instanceof IndexDamaged) await log.recover(error)
    }
  }
}
