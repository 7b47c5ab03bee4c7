import { crc32 } from 'node:zlib'
import type { Place } from '@verbatim/session-evidence/engine'
import type { ScopedLog } from '../logs/log-set.js'

/** Where a search of many logs stands between two pages. A cursor holds one. */
export interface Bookmark {
  readonly page: number
  /**
   * The search began with much left to index, so no log ranks above its file's time. That lets it index each log only
   * when its time comes, and keeps one order however much gets indexed between pages. Undefined: not decided yet.
   */
  readonly byFileTime?: boolean
  /** Every hit before this rank has been given. */
  readonly reached?: SavedRank
  /** Every log before this rank has been entered, and is finished unless it has a mark. */
  readonly entered?: SavedRank
  /** Of the ids of those logs. If it differs later, a log has grown or come or gone, and they are entered again. */
  readonly enteredChecksum: number
  readonly marks: readonly Mark[]
}

export interface SavedRank {
  readonly time: number
  readonly latest: number
  readonly logId: number
}

/** Where the search stands in one log. */
export interface Mark {
  readonly logId: number
  /** Of the file, so that a rewrite is noticed. `version` is a checksum. */
  readonly size: number
  readonly version: number
  readonly time: number
  readonly place: Place
  /** The log has no more hits, and `place` is its last. It is kept while copies of that hit may still come. */
  readonly isDone: boolean
}

export function logIdOf({ file, summary }: ScopedLog): number {
  return crc32(`${summary.key} ${file.name}`)
}

export function stampOf({ file }: ScopedLog): Pick<Mark, 'size' | 'version'> {
  return { size: file.size, version: crc32(file.version) % 2 ** 16 }
}

/**
 * The same place, with at most this many marks. Without its mark a log is searched again from its end, as far as
 * `reached`: that takes longer, and gives the same hits.
 */
export function withFewMarks(bookmark: Bookmark, limit: number): Bookmark {
  if (bookmark.marks.length <= limit) return bookmark
  const isReached = ({ logId }: Mark): boolean => logId === bookmark.reached?.logId
  return { ...bookmark, entered: undefined, enteredChecksum: 0, marks: bookmark.marks.filter(isReached) }
}

/** For a page that ended before its search could move. */
export function nextPageOf(from: Bookmark | undefined): Bookmark {
  return { enteredChecksum: 0, marks: [], ...from, page: (from?.page ?? 0) + 1 }
}
