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
  const heads = await segment.heads(first, count)
  const proposals: Proposal[] = []
  let end = 0
  for (const [start, { seq, notes }] of heads.entries()) {
    if (start < end) continue
    while (heads[end]?.seq === seq) end++
    const isCandidate = bitmaps.every((bits) => hasBitIn(bits, first + start, first + end))
    if (isCandidate || notes)
      proposals.push({ seq, endSeq: heads[end]?.seq ?? runEndSeq, column: first + start, notes, isCandidate })
  }
  return proposals
}
