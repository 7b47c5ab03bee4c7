import {
  type BlockIndex,
  IndexDamaged,
  type LogSummary,
  type Search,
} from '@verbatim/session-evidence/engine'
import type { QueuedLog } from '../indexing/queue.js'

/** So many of a term's rows leave few blocks standing. */
const PREFETCHED_ROWS = 6
const SEGMENTS_AT_ONCE = 16

/** False if the index shows, without the log being opened, that it has no hit and nothing to report. */
export async function mayMatch(index: BlockIndex, summary: LogSummary, search: Search): Promise<boolean> {
  try {
    if (summary.needsVisit) return true
    if (await index.hasCandidateIn(summary.more?.textRuns ?? [], search.forTexts)) return true
    for (const clauses of search.forBlocks)
      if (!(await index.hasCandidateIn(summary.runs, clauses))) return false
    return true
  } catch (error) {
    if (error instanceof IndexDamaged) return true
    throw error
  }
}

/** The opposite, as far as the rows that were read already can tell. It spares thousands of logs an `await` each. */
export function isRuledOut(
  index: BlockIndex,
  { needsVisit, runs, more }: LogSummary,
  search: Search,
): boolean {
  return (
    !needsVisit &&
    (!more || index.isRuledOut(more.textRuns, search.forTexts)) &&
    search.forBlocks.some((clauses) => index.isRuledOut(runs, clauses))
  )
}

/** Fetches from each remote index, side by side, the rows that the search would ask for one by one. */
export async function prefetch(queue: readonly QueuedLog[], search: Search): Promise<void> {
  const segmentsByIndex = new Map<BlockIndex, Set<string>>()
  // Neighbours mostly share a segment, and a comparison costs less than a look-up.
  let last = ''
  for (const { logs, fresh } of queue) {
    // A bounded call could spend all that it has on rows that it never gets to use.
    if (!logs.indexing.isRemote || logs.call.budget.limit < Infinity || !fresh) continue
    for (const { segment } of fresh.runs) {
      if (segment === last) continue
      last = segment
      segmentsByIndex.set(logs.index, (segmentsByIndex.get(logs.index) ?? new Set<string>()).add(last))
    }
  }
  await Promise.all([...segmentsByIndex].map(([index, segments]) => fetchRows(index, segments, search)))
}

async function fetchRows(
  index: BlockIndex,
  segments: ReadonlySet<string>,
  { forBlocks }: Search,
): Promise<void> {
  const rows = new Set(forBlocks.flat(2).flatMap((bits) => bits.slice(0, PREFETCHED_ROWS)))
  const waiting = segments.values()
  async function fetchNext(): Promise<void> {
    for (const name of waiting) {
      const segment = await index.segment(name)
      await Promise.all([...rows].map((bit) => segment.candidates([[[bit]]])))
      for (const clauses of forBlocks) await segment.candidates(clauses)
    }
  }
  await Promise.all(Array.from({ length: SEGMENTS_AT_ONCE }, fetchNext)).catch((error) => {
    // The search itself mends damage.
    if (!(error instanceof IndexDamaged)) throw error
  })
}
