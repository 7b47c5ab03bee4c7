import type { Run } from '../block-index/entry.js'
import { type Clauses, hasBitIn, type Segment } from '../block-index/segment.js'

/** A block that a search has to consider: a candidate, or one with notes. Its lines end before `endSeq`. */
export interface Proposal {
  readonly seq: number
  readonly endSeq: number
  readonly column: number
  readonly notes: string
  readonly isCandidate: boolean
}

/** `concern` bounds the columns whose table is read. It holds only tags, which are on every column of a block. */
export async function proposeBlocks(
  segment: Segment,
  [, runFirst, runCount]: Run,
  runEndSeq: number,
  concern: Clauses,
  everyOf: readonly Clauses[],
): Promise<Proposal[]> {
  const concerned = await segment.candidates(concern)
  let [first, last] = [runFirst, runFirst + runCount - 1]
  while (first <= last && !hasBitIn(concerned, first, first + 1)) first++
  while (first <= last && !hasBitIn(concerned, last, last + 1)) last--
  if (first > last) return []
  const count = last + 1 - first
  const isToRunEnd = first + count === runFirst + runCount

  const bitmaps: Uint8Array[] = []
  for (const clauses of everyOf) bitmaps.push(await segment.candidates(clauses))
  const { seqAt, notesAt } = await segment.heads(first, count)
  const proposals: Proposal[] = []
  for (let start = 0, end = 1; start < count; start = end++) {
    const seq = seqAt(start)
    while (end < count && seqAt(end) === seq) end++
    let isCandidate = true
    for (let at = 0; isCandidate && at < bitmaps.length; at++)
      isCandidate = hasBitIn(bitmaps[at] as Uint8Array, first + start, first + end)
    const notes = notesAt(start)
    if (isCandidate || notes)
      proposals.push({
        seq,
        endSeq: end < count || !isToRunEnd ? seqAt(end) : runEndSeq,
        column: first + start,
        notes,
        isCandidate,
      })
  }
  return proposals
}
