import type { BudgetExhausted } from '@verbatim/session-evidence/engine'
import TinyQueue from 'tinyqueue'
import { freshen, mayBeInPeriod, type QueuedLog } from '../indexing/queue.js'
import { isRuledOut, mayMatch } from './candidates.js'
import type { Copies } from './copies.js'
import type { Coverage } from './coverage.js'
import type { Hit } from './hits.js'
import type { Kin } from './kin.js'
import { LogStream, type StreamContext, type WaitingHit } from './log-stream.js'
import { compareRanks, type LogOrder, type Rank, type RankedLog, usableTime } from './rank.js'

/** Takes a hit, or says false to leave it for the next page. */
export type TakeHit = (hit: Hit) => boolean | Promise<boolean>

/** Why a page ended: there is nothing more, a hit was left for the next page, or the call's bytes or time ran out. */
export type Ending = 'finished' | 'full' | BudgetExhausted

/** What the parts of one page's search have in common. */
export interface PageContext extends StreamContext {
  readonly order: LogOrder
  readonly kin: Kin
  readonly copies: Copies
  readonly coverage: Coverage
}

/** Where a merge stands. */
export interface Standing {
  /** Every hit before this rank has been given. */
  readonly reached?: Rank
  /** Every log before this rank has been entered. */
  readonly entered?: Rank
  /** The logs under way, and those that have ended lately. */
  readonly streams: readonly LogStream[]
  /** Some logs were ruled out by their raw bytes, so the ranks that they will have once they are indexed are not known. */
  readonly hasPassedUnindexed?: boolean
}

/**
 * Merges many logs' hits, newest first, each event once. A log is indexed and opened only when its time comes.
 * Whatever ends a page, `standing` says where the next one goes on.
 */
export class Merge {
  /** In order. `#nextUnentered` counts those that have been taken from it. */
  readonly #unentered: RankedLog[]
  #nextUnentered = 0
  /** The logs under way, and those whose rank fell when they were indexed. */
  readonly #underWay = new TinyQueue<LogStream | RankedLog>([], compareRanks)
  /** The logs whose last hit is at the time that has been reached, so that copies of it may still come. */
  #justEnded: LogStream[] = []
  #reached: Rank | undefined
  #entered: Rank | undefined
  #hasPassedUnindexed: boolean

  /** `passed` are the logs that earlier pages entered. */
  constructor(
    private readonly context: PageContext,
    { reached, entered, streams, hasPassedUnindexed = false }: Standing,
    passed: ReadonlySet<QueuedLog>,
  ) {
    const { order, coverage } = context
    this.#reached = reached
    this.#entered = entered
    this.#hasPassedUnindexed = hasPassedUnindexed
    for (const stream of streams) this.#enqueue(stream)
    for (const log of passed) if (log.fresh && this.#isInPeriod(log)) coverage.add(log.scoped, log.fresh)
    const unentered = passed.size === 0 ? order.logs : order.logs.filter((log) => !passed.has(log))
    this.#unentered = unentered.map((log) => order.rankOf(log)).sort(compareRanks)
    context.sifting.expect(this.#unentered)
  }

  get standing(): Standing {
    const underWay = this.#underWay.data.filter((each) => each instanceof LogStream)
    return {
      reached: this.#reached,
      entered: this.#entered,
      streams: [...underWay, ...this.#justEnded],
      hasPassedUnindexed: this.#hasPassedUnindexed,
    }
  }

  /** @throws {BudgetExhausted} if the call's bytes or time run out outside a pull. */
  async run(take: TakeHit): Promise<Ending> {
    let interruption: BudgetExhausted | undefined
    for (let top = this.#top(); top; top = this.#top()) {
      if (top instanceof LogStream || top.log.fresh) this.#moveTo(top)
      if (top instanceof LogStream && top.waiting.length > 0) {
        if (!(await this.#offer(top, take))) return 'full'
      } else if (interruption) return interruption
      else if (top instanceof LogStream) {
        interruption = await top.pull(this.#reached as Rank)
        this.#requeue(top)
      } else if (!top.log.fresh) await this.#index(top)
      else if (this.#passOver(top)) this.#remove(top)
      else await this.#enter(top)
    }
    return 'finished'
  }

  /** `#entered` is behind `#reached` while logs are entered again, and otherwise the two are one. */
  #moveTo(top: LogStream | RankedLog): void {
    // A stream's time moves on, so its rank is copied.
    const rank = top instanceof LogStream ? { time: top.time, latest: top.latest, name: top.name } : top
    if (!this.#reached || compareRanks(this.#reached, rank) <= 0) {
      this.#reached = rank
      this.#entered = rank
    } else if (!this.#entered || compareRanks(this.#entered, rank) < 0) this.#entered = rank
  }

  /** Says whether the stream's next hit was dealt with: taken, folded into one that was, or given by an earlier page. */
  async #offer(stream: LogStream, take: TakeHit): Promise<boolean> {
    const { copies } = this.context
    const { hit, likeness } = stream.waiting[0] as WaitingHit
    const { logs, scoped } = stream.log
    if (hit && copies.isNew(likeness)) {
      if (!(await take(hit))) return false
      logs.set.onServed?.(scoped.summary.session.sessionId, 'searched')
    }
    logs.call.steps++
    copies.note(likeness)
    stream.shift()
    this.#requeue(stream)
    return true
  }

  /** For the stream at the top, whose rank has fallen. */
  #requeue(stream: LogStream): void {
    this.#underWay.pop()
    this.#enqueue(stream)
  }

  #enqueue(stream: LogStream): void {
    const reachedTime = this.#reached?.time
    if (this.#justEnded[0]?.shown?.time !== reachedTime) this.#justEnded = []
    if (stream.place) this.#underWay.push(stream)
    else if (stream.shown?.time === reachedTime) this.#justEnded.push(stream)
  }

  /** Unless its raw bytes rule it out, it is indexed. Its records may be older than its file, so it goes back in line. */
  async #index(top: RankedLog): Promise<void> {
    const { plan, order, problems, sifting, coverage } = this.context
    const cleared = await sifting.clear(top.log)
    if (cleared) {
      await coverage.addUnindexed(top.log, cleared.previews, plan)
      this.#remove(top)
      this.#hasPassedUnindexed = true
      return top.log.logs.call.step()
    }
    const isReadable = await freshen(top.log, problems)
    this.#remove(top)
    if (isReadable) this.#underWay.push(order.rankOf(top.log))
  }

  /** Says whether the log can be left without reading anything. */
  #passOver(top: RankedLog): boolean {
    const { logs, scoped, fresh } = top.log
    if (!fresh || !this.#isInPeriod(top.log)) return true
    if (!isRuledOut(logs.index, fresh, this.context.plan.search) && !this.#hasNothingLeft(top)) return false
    this.context.coverage.add(scoped, fresh)
    logs.call.steps++
    return true
  }

  /** Whether earlier pages gave all the log's hits. If copies of those may be yet to come, it is needed to fold them. */
  #hasNothingLeft({ log, latest }: RankedLog): boolean {
    const { kin, order } = this.context
    const earliest = Math.min(latest, usableTime(log.fresh?.firstAt ?? 0))
    const wasAllGiven = earliest > (this.#reached?.time ?? Infinity)
    return wasAllGiven && !order.isFirst(log) && kin.familyOf(log).length === 1
  }

  async #enter(top: RankedLog): Promise<void> {
    const { plan, coverage, sifting } = this.context
    const { log } = top
    const fresh = log.fresh as NonNullable<QueuedLog['fresh']>
    const mayHaveHits = (await mayMatch(log.logs.index, fresh, plan.search)) && !(await sifting.clear(log))
    this.#remove(top)
    coverage.add(log.scoped, fresh)
    if (mayHaveHits) this.#underWay.push(new LogStream(top, this.context))
    else log.logs.call.steps++
  }

  #top(): LogStream | RankedLog | undefined {
    const unentered = this.#unentered[this.#nextUnentered]
    const underWay = this.#underWay.peek()
    return unentered && (!underWay || compareRanks(unentered, underWay) < 0) ? unentered : underWay
  }

  #remove(top: RankedLog): void {
    if (top === this.#unentered[this.#nextUnentered]) this.#nextUnentered++
    else this.#underWay.pop()
  }

  #isInPeriod(log: QueuedLog): boolean {
    const { since, until } = this.context.plan
    return mayBeInPeriod(log, since, until)
  }
}
