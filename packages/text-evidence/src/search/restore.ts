import { changeBetween } from '@verbatim/session-evidence/engine'
import type { QueuedLog } from '../indexing/queue.js'
import {
  checksumOf,
  isSameRank,
  logIdOf,
  type Mark,
  type SavedPosition,
  type SavedRank,
  stampOf,
} from './bookmark.js'
import { LogStream, type StreamContext, type StreamStart } from './log-stream.js'
import type { Standing } from './merge.js'
import type { LogOrder, Rank } from './rank.js'

const LOST_MARK =
  'the rest of a log that has been moved, rewritten or erased since the last page. Search again.'
const LOST_ORDER =
  'perhaps part of a log that has grown, since too many logs have changed since the last page. Search again.'
/** Among so many of the most recently changed logs, those that have moved up in the order can be picked out. */
const SUSPECTS = 8

export interface Restored extends Standing {
  /** The logs that are not to be entered: each is finished, or has a stream. */
  readonly passed: ReadonlySet<QueuedLog>
}

/** Finds a saved position again among logs that may have grown, come or gone since it was saved. */
export function restore(saved: SavedPosition, order: LogOrder, context: StreamContext): Restored {
  if (!saved.reached) return { streams: [], passed: new Set() }
  const byId = new Map(order.logs.map((log) => [logIdOf(log), log]))
  function boundaryAt({ time, latest, logId, checksum, isOfFiles }: SavedRank): Boundary {
    const rank = { time, latest, name: byId.get(logId)?.name ?? '' }
    const before = order.logsBefore(rank, isOfFiles)
    return { rank, before, newcomers: newcomersAmong(before, checksum) }
  }
  const reached = boundaryAt(saved.reached)
  const entered = isSameRank(saved.entered, saved.reached)
    ? reached
    : saved.entered && boundaryAt(saved.entered)
  const passed = new Set<QueuedLog>()
  const streams: LogStream[] = []

  for (const mark of saved.marks) {
    const log = byId.get(mark.logId)
    if (log) passed.add(log)
    if (log && (mark.kind === 'done' || changeBetween(mark, stampOf(log.scoped)) !== 'rewritten'))
      streams.push(new LogStream(order.rankOf(log), context, startAt(mark, reached.rank.time)))
    else if (mark.kind !== 'done') context.problems.push({ message: LOST_MARK })
  }
  // If a log ranks by its file's time, an append lifts all its hits above `reached`, though none has been given.
  if (!reached.newcomers && reached.before.some((log) => order.goesByFileTime(log)))
    context.problems.push({ message: LOST_ORDER })
  for (const log of reached.newcomers ?? []) {
    if (passed.has(log) || !order.goesByFileTime(log)) continue
    passed.add(log)
    streams.push(new LogStream(order.rankOf(log), context, { time: reached.rank.time, isLate: true }))
  }
  // If it is not known which logs were entered, all are entered again.
  if (!entered?.newcomers) return { reached: reached.rank, streams, passed }
  for (const log of entered.newcomers)
    if (!passed.has(log)) streams.push(new LogStream(order.rankOf(log), context))
  for (const log of entered.before) passed.add(log)
  return { reached: reached.rank, entered: entered.rank, streams, passed }
}

function startAt({ time, place, kind, shownFromSeq }: Mark, reachedTime: number): StreamStart {
  const shown = shownFromSeq === undefined ? undefined : { time: reachedTime, place, fromSeq: shownFromSeq }
  return { time, place, shown, isDone: kind === 'done', isLate: kind === 'late' }
}

interface Boundary {
  readonly rank: Rank
  /** The logs that come before the rank now. */
  readonly before: readonly QueuedLog[]
  /** Those of them that did not when the rank was saved. Undefined if that cannot be told. */
  readonly newcomers: readonly QueuedLog[] | undefined
}

/** Tries each combination of the most recently changed logs, for one that accounts for the change in the checksum. */
function newcomersAmong(logs: readonly QueuedLog[], savedChecksum: number): QueuedLog[] | undefined {
  const checksum = checksumOf(logs)
  if (checksum === savedChecksum) return []
  const suspects = logs
    .toSorted((a, b) => b.scoped.file.modifiedAt - a.scoped.file.modifiedAt)
    .slice(0, SUSPECTS)
  for (let combination = 1; combination < 2 ** suspects.length; combination++) {
    const chosen = suspects.filter((_log, bit) => combination & (1 << bit))
    if (checksumOf(chosen, savedChecksum) === checksum) return chosen
  }
  return undefined
}
