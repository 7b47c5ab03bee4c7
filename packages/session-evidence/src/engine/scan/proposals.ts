import { ALL_BRANCHES, type BranchSet, bitOfBranch } from '@verbatim/matcher'
import { endOf, type Run } from '../block-index/entry.js'
import {
  type Clauses,
  firstBitIn,
  type Heads,
  hasBitIn,
  type RawRange,
  type Segment,
} from '../block-index/segment.js'

/** A block or a slice that the index cannot rule out. */
export interface Candidate extends RawRange {
  /** Those that it may hold. */
  readonly branches: BranchSet
}

/** A block that a search has to consider: a candidate, or one with notes. Its lines end before `endSeq`. */
export interface Proposal {
  readonly seq: number
  readonly endSeq: number
  readonly column: number
  readonly notes: string
  readonly candidate: Candidate | undefined
}

/** What a search asks of the index. See `Search`. */
export interface Asking {
  readonly forBlocks: readonly Clauses[]
  readonly forBranches: readonly Clauses[]
}

/** The same, answered for one segment. */
interface Bitmaps {
  readonly ofBlocks: readonly Uint8Array[]
  readonly ofBranches: readonly Uint8Array[]
}

/**
 * The blocks of a run that have a candidate column for each of `forBlocks`, or that have notes. To spare reading the
 * whole table, it looks only from the first to the last column that meets `concern`. Those clauses must be tags,
 * since only tags are on every column of a block.
 */
export async function proposeBlocks(
  segment: Segment,
  run: Run,
  runEndSeq: number,
  concern: Clauses,
  asking: Asking,
): Promise<Proposal[]> {
  const concerned = await segment.candidates(concern)
  const first = firstBitIn(concerned, run.firstColumn, endOf(run))
  let last = endOf(run) - 1
  while (first <= last && !hasBitIn(concerned, last, last + 1)) last--
  if (first > last) return []
  const count = last + 1 - first
  const isToRunEnd = first + count === endOf(run)

  const bitmaps = await bitmapsOf(segment, asking)
  const { seqAt, rawAt, notesAt } = await segment.heads(first, count)
  const proposals: Proposal[] = []
  for (let start = 0, end = 0; start < count; start = end) {
    // The columns from `start` to before `end` are one block's.
    const seq = seqAt(start)
    end = start + 1
    while (end < count && seqAt(end) === seq) end++
    const branches = branchesOf(bitmaps, first + start, first + end)
    const notes = notesAt(start)
    if (branches !== 0 || notes)
      proposals.push({
        seq,
        endSeq: end < count || !isToRunEnd ? seqAt(end) : runEndSeq,
        column: first + start,
        notes,
        candidate: branches === 0 ? undefined : { ...rawAt(start), branches },
      })
  }
  return proposals
}

/** Only the candidates of a run. It goes from one to the next, and never looks at the columns between them. */
export async function candidatesOf(segment: Segment, run: Run, asking: Asking): Promise<Candidate[]> {
  const bitmaps = await bitmapsOf(segment, asking)
  const leading = bitmaps.ofBlocks[0] as Uint8Array
  const runEnd = endOf(run)
  const candidates: Candidate[] = []
  let heads: Heads | undefined
  for (let end = run.firstColumn; ;) {
    let start = firstBitIn(leading, end, runEnd)
    if (start === runEnd) return candidates
    heads ??= await segment.allHeads()
    const seq = heads.seqAt(start)
    end = start + 1
    while (start > run.firstColumn && heads.seqAt(start - 1) === seq) start--
    while (end < runEnd && heads.seqAt(end) === seq) end++
    const branches = branchesOf(bitmaps, start, end)
    const { offset, length, disguises } = heads.rawAt(start)
    if (branches !== 0) candidates.push({ offset, length, disguises, branches })
  }
}

async function bitmapsOf(segment: Segment, { forBlocks, forBranches }: Asking): Promise<Bitmaps> {
  const all: Uint8Array[] = []
  for (const clauses of [...forBlocks, ...forBranches])
    all.push(segment.knownCandidates(clauses) ?? (await segment.candidates(clauses)))
  return { ofBlocks: all.slice(0, forBlocks.length), ofBranches: all.slice(forBlocks.length) }
}

/** Those that the columns of one block are a candidate for. */
function branchesOf({ ofBlocks, ofBranches }: Bitmaps, firstColumn: number, endColumn: number): BranchSet {
  for (let at = 0; at < ofBlocks.length; at++)
    if (!hasBitIn(ofBlocks[at] as Uint8Array, firstColumn, endColumn)) return 0
  let branches = ofBranches.length === 0 ? ALL_BRANCHES : 0
  for (let number = 0; number < ofBranches.length; number++)
    if (hasBitIn(ofBranches[number] as Uint8Array, firstColumn, endColumn)) branches |= bitOfBranch(number)
  return branches
}
