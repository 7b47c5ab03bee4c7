import { crc32 } from 'node:zlib'
import { EvidenceError } from '@verbatim/session-evidence'
import type { IndexedLogs } from '../indexing/indexed-logs.js'
import { isSameRank, MAX_MARKS, type SavedPosition, type Stall } from './bookmark.js'

// A page may go wholly to indexing, and leave the position where it was. That is headway only if the index keeps the
// work. If it does not, every later page would do the same, and a caller would follow cursors for ever.

const MAX_FUTILE_PAGES = 4

/** The stall that the page which is beginning will be in, if it does not move the position. */
export function nextStall(last: Stall | undefined, views: readonly IndexedLogs[]): Stall {
  const indexState = crc32(views.map(({ index }) => index.storedVersion).join())
  return { indexState, pages: last?.indexState === indexState ? last.pages + 1 : 1 }
}

/** @throws {EvidenceError} if pages keep beginning with the same index, and ending at the same position. */
export function checkHeadway({ pages }: Stall, views: readonly IndexedLogs[]): void {
  // An executor's threads go on between the pages, and save only now and then.
  if (pages < MAX_FUTILE_PAGES || views.some(({ indexing }) => indexing.background)) return
  throw new EvidenceError(
    'index_lost',
    'This search cannot advance, since what each page indexes is gone by the next. Keep the index, as in an indexDir, or raise maxReadBytes and timeLimitMs.',
  )
}

/**
 * After a cursor that had no room for its marks, a new process enters those logs again, up to where the search was.
 * @throws {EvidenceError} if that has not been done by the time that the marks outgrow a cursor again.
 */
export function checkCatchingUp(from: SavedPosition, to: SavedPosition): void {
  if (to.marks.length <= MAX_MARKS.whenInterrupted || !isSameRank(from.reached, to.reached)) return
  throw new EvidenceError(
    'budget_too_small',
    'This search cannot advance, since more logs overlap in time than a cursor has room for. Raise maxReadBytes and timeLimitMs, or narrow the search.',
  )
}
