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

export async function proposeBlocks(
  segment: Segment,
  [, first, count]: Run,
  runEndSeq: number,
  everyOf: readonly Clauses[],
): Promise<Proposal[]> {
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
        endSeq: end < count ? seqAt(end) : runEndSeq,
        column: first + start,
        notes,
        isCandidate,
      })
  }
  return proposals
}
