// Cuts what a search has to read of a log into pieces, which can be sifted in any order and on any thread.
import type { BlockIndex } from '../block-index/block-index.js'
import type { LogEntry, LogSummary, Run } from '../block-index/entry.js'
import { type Asking, type Candidate, candidatesOf } from '../scan/proposals.js'
import type { Search } from '../scan/search.js'

/** About a millisecond of work. */
const PIECE_BYTES = 4 * 1024 * 1024

/** Plain data. `bytes` is how much there is to read. */
export type Piece = { readonly bytes: number } & (
  | { readonly kind: 'blocks'; readonly candidates: readonly Candidate[] }
  | { readonly kind: 'slices'; readonly sideFileName: string; readonly candidates: readonly Candidate[] }
  /** The lines that start in `bytes` from `offset`, of a log that is not indexed, and the side files that they name. */
  | { readonly kind: 'unindexed'; readonly offset: number }
)

/** What sifting a piece found. It is plain data. */
export interface Finding {
  /** The piece may hold a hit, or could not be sifted. Only a scan of the log can tell more. */
  readonly needsScan: boolean
  /** Of an unindexed piece: its parts of which only a preview is left, as far as each line alone tells. */
  readonly previews?: number
}

export interface Pieces {
  /** The log's last come first. */
  readonly pieces: readonly Piece[]
  /** Some of the log has to be scanned, whatever the pieces hold. */
  readonly needsScan: boolean
}

/** For a log that is wholly indexed. @throws {IndexDamaged} */
export async function indexedPiecesOf(index: BlockIndex, name: string, search: Search): Promise<Pieces> {
  const { runs, more, needsVisit } = index.logs.summary(name) as LogSummary
  const blocks = await candidatesIn(index, runs, search)
  const pieces: Piece[] = groupsOf(blocks.filter(({ length }) => length > 0)).map((group) => ({
    kind: 'blocks',
    ...group,
  }))
  let needsScan = needsVisit || blocks.some(({ length }) => length === 0)
  if (!more || !(await index.hasCandidateIn(more.textRuns, search.forTexts))) return { pieces, needsScan }

  const asking = { forBlocks: [search.forTexts], forBranches: search.forBranches }
  for (const text of Object.values((index.logs.entry(name) as LogEntry).texts ?? {})) {
    const slices = await candidatesIn(index, text.runs, asking)
    // The text of a spill, or of a file that holds blocks, is not the bytes of any side file.
    if (text.name === undefined || text.holdsBlocks) needsScan ||= slices.length > 0
    else
      for (const group of groupsOf(slices)) pieces.push({ kind: 'slices', sideFileName: text.name, ...group })
  }
  return { pieces, needsScan }
}

export function unindexedPiecesOf(size: number): Pieces {
  const pieces: Piece[] = []
  for (let end = size; end > 0; end -= PIECE_BYTES) {
    const offset = Math.max(0, end - PIECE_BYTES)
    pieces.push({ kind: 'unindexed', offset, bytes: end - offset })
  }
  return { pieces, needsScan: false }
}

/** The last first. */
async function candidatesIn(index: BlockIndex, runs: readonly Run[], asking: Asking): Promise<Candidate[]> {
  const candidates: Candidate[] = []
  for (const run of runs) {
    if (asking.forBlocks.some((clauses) => index.isRuledOut([run], clauses))) continue
    candidates.push(...(await candidatesOf(await index.segment(run.segment), run, asking)))
  }
  return candidates.reverse()
}

function groupsOf(candidates: readonly Candidate[]): { candidates: Candidate[]; bytes: number }[] {
  const groups: { candidates: Candidate[]; bytes: number }[] = []
  for (const candidate of candidates) {
    let group = groups.at(-1)
    if (!group || group.bytes >= PIECE_BYTES) {
      group = { candidates: [], bytes: 0 }
      groups.push(group)
    }
    group.candidates.push(candidate)
    group.bytes += candidate.length
  }
  return groups
}
