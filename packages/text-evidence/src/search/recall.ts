import { BudgetExhausted, type Found, type OpenLog, type Place } from '@verbatim/session-evidence/engine'
import type { Call } from '../indexing/call.js'
import { type QueuedLog, reporting } from '../indexing/queue.js'
import { mayMatch } from './candidates.js'
import { NEAR_LINES } from './copies.js'
import type { PageContext } from './merge.js'
import type { Restored } from './restore.js'
import { scanLog } from './scan-log.js'

// A cursor says where a search stands, and not what it has shown. A process that did not give the last page therefore
// looks again at the few hits that may still have copies to come: those just before each mark, since an agent may log
// one event twice, and those of a log whose fork is not finished, since a fork's copies may rank at other times.

/** Of the bytes and the time that a call has left. Past it, a copy may be shown a second time. No hit is ever lost. */
const SHARE = 1 / 4
/** Up to here the time is not looked at, so that how fast the machine is does not decide an ordinary result. */
const UNTIMED_BYTES = 8 * 1024 * 1024

interface Stretch {
  readonly log: QueuedLog
  /** Its newest line. Default: the log's last. */
  readonly fromSeq?: number
  /** The first place after it. Default: it goes on to the log's start. */
  readonly until?: Place
}

/** Notes in `copies` the hits of earlier pages that may have copies to come. */
export async function recall(restored: Restored, context: PageContext, call: Call): Promise<void> {
  const { budget, msLeft } = call
  const { spent: spentBefore, left: bytesLeft } = budget
  function isShareSpent(): boolean {
    const spent = budget.spent - spentBefore
    return (
      spent > SHARE * bytesLeft || (spent > UNTIMED_BYTES && call.msLeft < (1 - SHARE) * Math.max(0, msLeft))
    )
  }
  for (const stretch of stretchesOf(restored, context)) await noteHitsIn(stretch, context, isShareSpent)
}

/** Those next to the marks come first, since their copies come soonest. No two overlap. */
function stretchesOf({ streams, passed }: Restored, { kin, order }: PageContext): Stretch[] {
  const streamOf = new Map(streams.map((stream) => [stream.log, stream]))
  const isUnfinished = (log: QueuedLog): boolean => !passed.has(log) || streamOf.get(log)?.place !== undefined
  const near: Stretch[] = []
  const far: Stretch[] = []
  for (const log of passed) {
    const stream = streamOf.get(log)
    const fromSeq = stream?.shown && stream.shown.fromSeq + NEAR_LINES
    if (fromSeq) near.push({ log, fromSeq, until: stream.place })
    const hasCopiesToCome =
      order.isFirst(log) || kin.familyOf(log).some((other) => other !== log && isUnfinished(other))
    if (hasCopiesToCome) far.push({ log, until: fromSeq ? { seq: fromSeq, part: Infinity } : stream?.place })
  }
  return [...near, ...far]
}

async function noteHitsIn(
  { log, fromSeq, until }: Stretch,
  { plan, likenessOf, copies }: PageContext,
  isShareSpent: () => boolean,
): Promise<void> {
  const { logs, scoped, fresh } = log
  const position = plan.search.start()
  if (fromSeq !== undefined) position.next = { ...position.next, seq: fromSeq }
  const isOver = (): boolean => (until !== undefined && !isBefore(position.next, until)) || isShareSpent()
  if (isOver()) return

  async function take(found: Found): Promise<boolean> {
    if (isOver()) return false
    if (plan.wants(scoped, found.part)) copies.note(await likenessOf(found, log))
    return true
  }
  function onStep(): void {
    if (isOver()) throw new BudgetExhausted()
  }
  function scan(open: OpenLog): Promise<boolean> {
    const end = Math.min(scoped.end ?? Infinity, open.reader.stamp.size)
    return scanLog(open, plan.search, position, { end, take, gaps: [], onStep })
  }
  try {
    if (fresh && (await mayMatch(logs.index, fresh, plan.search)))
      await reporting(scoped.file, [], () => logs.open(scoped.file, scan))
  } catch (error) {
    if (!(error instanceof BudgetExhausted)) throw error
  }
}

/** Newest first, lines and parts go backward, and the hits in one part forward. */
function isBefore(a: Place, b: Place): boolean {
  return (b.seq - a.seq || b.part - a.part || (a.from ?? 0) - (b.from ?? 0)) < 0
}
