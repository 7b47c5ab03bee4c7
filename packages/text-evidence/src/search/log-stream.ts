import { LogError } from '@verbatim/log-format'
import {
  BudgetExhausted,
  changeBetween,
  type Found,
  type OpenLog,
  type Place,
} from '@verbatim/session-evidence/engine'
import { type QueuedLog, reporting } from '../indexing/queue.js'
import type { Problem } from '../logs/log-set.js'
import type { Likeness } from './copies.js'
import { type Hit, hitOf } from './hits.js'
import type { Plan } from './plan.js'
import { compareRanks, LEAD, type Rank, type RankedLog, usableTime } from './rank.js'
import { scanLog } from './scan-log.js'
import type { Sifting } from './sifting.js'

const FIRST_PULL = 24
const LARGEST_PULL = 400

export interface TimedPlace {
  readonly time: number
  readonly place: Place
}

/** The latest hits of a log that were dealt with and have one time. `place` is that of the last of them. */
export interface ShownRun extends TimedPlace {
  /** The line of the first of them. */
  readonly fromSeq: number
}

/** Where a stream starts, if not at its log's end and latest time. */
export interface StreamStart {
  readonly time: number
  readonly place?: Place
  readonly shown?: ShownRun
  readonly isDone?: boolean
  readonly isLate?: boolean
}

/** A scan from its `place` finds it first. */
export interface WaitingHit extends TimedPlace {
  /** Undefined for a hit that an earlier page gave. It is met again only so that its copies can be folded. */
  readonly hit: Hit | undefined
  readonly likeness: Likeness
}

/** What the streams of one search have in common. */
export interface StreamContext {
  readonly plan: Plan
  readonly problems: Problem[]
  readonly sifting: Sifting
  likenessOf(found: Found, log: QueuedLog): Promise<Likeness>
}

interface Pull {
  readonly hits: WaitingHit[]
  readonly gaps: Problem[]
  readonly next: Place | undefined
  readonly time: number
  readonly interruption?: BudgetExhausted
}

/** One log's hits, newest first, a few at a time. The log is open only during a pull. */
export class LogStream implements Rank {
  readonly log: QueuedLog
  readonly name: string
  readonly latest: number
  /** The search passed the log's rank without entering it, so none of the hits still to be pulled has been given. */
  readonly isLate: boolean
  readonly waiting: WaitingHit[] = []
  shown: ShownRun | undefined
  /** Where the next pull starts. Undefined once the log has no more hits. */
  #next: Place | undefined
  /** No hit that is still to be pulled is later than this. */
  #bound: number
  #pullSize = FIRST_PULL
  #firstStamp: { readonly size: number; readonly version: string } | undefined

  constructor(
    { log, name, latest }: RankedLog,
    private readonly context: StreamContext,
    start: StreamStart = { time: latest },
  ) {
    this.log = log
    this.name = name
    this.latest = latest
    this.isLate = start.isLate === true
    this.shown = start.shown
    this.#next = start.isDone ? undefined : (start.place ?? context.plan.search.start().next)
    this.#bound = start.time
  }

  get time(): number {
    return this.waiting[0]?.time ?? this.#bound
  }

  /** Where a later page goes on. Undefined if there is nothing left. */
  get place(): Place | undefined {
    return this.waiting[0]?.place ?? this.#next
  }

  shift(): void {
    const { time, place } = this.waiting.shift() as WaitingHit
    this.shown = { time, place, fromSeq: this.shown?.time === time ? this.shown.fromSeq : place.seq }
  }

  /**
   * @param reached Every hit before this rank has been given.
   * @returns What cut the pull short, if the call's budget or time did. The hits found until then are kept.
   */
  async pull(reached: Rank): Promise<BudgetExhausted | undefined> {
    const { logs, scoped } = this.log
    const { problems } = this.context
    const pulled = await reporting(scoped.file, problems, () =>
      logs.open(scoped.file, (open) => this.#scan(open, reached)),
    )
    this.#next = pulled?.next
    this.#pullSize = Math.min(LARGEST_PULL, 4 * this.#pullSize)
    if (!pulled) return undefined
    this.#bound = pulled.time
    this.waiting.push(...pulled.hits)
    problems.push(...pulled.gaps)
    return pulled.interruption
  }

  /** It changes nothing of the stream, since it is done again if the index turns out to be stale. */
  async #scan(open: OpenLog, reached: Rank): Promise<Pull> {
    const { plan, sifting, likenessOf } = this.context
    const { log, latest } = this
    const lead = latest >= LEAD ? LEAD : 0
    const end = Math.min(this.#sizeAtFirstPull(open), log.scoped.end ?? Infinity)
    const position = { ...plan.search.start(), next: this.#next as Place }
    const hits: WaitingHit[] = []
    const gaps: Problem[] = []
    let time = this.#bound

    const take = async (found: Found): Promise<boolean> => {
      if (hits.length >= this.#pullSize) return false
      if (!plan.wants(log.scoped, found.part)) return true
      const { recordedAt } = found.part
      const hitTime = recordedAt === undefined ? time : Math.min(time, lead + usableTime(recordedAt))
      const hit = this.#wasGiven(hitTime, reached)
        ? undefined
        : await hitOf(open, log.scoped, found, plan.query.reveal)
      hits.push({ hit, time: hitTime, likeness: await likenessOf(found, log), place: position.next })
      time = hitTime
      return true
    }
    try {
      const isFinished = await scanLog(open, plan.search, position, {
        end,
        take,
        gaps,
        onStep: log.logs.call.step,
        isCleared: sifting.clearedIn(log, open),
      })
      return { hits, gaps, time, next: isFinished ? undefined : position.next }
    } catch (error) {
      if (!(error instanceof BudgetExhausted)) throw error
      return { hits, gaps, time, next: position.next, interruption: error }
    }
  }

  #wasGiven(time: number, reached: Rank): boolean {
    const { name, latest, isLate } = this
    if (isLate) return false
    // In the log that was reached, the mark says which of the hits at that very time were given.
    return name === reached.name ? time > reached.time : compareRanks({ time, latest, name }, reached) < 0
  }

  /** @throws {LogError} if the log has done more than grow since then. */
  #sizeAtFirstPull({ head, reader }: OpenLog): number {
    this.#firstStamp ??= reader.stamp
    const isSameLog = head.key === this.log.scoped.summary.key
    if (isSameLog && changeBetween(this.#firstStamp, reader.stamp) !== 'rewritten')
      return this.#firstStamp.size
    const { name } = this.log.scoped.file
    throw new LogError('log_changed', `${name} was rewritten while it was searched. Search again.`)
  }
}
