/**
 * A place in the order of a search. Hits come newest first, and one log's hits in the reverse of its own order, so a
 * hit's time is the earliest of its own and those before it. A log that has not been entered ranks at its latest time.
 */
export interface Rank {
  readonly time: number
  /** The log's latest time. At one time the log that ended first comes first, so an original comes before its fork. */
  readonly latest: number
  readonly name: string
}

/** Negative if `a` comes first. */
export function compareRanks(a: Rank, b: Rank): number {
  return b.time - a.time || tieOf(a) - tieOf(b) || (a.name < b.name ? -1 : a.name > b.name ? 1 : 0)
}

/** A log whose latest time has only just been reached comes after those under way, so it is not opened too soon. */
function tieOf({ time, latest }: Rank): number {
  return time === latest ? Number.MAX_SAFE_INTEGER : latest
}

export function laterOf(a: Rank | undefined, b: Rank): Rank {
  return a && compareRanks(a, b) > 0 ? a : { time: b.time, latest: b.latest, name: b.name }
}

/** Added to the times of the sessions that come first. It is above any real time. */
export const LEAD = 1e14

/** A log's clock may say anything. */
export function usableTime(time: number): number {
  return Math.min(LEAD - 1, Math.max(0, Math.ceil(time)))
}
