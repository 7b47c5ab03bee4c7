import { crc32 } from 'node:zlib'
import type { Place } from '@verbatim/session-evidence/engine'
import type { QueuedLog } from '../indexing/queue.js'
import type { ScopedLog } from '../logs/log-set.js'
import { NEAR_LINES } from './copies.js'
import type { LogStream, TimedPlace } from './log-stream.js'
import type { Standing } from './merge.js'
import { compareRanks, type LogOrder, type Rank } from './rank.js'

/** How many logs' places a cursor holds. A page that a budget ended needs them all, or the next could not advance. */
export const MAX_MARKS = { short: 4, usual: 48, whenInterrupted: 300 }

const CHECKSUMS = 2 ** 24

/** What one page of a search leaves for the next. A cursor holds one. */
export interface Bookmark {
  /** It makes each cursor differ from the last, even after a page that only indexed. */
  readonly page: number
  /** See `LogOrder`. Undefined: not decided yet. */
  readonly byFileTime?: boolean
  /** This page or an earlier one named something that it could not search. */
  readonly hadProblems: boolean
  readonly position: SavedPosition
  /** Present if the page did not move the position. */
  readonly stall?: Stall
}

export interface SavedPosition {
  /** Every hit before this rank has been given. */
  readonly reached?: SavedRank
  /** Every log before this rank has been entered, and is finished unless it has a mark. */
  readonly entered?: SavedRank
  readonly marks: readonly Mark[]
}

export interface SavedRank {
  readonly time: number
  readonly latest: number
  readonly logId: number
  /** Of the logs that came before this rank. If it differs later, a log has grown or come or gone. */
  readonly checksum: number
  /** The checksum is of the logs whose files' times came before it, since not all of those were indexed. */
  readonly isOfFiles?: boolean
}

/** Where the search stands in one log. */
export interface Mark extends TimedPlace {
  readonly logId: number
  /** Of the file, so that a rewrite is noticed. `version` is a checksum. */
  readonly size: number
  readonly version: number
  /**
   * `done`: the log has no more hits, and `place` is its last. The mark is kept while copies of that hit may still come.
   * `late`: the log's place in the order was passed before it was entered, so only this mark says what it has given.
   */
  readonly kind: 'open' | 'done' | 'late'
  /** If hits that the log has given may still have copies to come: the line of the newest of them. */
  readonly shownFromSeq?: number
}

export interface Stall {
  /** A checksum of the stored indexes' versions when the page began. */
  readonly indexState: number
  /** How many pages in a row began with that state, and did not move the position. */
  readonly pages: number
}

export const START: SavedPosition = { marks: [] }

export function logIdOf({ scoped, name }: QueuedLog): number {
  return crc32(`${scoped.summary.key} ${name}`)
}

export function stampOf({ file }: ScopedLog): Pick<Mark, 'size' | 'version'> {
  return { size: file.size, version: crc32(file.version) % 2 ** 16 }
}

/** The checksum of some logs, or of those and the logs that `others` is the checksum of. */
export function checksumOf(logs: readonly QueuedLog[], others = 0): number {
  return logs.reduce((sum, log) => (sum + logIdOf(log)) % CHECKSUMS, others)
}

export function savedPositionOf(standing: Standing, order: LogOrder): SavedPosition {
  const { reached, streams, hasPassedUnindexed: isOfFiles } = standing
  // Without their ranks, the next page cannot tell which logs were entered, and enters them all again.
  const entered = isOfFiles ? undefined : standing.entered
  if (!reached) return START
  function saved(rank: Rank): SavedRank {
    const log = order.logs.find(({ name }) => name === rank.name)
    const logId = log ? logIdOf(log) : 0
    return {
      time: rank.time,
      latest: rank.latest,
      logId,
      checksum: checksumOf(order.logsBefore(rank, isOfFiles)),
      isOfFiles,
    }
  }
  const savedReached = saved(reached)
  return {
    reached: savedReached,
    entered: entered && (compareRanks(entered, reached) === 0 ? savedReached : saved(entered)),
    marks: streams.flatMap((stream) => markOf(stream, reached.time) ?? []),
  }
}

function markOf(stream: LogStream, reachedTime: number): Mark | undefined {
  const { log, time, place, shown, isLate } = stream
  const file = { logId: logIdOf(log), ...stampOf(log.scoped) }
  // Another log's copy of a hit has the same time, and this log's own copy is near it.
  const isAtReached = shown?.time === reachedTime
  if (!place)
    return isAtReached
      ? { ...file, time: shown.time, place: shown.place, kind: 'done', shownFromSeq: shown.fromSeq }
      : undefined
  const isNear = shown !== undefined && shown.place.seq - place.seq <= NEAR_LINES
  const shownFromSeq = isAtReached ? shown.fromSeq : isNear ? place.seq : undefined
  return { ...file, time, place, kind: isLate ? 'late' : 'open', shownFromSeq }
}

/**
 * The same position, with about this many marks at most. Without its mark a log is searched again from its end, as
 * far as `reached`: that takes longer, and gives the same hits.
 */
export function withFewMarks(position: SavedPosition, limit: number): SavedPosition {
  const { reached, marks } = position
  if (marks.length <= limit) return position
  return { reached, marks: marks.filter(({ logId, kind }) => logId === reached?.logId || kind === 'late') }
}

export function isSameRank(a: SavedRank | undefined, b: SavedRank | undefined): boolean {
  return a?.time === b?.time && a?.latest === b?.latest && a?.logId === b?.logId
}

export function isSamePosition(a: SavedPosition, b: SavedPosition): boolean {
  const placesOfB = new Map(b.marks.map(({ logId, place }) => [logId, place]))
  return (
    isSameRank(a.reached, b.reached) &&
    isSameRank(a.entered, b.entered) &&
    a.marks.length === b.marks.length &&
    a.marks.every(({ logId, place }) => isSamePlace(place, placesOfB.get(logId)))
  )
}

function isSamePlace(a: Place, b: Place | undefined): boolean {
  return a.seq === b?.seq && a.part === b.part && a.from === b.from
}
