import { BudgetExhausted, changeBetween } from '@verbatim/session-evidence/engine'
import TinyQueue from 'tinyqueue'
import { freshen, latestOf, mayBeInPeriod, type Queue, type QueuedLog } from '../indexing/queue.js'
import { Lineages } from '../logs/lineages.js'
import { type Bookmark, logIdOf, type Mark, nextPageOf, type SavedRank, stampOf } from './bookmark.js'
import { isRuledOut, mayMatch, prefetch } from './candidates.js'
import { type Copies, likenessOf } from './copies.js'
import type { Coverage } from './coverage.js'
import type { Hit } from './hits.js'
import { LogStream, type StreamContext, type WaitingHit } from './log-stream.js'
import type { Plan } from './plan.js'
import { compareRanks, LEAD, laterOf, type Rank, usableTime } from './rank.js'
import { NEAR_LINES, recall, type Stretch } from './recall.js'

/** Takes a hit, or says false to leave it for the next page. */
export type TakeHit = (hit: Hit) => boolean | Promise<boolean>

/** Why a page ended: there is nothing more, a hit was left for the next page, or the call's bytes or time ran out. */
export type Ending = 'finished' | 'full' | BudgetExhausted

/** A log that has not been entered. */
interface Unentered extends Rank {
  readonly log: QueuedLog
}

const LOST_MARK =
  'the rest of a log that has been moved, rewritten or erased since the last page. Search again.'

/**
 * Merges many logs' hits, newest first, each event once. A log is indexed and opened only when its time comes.
 * Whatever ends a page, `bookmark()` says where the next one goes on.
 */
export class Merge {
  /** In order. `#nextUnentered` counts those that have been taken from it. */
  #unentered: Unentered[] = []
  #nextUnentered = 0
  /** The logs under way, and those whose rank fell when they were indexed. */
  readonly #underWay = new TinyQueue<LogStream | Unentered>([], compareRanks)
  /** The last hits of the logs that have ended. */
  #doneMarks: Mark[] = []
  #reached: Rank | undefined
  #entered: Rank | undefined
  #isStarted = false
  readonly #byFileTime: boolean
  readonly #lineages: Lineages
  readonly #context: StreamContext

  constructor(
    private readonly queue: Queue,
    private readonly plan: Plan,
    private readonly coverage: Coverage,
    private readonly copies: Copies,
    private readonly from: Bookmark | undefined,
  ) {
    this.#byFileTime = from?.byFileTime ?? queue.isCold
    this.#lineages = new Lineages(() => queue.logs.map(({ scoped }) => scoped))
    this.#context = {
      plan,
      problems: coverage.problems,
      likenessOf: (found, { scoped }) => likenessOf(found, scoped, this.#lineages),
      wasGiven: (rank) => {
        const reached = this.#reached
        if (!reached) return false
        // In the log that was reached, the mark says which of the hits at that very time were given.
        return rank.name === reached.name ? rank.time > reached.time : compareRanks(rank, reached) < 0
      },
    }
  }

  /** `needsRecall`: this process does not remember what the earlier pages showed. */
  async run(take: TakeHit, needsRecall: boolean): Promise<Ending> {
    try {
      await this.#start(needsRecall)
      return await this.#merge(take)
    } catch (error) {
      if (error instanceof BudgetExhausted) return error
      throw error
    }
  }

  bookmark(): Bookmark {
    const unmoved = { ...nextPageOf(this.from), byFileTime: this.#byFileTime }
    if (!this.#isStarted) return unmoved
    const [reached, entered] = [this.#reached, this.#entered]
    const streams = this.#underWay.data.filter((each) => each instanceof LogStream)
    const marks = [
      ...streams.map((stream) => markOf(stream.log, stream.time, stream.place as Mark['place'])),
      ...this.#doneMarks.filter(({ time }) => time === reached?.time),
    ]
    const enteredChecksum = checksumOf(this.#logsBefore(entered))
    return {
      ...unmoved,
      reached: this.#saved(reached),
      entered: this.#saved(entered),
      enteredChecksum,
      marks,
    }
  }

  async #start(needsRecall: boolean): Promise<void> {
    const { queue, from } = this
    await queue.startThreads()
    // To tell which logs the earlier pages entered, all that may rank so high must be indexed.
    const lowest = from?.reached?.time ?? Infinity
    await queue.indexAll(
      this.coverage.problems,
      (log) => !this.#byFileTime || this.#rankOf(log).time >= lowest,
    )
    const passed = from ? this.#resume(from) : new Map<QueuedLog, Mark | undefined>()
    const unentered = passed.size === 0 ? queue.logs : queue.logs.filter((log) => !passed.has(log))
    this.#unentered = unentered.map((log) => this.#rankOf(log)).sort(compareRanks)
    this.#isStarted = true
    await prefetch(queue.logs, this.plan.search)
    if (needsRecall) await recall(this.#stretchesToRecall(passed), this.#context, this.copies)
  }

  /** @returns The logs that are not to be entered, each with its mark if it has one. */
  #resume({ reached, entered, enteredChecksum, marks }: Bookmark): Map<QueuedLog, Mark | undefined> {
    const byId = new Map(this.queue.logs.map((log) => [logIdOf(log.scoped), log]))
    const restored = (rank: SavedRank | undefined): Rank | undefined =>
      rank && { time: rank.time, latest: rank.latest, name: byId.get(rank.logId)?.scoped.file.name ?? '' }
    this.#reached = restored(reached)
    const before = this.#logsBefore(restored(entered))
    const holds = checksumOf(before) === enteredChecksum
    this.#entered = holds ? restored(entered) : undefined
    const passed = new Map<QueuedLog, Mark | undefined>(holds ? before.map((log) => [log, undefined]) : [])

    for (const mark of marks) {
      const log = byId.get(mark.logId)
      if (log) passed.set(log, mark)
      if (mark.isDone) this.#doneMarks.push(mark)
      else if (!log || changeBetween(mark, stampOf(log.scoped)) === 'rewritten')
        this.coverage.problems.push({ message: LOST_MARK })
      else this.#underWay.push(new LogStream(log, this.#rankOf(log).latest, this.#context, mark))
    }
    for (const log of passed.keys())
      if (this.#isInPeriod(log) && log.fresh) this.coverage.add(log.scoped, log.fresh)
    return passed
  }

  #stretchesToRecall(passed: ReadonlyMap<QueuedLog, Mark | undefined>): Stretch[] {
    const isUnfinished = (log: QueuedLog): boolean => !passed.has(log) || passed.get(log)?.isDone === false
    const lineages = this.#lineages
    const forked = this.queue.logs.filter(({ scoped }) => lineages.isForked(scoped))
    const unfinished = new Set(forked.filter(isUnfinished).map(({ scoped }) => lineages.of(scoped)))
    const withForksToCome = new Set(forked.filter(({ scoped }) => unfinished.has(lineages.of(scoped))))
    return [...passed].flatMap(([log, mark]): Stretch[] => {
      const until = mark && (mark.isDone ? { seq: mark.place.seq - 1, part: Infinity } : mark.place)
      if (withForksToCome.has(log)) return [{ log, until }]
      return mark ? [{ log, until, fromSeq: mark.place.seq + NEAR_LINES }] : []
    })
  }

  async #merge(take: TakeHit): Promise<Ending> {
    let interruption: BudgetExhausted | undefined
    for (let top = this.#top(); top; top = this.#top()) {
      const isStream = top instanceof LogStream
      if (isStream || top.log.fresh) {
        this.#reached = laterOf(this.#reached, top)
        this.#entered = laterOf(this.#entered, top)
      }
      if (top instanceof LogStream && top.waiting.length > 0) {
        if (!(await this.#offer(top, take))) return 'full'
      } else if (interruption) return interruption
      else if (top instanceof LogStream) {
        interruption = await top.pull()
        this.#requeue(top)
      } else if (!top.log.fresh) await this.#index(top)
      else if (!this.#passOver(top)) await this.#enter(top)
    }
    return 'finished'
  }

  /** Says whether the stream's next hit was dealt with: taken, folded into one that was, or given by an earlier page. */
  async #offer(stream: LogStream, take: TakeHit): Promise<boolean> {
    const { hit, likeness } = stream.waiting[0] as WaitingHit
    const { logs, scoped } = stream.log
    if (hit && this.copies.isNew(likeness)) {
      if (!(await take(hit))) return false
      logs.set.onServed?.(scoped.summary.session.sessionId, 'searched')
    }
    logs.call.steps++
    this.copies.note(likeness)
    stream.shift()
    this.#requeue(stream)
    return true
  }

  /** For the stream at the top, whose rank has fallen. */
  #requeue(stream: LogStream): void {
    this.#underWay.pop()
    if (stream.place) return this.#underWay.push(stream)
    const last = stream.last
    if (!last || last.time !== this.#reached?.time) return
    if (this.#doneMarks[0]?.time !== last.time) this.#doneMarks = []
    this.#doneMarks.push({ ...markOf(stream.log, last.time, last.place), isDone: true })
  }

  /** Its records may be older than its file, so it goes back in line. */
  async #index(top: Unentered): Promise<void> {
    const isReadable = await freshen(top.log, this.coverage.problems)
    this.#remove(top)
    if (isReadable) this.#underWay.push(this.#rankOf(top.log))
  }

  /** Says whether the log could be left without reading anything. */
  #passOver(top: Unentered): boolean {
    const { logs, scoped, fresh } = top.log
    if (!fresh || !this.#isInPeriod(top.log)) return this.#remove(top)
    const earliest = top.latest - (top.latest % LEAD) + usableTime(fresh.firstAt ?? 0)
    const wasAllGiven = Math.min(earliest, top.latest) > (this.#reached?.time ?? Infinity)
    // A fork's copies of those hits may be yet to come, so a log that has forks is gone through all the same.
    const isOfNoUse = wasAllGiven && !this.#lineages.isForked(scoped)
    if (!isOfNoUse && !isRuledOut(logs.index, fresh, this.plan.search)) return false
    this.coverage.add(scoped, fresh)
    logs.call.steps++
    return this.#remove(top)
  }

  async #enter(top: Unentered): Promise<void> {
    const { log } = top
    const fresh = log.fresh as NonNullable<QueuedLog['fresh']>
    const mayHaveHits = await mayMatch(log.logs.index, fresh, this.plan.search)
    this.#remove(top)
    this.coverage.add(log.scoped, fresh)
    if (mayHaveHits) this.#underWay.push(new LogStream(log, top.latest, this.#context))
    else log.logs.call.steps++
  }

  #top(): LogStream | Unentered | undefined {
    const unentered = this.#unentered[this.#nextUnentered]
    const underWay = this.#underWay.peek()
    return unentered && (!underWay || compareRanks(unentered, underWay) < 0) ? unentered : underWay
  }

  #remove(top: Unentered): true {
    if (top === this.#unentered[this.#nextUnentered]) this.#nextUnentered++
    else this.#underWay.pop()
    return true
  }

  #rankOf(log: QueuedLog): Unentered {
    const { file, summary } = log.scoped
    const { firstSessions } = this.plan
    const lead = firstSessions.length > 0 && firstSessions.includes(summary.session.sessionId) ? LEAD : 0
    const latest =
      lead + usableTime(this.#byFileTime ? Math.min(latestOf(log), file.modifiedAt) : latestOf(log))
    return { time: latest, latest, name: file.name, log }
  }

  #isInPeriod(log: QueuedLog): boolean {
    return mayBeInPeriod(log, this.plan.since, this.plan.until)
  }

  #logsBefore(rank: Rank | undefined): QueuedLog[] {
    return rank ? this.queue.logs.filter((log) => log.fresh && compareRanks(this.#rankOf(log), rank) < 0) : []
  }

  #saved(rank: Rank | undefined): SavedRank | undefined {
    const log = rank && this.queue.logs.find(({ scoped }) => scoped.file.name === rank.name)
    return rank && { time: rank.time, latest: rank.latest, logId: log ? logIdOf(log.scoped) : 0 }
  }
}

function markOf({ scoped }: QueuedLog, time: number, place: Mark['place']): Mark {
  return { logId: logIdOf(scoped), ...stampOf(scoped), time, place, isDone: false }
}

function checksumOf(logs: readonly QueuedLog[]): number {
  return logs.reduce((sum, { scoped }) => (sum + logIdOf(scoped)) % 2 ** 24, 0)
}
