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
import { LEAD, type Rank, usableTime } from './rank.js'
import { scanLog } from './scan-log.js'

const FIRST_PULL = 24
const LARGEST_PULL = 400

interface TimedPlace {
  readonly time: number
  readonly place: Place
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
  likenessOf(found: Found, log: QueuedLog): Likeness
  wasGiven(rank: Rank): boolean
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
  readonly name: string
  readonly waiting: WaitingHit[] = []
  /** The latest hit that was dealt with, or the place that the stream was resumed from. */
  last: TimedPlace | undefined
  /** Where the next pull starts. Undefined once the log has no more hits. */
  #next: Place | undefined
  /** No hit that is still to be pulled is later than this. */
  #bound: number
  #pullSize = FIRST_PULL
  #firstStamp: { readonly size: number; readonly version: string } | undefined

  constructor(
    readonly log: QueuedLog,
    readonly latest: number,
    private readonly context: StreamContext,
    from?: TimedPlace,
  ) {
    this.last = from
    this.name = log.scoped.file.name
    this.#next = from?.place ?? context.plan.search.start().next
    this.#bound = from?.time ?? latest
  }

  get time(): number {
    return this.waiting[0]?.time ?? this.#bound
  }

  /** Where a later page goes on. Undefined if there is nothing left. */
  get place(): Place | undefined {
    return this.waiting[0]?.place ?? this.#next
  }

  shift(): void {
    this.last = this.waiting.shift()
  }

  /** @returns What cut the pull short, if the call's budget or time did. The hits found until then are kept. */
  async pull(): Promise<BudgetExhausted | undefined> {
    const { logs, scoped } = this.log
    const { problems } = this.context
    const pulled = await reporting(scoped.file, problems, () =>
      logs.open(scoped.file, (open) => this.#scan(open)),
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
  async #scan(open: OpenLog): Promise<Pull> {
    const { plan, likenessOf, wasGiven } = this.context
    const { log, latest, name } = this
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
      const hit = wasGiven({ time: hitTime, latest, name }) ? undefined : await hitOf(open, log.scoped, found)
      hits.push({ hit, time: hitTime, likeness: likenessOf(found, log), place: position.next })
      time = hitTime
      return true
    }
    try {
      const isFinished = await scanLog(open, plan.search, position, {
        end,
        take,
        gaps,
        onStep: log.logs.call.step,
      })
      return { hits, gaps, time, next: isFinished ? undefined : position.next }
    } catch (error) {
      if (!(error instanceof BudgetExhausted)) throw error
      return { hits, gaps, time, next: position.next, interruption: error }
    }
  }

  /** @throws {LogError} if the log has done more than grow since then. */
  #sizeAtFirstPull({ head, reader }: OpenLog): number {
    this.#firstStamp ??= reader.stamp
    const isSameLog = head.key === this.log.scoped.summary.key
    if (isSameLog && changeBetween(this.#firstStamp, reader.stamp) !== 'rewritten')
      return this.#firstStamp.size
    throw new LogError('log_changed', `${this.name} was rewritten while it was searched. Search again.`)
  }
}
