import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import { LRUCache } from 'lru-cache'
import * as z from 'zod/mini'
import {
  type Bookmark,
  isSameRank,
  type Mark,
  type SavedPosition,
  type SavedRank,
  withFewMarks,
} from './bookmark.js'
import type { Copies } from './copies.js'

const KEPT_SEARCHES = 64
const KEPT_LINES = 400_000

// Models copy cursors, so on the wire a bookmark is lists of numbers, and its times count from that of `reached`.
const numbers = z.array(z.number())
const wire = z.tuple([numbers, numbers, numbers, z.array(numbers)])
type Wire = [head: number[], reached: number[], entered: number[], marks: number[][]]

const UNDECIDED = 2
/** As `entered`: it is the same as `reached`, as it mostly is. */
const AS_REACHED = [0]
const NONE_SHOWN = -1
const MARK_KINDS = ['open', 'done', 'late'] as const

/** All that a page leaves for the next. */
export interface Resumption {
  readonly bookmark: Bookmark
  /** What the pages so far have shown. Absent if another process made the cursor, or it has been used before. */
  readonly copies?: Copies
}

/** What this process remembers of its latest searches, by their cursors. Without it, a page must read more. */
export type RecentSearches = LRUCache<string, Resumption>

export function recentSearches(): RecentSearches {
  return new LRUCache({
    max: KEPT_SEARCHES,
    maxSize: KEPT_LINES,
    sizeCalculation: ({ bookmark, copies }) => 1 + bookmark.position.marks.length + (copies?.size ?? 0),
  })
}

/** The cursors of one search in one scope. */
export class Cursors {
  readonly #codec: TokenCodec<Wire>

  constructor(
    key: string | Uint8Array | undefined,
    private readonly context: unknown,
    private readonly recent: RecentSearches,
  ) {
    this.#codec = createTokenCodec({ purpose: 'cursor', version: 2, schema: wire, key })
  }

  encode(resumption: Resumption, maxMarks: number): string {
    const { bookmark } = resumption
    const position = withFewMarks(bookmark.position, maxMarks)
    const cursor = this.#codec.encode(toWire({ ...bookmark, position }), this.context)
    this.recent.set(cursor, resumption)
    return cursor
  }

  /** @throws {TokenError} */
  decode(cursor: string): Resumption {
    const bookmark = fromWire(this.#codec.decode(cursor, this.context))
    const remembered = this.recent.get(cursor)
    // The next page changes what is remembered, so it serves once.
    this.recent.delete(cursor)
    return remembered ?? { bookmark }
  }
}

function toWire({ page, byFileTime, hadProblems, stall, position }: Bookmark): Wire {
  const head = [page, byFileTime === undefined ? UNDECIDED : Number(byFileTime), Number(hadProblems)]
  if (stall) head.push(stall.indexState, stall.pages)
  const { reached, entered, marks } = position
  if (!reached) return [head, [], [], []]
  return [
    head,
    rankToWire(reached, 0),
    isSameRank(entered, reached) ? AS_REACHED : rankToWire(entered, reached.time),
    marks.map((mark) => markToWire(mark, reached.time)),
  ]
}

function fromWire([head, reachedFields, enteredFields, marks]: Wire): Bookmark {
  const [page = 0, order, hadProblems, indexState, pages = 0] = head
  const reached = rankFromWire(reachedFields, 0)
  const base = reached?.time ?? 0
  const position: SavedPosition = {
    reached,
    entered: enteredFields.length === AS_REACHED.length ? reached : rankFromWire(enteredFields, base),
    marks: marks.map((mark) => markFromWire(mark, base)),
  }
  return {
    page,
    byFileTime: order === UNDECIDED ? undefined : order === 1,
    hadProblems: hadProblems === 1,
    stall: indexState === undefined ? undefined : { indexState, pages },
    position,
  }
}

function rankToWire(rank: SavedRank | undefined, base: number): number[] {
  if (!rank) return []
  const fields = [rank.time - base, rank.latest - rank.time, rank.logId, rank.checksum]
  return rank.isOfFiles ? [...fields, 1] : fields
}

function rankFromWire(fields: readonly number[], base: number): SavedRank | undefined {
  const [time, latest = 0, logId = 0, checksum = 0, isOfFiles] = fields
  if (time === undefined) return undefined
  return { time: base + time, latest: base + time + latest, logId, checksum, isOfFiles: isOfFiles === 1 }
}

function markToWire({ logId, size, version, time, kind, shownFromSeq, place }: Mark, base: number): number[] {
  const { seq, part, from, covered = 0, version: sideVersion } = place
  const shownLines = shownFromSeq === undefined ? NONE_SHOWN : shownFromSeq - seq
  const fields = [logId, size, version, time - base, MARK_KINDS.indexOf(kind), shownLines, seq, part]
  if (from !== undefined) fields.push(from, covered)
  if (from !== undefined && sideVersion !== undefined) fields.push(sideVersion)
  return fields
}

function markFromWire(fields: readonly number[], base: number): Mark {
  const [logId = 0, size = 0, version = 0, time = 0, kind = 0, shownLines = 0, ...placeFields] = fields
  const [seq = 0, part = 0, from, covered, sideVersion] = placeFields
  return {
    logId,
    size,
    version,
    time: base + time,
    kind: MARK_KINDS[kind] ?? 'open',
    shownFromSeq: shownLines === NONE_SHOWN ? undefined : seq + shownLines,
    place: { seq, part, from, covered, version: sideVersion },
  }
}
