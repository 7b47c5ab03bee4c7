import { BudgetExhausted, type Found, type Place } from '@verbatim/session-evidence/engine'
import { type QueuedLog, reporting } from '../indexing/queue.js'
import type { Copies } from './copies.js'
import type { StreamContext } from './log-stream.js'
import { scanLog } from './scan-log.js'

// A cursor says where a search stands, and not what it has shown. A process that did not give the last page therefore
// looks again at the few hits that may still have copies to come: those just before each mark, since an agent may log
// one event twice, and those of a log whose fork is not finished, since a fork may give its copies new times.

/** How far apart one log's copies of an event can be. */
export const NEAR_LINES = 64
/** Of a call's bytes and time. Past it, a copy may be shown a second time. No hit is ever lost. */
const SHARE = 1 / 4

export interface Stretch {
  readonly log: QueuedLog
  /** Its newest line. Default: the log's last. */
  readonly fromSeq?: number
  /** The first place that was not shown. Default: all was. */
  readonly until?: Place
}

/** Notes in `copies` the hits that earlier pages showed from these stretches. */
export async function recall(
  stretches: readonly Stretch[],
  context: StreamContext,
  copies: Copies,
): Promise<void> {
  const { plan, likenessOf } = context
  for (const { log, fromSeq, until } of stretches) {
    const { logs, scoped } = log
    if (logs.call.hasUsed(SHARE)) return
    const position = plan.search.start()
    if (fromSeq !== undefined) position.next = { ...position.next, seq: fromSeq }
    const isOver = (): boolean =>
      (until !== undefined && !isBefore(position.next, until)) || logs.call.hasUsed(SHARE)

    function take(found: Found): boolean {
      if (isOver()) return false
      if (plan.wants(scoped, found.part)) copies.note(likenessOf(found, log))
      return true
    }
    function onStep(): void {
      if (isOver()) throw new BudgetExhausted()
    }
    const scan = { end: scoped.end ?? Infinity, take, gaps: [], onStep }
    await reporting(scoped.file, [], () =>
      logs.open(scoped.file, (open) =>
        scanLog(open, plan.search, position, { ...scan, end: Math.min(scan.end, open.reader.stamp.size) }),
      ),
    ).catch((error) => {
      if (!(error instanceof BudgetExhausted)) throw error
    })
  }
}

/** Newest first, lines and parts go backward, and the hits in one part forward. */
function isBefore(a: Place, b: Place): boolean {
  return (b.seq - a.seq || b.part - a.part || (a.from ?? 0) - (b.from ?? 0)) < 0
}
