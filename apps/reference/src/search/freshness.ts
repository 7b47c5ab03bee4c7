import { LogError } from '@verbatim/log-format'
import type { LogEntry } from '@verbatim/session-evidence/engine'
import type { Problem } from '../sessions/discover.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import { type Indexer, type Progress, THREADED_BYTES } from './indexer.js'

/** What a request has to work with. */
export interface Context {
  readonly logs: Logs
  readonly indexer: Indexer
  /** Called now and then while the request waits for indexing. */
  readonly onProgress?: (progress: Progress) => unknown
}

export interface QueuedLog extends ScopedLog {
  /** No record in the log is later than this. */
  readonly latest: number
  /** The entry, if the index was already up to date. */
  readonly fresh: LogEntry | undefined
}

/**
 * Puts logs in order, newest first, and sees to it that they get indexed: at once if there is little to do,
 * and otherwise in that order in the background.
 */
export async function queueLogs(
  context: Context,
  scoped: readonly ScopedLog[],
  problems: Problem[],
): Promise<QueuedLog[]> {
  const { logs, indexer } = context
  const fresh = scoped.map(({ file }) => logs.freshEntryOf(file))
  const staleBytes = scoped.reduce(
    (sum, { file }, at) => (fresh[at] ? sum : sum + indexer.bytesLeft(file)),
    0,
  )
  const queue: QueuedLog[] = []
  for (const [at, log] of scoped.entries()) {
    const isInline = !fresh[at] && staleBytes < THREADED_BYTES
    const entry = isInline ? await indexed(context, log, problems) : fresh[at]
    if (entry || !isInline)
      queue.push({
        file: log.file,
        entry: entry ?? log.entry,
        end: log.end,
        fresh: entry,
        latest: entry?.lastAt ?? log.file.modifiedAt,
      })
  }
  queue.sort((a, b) => b.latest - a.latest)
  if (staleBytes >= THREADED_BYTES)
    await indexer.start(queue.filter((log) => !log.fresh).map((log) => log.file))
  return queue
}

/** A log's entry, once it is up to date. Undefined, and a problem, if the log cannot be read. */
export async function indexed(
  { logs, indexer, onProgress }: Context,
  log: ScopedLog,
  problems: Problem[],
): Promise<LogEntry | undefined> {
  await indexer.finish(log.file, onProgress)
  return (
    logs.freshEntryOf(log.file) ??
    reporting(log, problems, () => logs.open(log.file, async ({ entry }) => entry))
  )
}

/** One log that cannot be read is a problem to report, and never ends a request. */
export async function reporting<Result>(
  { file }: ScopedLog,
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
