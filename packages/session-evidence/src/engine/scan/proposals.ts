import { endOf, type Run } from '../block-index/entry.js'
import { type Clauses, hasBitIn, type Segment } from '../block-index/segment.js'

/** A block that a search has to consider: a candidate, or one with notes. Its lines end before `endSeq`. */
export interface Proposal {
  readonly seq: number
  readonly endSeq: number
  readonly column: number
  readonly notes: string
  readonly isCandidate: boolean
}

/**
 * The blocks of a run that have a candidate column for each of `everyOf`, or that have notes. To spare reading the
 * whole table, it looks only from the first to the last column that meets `concern`. Those clauses must be tags,
 * since only tags are on every column of a block.
 */
export async function proposeBlocks(
  segment: Segment,
  run: Run,
  runEndSeq: number,
  concern: Clauses,
  everyOf: readonly Clauses[],
): Promise<Proposal[]> {
  const concerned = await segment.candidates(concern)
  let first = run.firstColumn
  let last = endOf(run) - 1
  while (first <= last && !hasBitIn(concerned, first, first + 1)) first++
  while (first <= last && !hasBitIn(concerned, last, last + 1)) last--
  if (first > last) return []
  const count = last + 1 - first
  const isToRunEnd = first + count === endOf(run)

  const bitmaps: Uint8Array[] = []
  for (const clauses of everyOf) bitmaps.push(await segment.candidates(clauses))
  const { seqAt, notesAt } = await segment.heads(first, count)
  const proposals: Proposal[] = []
  for (let start = 0, end = 0; start < count; start = end) {
    // The columns from `start` to before `end` are one block's.
    const seq = seqAt(start)
    end = start + 1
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
