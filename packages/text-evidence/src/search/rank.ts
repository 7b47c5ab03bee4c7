import { latestOf, type QueuedLog } from '../indexing/queue.js'

/**
 * A place in the order of a search. Hits come newest first, and one log's hits in the reverse of its own order, so a
 * hit's time is the earliest of its own and those before it. A log that has not been entered ranks at its latest time.
 */
export interface Rank {
  readonly time: number
  /**
   * The log's latest time. At one time the log that ended first comes first, so an original comes before its fork,
   * and a log that grows between two pages cannot move ahead of the hits that were given.
   */
  readonly latest: number
  readonly name: string
}

export interface RankedLog extends Rank {
  readonly log: QueuedLog
}

/** Negative if `a` comes first. */
export function compareRanks(a: Rank, b: Rank): number {
  return b.time - a.time || a.latest - b.latest || (a.name < b.name ? -1 : a.name > b.name ? 1 : 0)
}

/** Added to the times of the sessions that come first. It is above any real time. */
export const LEAD = 1e14

/** A log's clock may say anything. */
export function usableTime(time: number): number {
  return Math.min(LEAD - 1, Math.max(0, Math.ceil(time)))
}

/** The order in which one search enters its logs. */
export class LogOrder {
  /**
   * @param byFileTime The search began with much left to index, so no log ranks above its file's time. That lets it
   * index each log only when its time comes, and keeps one order however much gets indexed between pages.
   */
  constructor(
    private readonly queue: { readonly logs: readonly QueuedLog[] },
    private readonly firstSessions: readonly string[],
    readonly byFileTime: boolean,
  ) {}

  get logs(): readonly QueuedLog[] {
    return this.queue.logs
  }

  rankOf(log: QueuedLog): RankedLog {
    const { file } = log.scoped
    return this.#rankAt(this.byFileTime ? Math.min(latestOf(log), file.modifiedAt) : latestOf(log), log)
  }

  #rankAt(time: number, log: QueuedLog): RankedLog {
    const latest = (this.isFirst(log) ? LEAD : 0) + usableTime(time)
    return { time: latest, latest, name: log.name, log }
  }

  /** Whether the log is of a session whose hits come before all others. */
  isFirst({ scoped }: QueuedLog): boolean {
    return this.firstSessions.length > 0 && this.firstSessions.includes(scoped.summary.session.sessionId)
  }

  /** Whether the times of the log's hits may be its file's, and so rise when the file changes. */
  goesByFileTime({ fresh }: QueuedLog): boolean {
    return this.byFileTime || fresh?.lastAt === undefined
  }

  /** Those that are indexed and come before a rank; with `isOfFiles`, all whose file's time does. */
  logsBefore(rank: Rank, isOfFiles = false): QueuedLog[] {
    if (isOfFiles)
      return this.logs.filter((log) => compareRanks(this.#rankAt(log.scoped.file.modifiedAt, log), rank) < 0)
    return this.logs.filter((log) => log.fresh && compareRanks(this.rankOf(log), rank) < 0)
  }
}
