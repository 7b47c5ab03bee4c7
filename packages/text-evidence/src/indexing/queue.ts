import { LogError } from '@verbatim/log-format'
import { BudgetExhausted, type LogSummary as IndexedSummary } from '@verbatim/session-evidence/engine'
import type { LogFile, Problem, ScopedLog } from '../logs/log-set.js'
import { bytesLeft } from './background.js'
import type { Call } from './call.js'
import type { IndexedLogs } from './indexed-logs.js'

/** Below this, indexing is done before anything else, and starting threads would take longer than the work. */
const MUCH_BYTES = 24 * 1024 * 1024

/** For how long a call that has no threads indexes after its search. */
const OWN_THREAD_MS = 500

/** Some logs of one set. */
export interface SetLogs {
  readonly logs: IndexedLogs
  readonly scoped: readonly ScopedLog[]
}

export interface QueuedLog {
  readonly logs: IndexedLogs
  readonly scoped: ScopedLog
  /** No other log in the queue has it, although two sets may each have a file of one name. */
  readonly name: string
  /** Its summary, once its index is up to date. */
  fresh: IndexedSummary | undefined
}

/** The time of a log's latest record. Until the log is indexed, its file's time stands in, and may be behind. */
export function latestOf({ fresh, scoped }: QueuedLog): number {
  return fresh?.lastAt ?? scoped.file.modifiedAt
}

/** Only the index can rule a log out: a file that was restored, or written under a wrong clock, is older than its records. */
export function mayBeInPeriod(log: QueuedLog, since: number, until: number): boolean {
  return !log.fresh || (latestOf(log) >= since && (log.fresh.firstAt ?? until) <= until)
}

/** The logs that a call will go through, and the indexing that they still need. */
export class Queue {
  logs: QueuedLog[]
  /** So much is not indexed that a call should not wait for all of it. */
  readonly isCold: boolean
  /** About how much is not indexed. */
  readonly staleBytes: number
  readonly #stale: QueuedLog[]

  constructor(sets: readonly SetLogs[]) {
    this.logs = sets.flatMap(({ logs, scoped }, setNumber) =>
      scoped.map((each) => ({
        logs,
        scoped: each,
        name: setNumber === 0 ? each.file.name : `${each.file.name}\0${setNumber}`,
        fresh: each.isFresh ? (each.summary as IndexedSummary) : logs.freshSummaryOf(each.file),
      })),
    )
    this.#stale = this.logs.filter((log) => !log.fresh).sort(newestFirst)
    this.staleBytes = this.#stale.reduce(
      (sum, { logs, scoped }) => sum + bytesLeft(logs.index, scoped.file),
      0,
    )
    this.isCold = this.staleBytes >= MUCH_BYTES
  }

  /** The logs newest first: all indexed if that takes little, and otherwise being indexed in that order. */
  static async of(sets: readonly SetLogs[], problems: Problem[]): Promise<Queue> {
    const queue = new Queue(sets)
    await queue.startThreads()
    if (!queue.isCold) await queue.indexAll(problems)
    queue.logs.sort(newestFirst)
    return queue
  }

  /** `isAfterSearch`: no call waits for these logs, so the threads keep to the host's limit for such work. */
  async startThreads(isAfterSearch = false): Promise<void> {
    if (!this.isCold) return
    const stale = this.#stale.filter((log) => !log.fresh)
    for (const logs of new Set(stale.map((log) => log.logs))) {
      const { background, indexAfterSearchMs } = logs.indexing
      const files = stale.filter((log) => log.logs === logs).map(({ scoped }) => scoped.file)
      await background?.start(files, isAfterSearch ? indexAfterSearchMs : undefined)
    }
  }

  /** Gets on with the indexing that a search has put off: on the threads, or else for a short time on this one. */
  async indexAfterSearch(call: Call): Promise<void> {
    await this.startThreads(true)
    const own = this.#stale.filter(
      ({ logs }) => !logs.indexing.background && !logs.indexing.shared.options.isReadOnly,
    )
    call.endWithin(own[0]?.logs.indexing.indexAfterSearchMs ?? OWN_THREAD_MS)
    try {
      // The search that wants a log which cannot be read reports it.
      for (const log of own) if (call.msLeft > 0) await freshen(log, [])
    } catch (error) {
      if (!(error instanceof BudgetExhausted)) throw error
    }
  }

  /** A log that cannot be read leaves the queue, and becomes a problem. */
  async indexAll(problems: Problem[], isWanted: (log: QueuedLog) => boolean = () => true): Promise<void> {
    const unreadable = new Set<QueuedLog>()
    for (const log of this.#stale.filter(isWanted)) if (!(await freshen(log, problems))) unreadable.add(log)
    if (unreadable.size > 0) this.logs = this.logs.filter((log) => !unreadable.has(log))
  }
}

/** Brings a log's index up to date. Undefined, and a problem, if the log cannot be read. */
export async function freshen(log: QueuedLog, problems: Problem[]): Promise<IndexedSummary | undefined> {
  log.fresh ??= await log.logs.indexed(log.scoped.file, problems)
  return log.fresh
}

function newestFirst(a: QueuedLog, b: QueuedLog): number {
  return latestOf(b) - latestOf(a)
}

/** One log that cannot be read is a problem to report, and never ends a call. */
export async function reporting<Result>(
  { name }: LogFile,
  problems: Problem[],
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof LogError)) throw error
    problems.push({ name, message: error.message })
    return undefined
  }
}
