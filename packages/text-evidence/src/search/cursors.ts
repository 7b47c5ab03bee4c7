import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import { LRUCache } from 'lru-cache'
import * as z from 'zod/mini'
import { type Bookmark, type Mark, type SavedRank, withFewMarks } from './bookmark.js'
import type { Copies } from './copies.js'

const KEPT_SEARCHES = 64
const KEPT_LINES = 400_000

// Models copy cursors, so on the wire a bookmark is lists of numbers, and its times count from that of `reached`.
const numbers = z.array(z.number())
const wire = z.tuple([numbers, z.array(numbers)])
type Wire = z.infer<typeof wire>

const UNDECIDED = 2
const [NOT_ENTERED, ENTERED_TO_REACHED, ENTERED_ELSEWHERE] = [0, 1, 2]

/** All that a page leaves for the next. */
export interface Resumption {
  readonly bookmark: Bookmark
  /** Absent if another process made the cursor, or it has been used before. */
  readonly copies?: Copies
}

/** What this process remembers of its latest searches, by their cursors. It saves time, and no result depends on it. */
export type RecentSearches = LRUCache<string, Required<Resumption>>

export function recentSearches(): RecentSearches {
  return new LRUCache({
    max: KEPT_SEARCHES,
    maxSize: KEPT_LINES,
    sizeCalculation: ({ bookmark, copies }) => 1 + bookmark.marks.length + copies.size,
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

  encode(resumption: Required<Resumption>, maxMarks: number): string {
    const cursor = this.#codec.encode(toWire(withFewMarks(resumption.bookmark, maxMarks)), this.context)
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

function toWire({ page, byFileTime, reached, entered, enteredChecksum, marks }: Bookmark): Wire {
  const head = [page, byFileTime === undefined ? UNDECIDED : Number(byFileTime)]
  if (!reached) return [head, []]
  const base = reached.time
  head.push(base, reached.latest - base, reached.logId)
  const isSame = entered?.time === base && entered.logId === reached.logId
  if (!entered) head.push(NOT_ENTERED)
  else if (isSame) head.push(ENTERED_TO_REACHED, enteredChecksum)
  else
    head.push(ENTERED_ELSEWHERE, enteredChecksum, entered.time - base, entered.latest - base, entered.logId)
  return [head, marks.map((mark) => markToWire(mark, base))]
}

function fromWire([head, marks]: Wire): Bookmark {
  const [page = 0, order, base, latest = 0, logId = 0, enteredKind, enteredChecksum = 0, ...elsewhere] = head
  const byFileTime = order === UNDECIDED ? undefined : order === 1
  if (base === undefined) return { page, byFileTime, enteredChecksum, marks: [] }
  const reached: SavedRank = { time: base, latest: base + latest, logId }
  const [enteredTime = 0, enteredLatest = 0, enteredId = 0] = elsewhere
  const entered =
    enteredKind === ENTERED_ELSEWHERE
      ? { time: base + enteredTime, latest: base + enteredLatest, logId: enteredId }
      : enteredKind === ENTERED_TO_REACHED
        ? reached
        : undefined
  return {
    page,
    byFileTime,
    reached,
    entered,
    enteredChecksum,
    marks: marks.map((mark) => markFromWire(mark, base)),
  }
}

function markToWire({ logId, size, version, time, isDone, place }: Mark, base: number): number[] {
  const { seq, part, from, covered = 0, version: sideVersion } = place
  const withinPart =
    from === undefined ? [] : [from, covered, ...(sideVersion === undefined ? [] : [sideVersion])]
  return [logId, size, version, time - base, Number(isDone), seq, part, ...withinPart]
}

function markFromWire(fields: readonly number[], base: number): Mark {
  const [logId = 0, size = 0, version = 0, time = 0, isDone, seq = 0, part = 0, from, covered, sideVersion] =
    fields
  const place = { seq, part, from, covered, version: sideVersion }
  return { logId, size, version, time: base + time, isDone: isDone === 1, place }
}
