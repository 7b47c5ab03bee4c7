import { LogError } from '@verbatim/log-format'
import type { LogSummary } from '@verbatim/session-evidence/engine'
import type { Problem } from '../sessions/discover.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import { type Indexer, type Progress, THREADED_BYTES } from './indexer.js'

/** What a request has to work with. */
export interface Context<Kind extends IndexedLogs = Logs> {
  readonly logs: Kind
  /** Without one, logs are indexed on this thread. */
  readonly indexer?: Indexer
  /** Called now and then while the request waits for indexing. */
  readonly onProgress?: (progress: Progress) => unknown
}

/** For what works on any store's logs. */
export type SearchContext = Context<IndexedLogs>

/** One request of a library's caller, whose process is not ours to start threads in. */
export async function inProcess<Result>(
  work: (context: Context) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const logs = await Logs.load()
  return logs.use(() => work({ logs }), signal)
}

export interface QueuedLog extends ScopedLog {
  /** The time of the log's latest record. Until the log is indexed, its file's time stands in, and may be behind. */
  readonly latest: number
  /** The summary, if the index was already up to date. */
  readonly fresh: LogSummary | undefined
}

/**
 * Puts logs in order, newest first, and sees to it that they get indexed: at once if there is little to do,
 * and otherwise in that order in the background.
 */
export async function queueLogs(
  context: SearchContext,
  scoped: readonly ScopedLog[],
  problems: Problem[],
): Promise<QueuedLog[]> {
  const { logs, indexer } = context
  const queued = ({ file, summary, end }: ScopedLog, fresh: LogSummary | undefined): QueuedLog => ({
    file,
    summary: fresh ?? summary,
    end,
    fresh,
    latest: fresh?.lastAt ?? file.modifiedAt,
  })
  // A store that never changes a log can queue each once, for all its requests.
  let queue = scoped.map((log) =>
    (log as QueuedLog).fresh ? (log as QueuedLog) : queued(log, logs.freshSummaryOf(log.file)),
  )
  const stale = queue.filter((log) => !log.fresh)
  const staleBytes = stale.reduce((sum, { file }) => sum + (indexer?.bytesLeft(file) ?? 0), 0)
  if (stale.length > 0 && staleBytes < THREADED_BYTES) {
    queue = queue.filter((log) => log.fresh)
    for (const log of stale) {
      const fresh = await indexed(context, log, problems)
      if (fresh) queue.push(queued(log, fresh))
    }
  }
  queue.sort((a, b) => b.latest - a.latest)
  if (staleBytes >= THREADED_BYTES)
    await indexer?.start(queue.filter((log) => !log.fresh).map((log) => log.file))
  return queue
}

/** Only the index can rule a log out: a file that was restored, or written under a wrong clock, is older than its records. */
export function mayBeInPeriod({ fresh, latest }: QueuedLog, since: number, until: number): boolean {
  return !fresh || (latest >= since && (fresh.firstAt ?? until) <= until)
}

/** A log's summary, once it is up to date. Undefined, and a problem, if the log cannot be read. */
export async function indexed(
  { logs, indexer, onProgress }: SearchContext,
  log: ScopedLog,
  problems: Problem[],
): Promise<LogSummary | undefined> {
  await indexer?.finish(log.file, onProgress)
  return logs.freshSummaryOf(log.file) ?? reporting(log, problems, () => logs.indexNow(log.file))
}

/** One log that cannot be read is a problem to report, and never ends a request. */
export async function reporting<Result>(
  { file }: Pick<ScopedLog, 'file'>,
  problems: Problem[],
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof LogError)) throw error
    problems.push({ path: file.path, message: error.message })
    return undefined
  }
}
