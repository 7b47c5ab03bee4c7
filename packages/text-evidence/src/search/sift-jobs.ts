import { setImmediate as nextTurn } from 'node:timers/promises'
import type { LogFormat } from '@verbatim/log-format'
import { type Finding, type Piece, PieceSifter } from '@verbatim/session-evidence/engine'
import type { Call } from '../indexing/call.js'
import { namedSource } from '../indexing/named-source.js'
import type { QueuedLog } from '../indexing/queue.js'
import type { Plan } from './plan.js'

/** Opening a file costs about as much as sifting this many bytes. */
const OPENING_BYTES = 128 * 1024
/** A search that has sifted for less than this may end at any moment, and its pace says little. */
const TRIAL_MS = 8
/** A thread takes a third of this to start, and the pace of a search's first moments is its slowest. */
const WORTH_THREADS_MS = 150
/** A thread is sent about this much work at a time. */
const BATCH_MS = 12

/** One piece of one log. */
export interface Job {
  readonly log: QueuedLog
  readonly format: LogFormat
  readonly piece: Piece
  finding?: Finding
  /** It has left the queue: a thread has it or has had it, or it was withdrawn. */
  isTaken?: boolean
}

/**
 * Does the jobs of one page: on this thread, and on the host's others once so much is waiting that they pay. This
 * thread never waits for those. If there is nothing else to do, it does what they have been sent.
 */
export class SiftJobs {
  readonly #sifter: PieceSifter
  /** In the order in which they will be wanted. `#taken` counts those that have been handed out. */
  readonly #queue: Job[] = []
  #taken = 0
  #waitingCost = 0
  #doneCost = 0
  #doneMs = 0
  #busyThreads = 0
  #usesThreads = false
  #isOver = false

  constructor(
    private readonly plan: Plan,
    private readonly call: Call,
    private readonly onFinding: (job: Job) => void,
  ) {
    this.#sifter = new PieceSifter(plan.search.sifter, call.budget)
  }

  /** Whether jobs should be added that are not needed yet, so that other threads can do them. */
  get wantsMore(): boolean {
    const threads = this.#queue.at(-1)?.log.logs.indexing.background?.threads ?? 1
    if (threads < 2 || !this.#mayWorkAhead) return false
    return this.#msFor(this.#waitingCost) < Math.max(WORTH_THREADS_MS, 3 * threads * BATCH_MS)
  }

  add(jobs: readonly Job[]): void {
    for (const job of jobs) {
      this.#queue.push(job)
      this.#waitingCost += costOf(job)
    }
  }

  /** Does one job: this one, unless a thread has it and another is waiting. */
  async workToward(wanted: Job): Promise<void> {
    const isElsewhere = wanted.isTaken
    this.withdraw([wanted])
    this.#employThreads()
    const job = isElsewhere ? (this.#take() ?? wanted) : wanted
    const { logs, scoped } = job.log
    const source = namedSource(logs.set, scoped.file)
    const startedAt = performance.now()
    const finding = await this.#sifter.sift(
      { source, format: job.format, version: scoped.file.version },
      job.piece,
    )
    this.#doneMs += performance.now() - startedAt
    this.#doneCost += costOf(job)
    this.#settle(job, finding)
    // The threads' messages are heard only between two turns of the event loop.
    if (isElsewhere) await nextTurn()
  }

  /** No thread is sent these jobs. */
  withdraw(jobs: readonly Job[]): void {
    for (const job of jobs) {
      if (!job.isTaken) this.#waitingCost -= costOf(job)
      job.isTaken = true
    }
  }

  /** The threads are sent nothing more. */
  end(): void {
    this.#isOver = true
  }

  /** Work that is done ahead may never be needed, and a call with a ceiling has no bytes to spare for that. */
  get #mayWorkAhead(): boolean {
    return this.call.budget.limit === Infinity && this.#doneMs >= TRIAL_MS
  }

  #settle(job: Job, finding: Finding): void {
    if (job.finding || this.#isOver) return
    job.finding = finding
    this.onFinding(job)
  }

  #take(sameSetAs?: Job): Job | undefined {
    while (this.#queue[this.#taken]?.isTaken) this.#taken++
    const job = this.#queue[this.#taken]
    if (!job || (sameSetAs && job.log.logs !== sameSetAs.log.logs)) return undefined
    this.withdraw([job])
    return job
  }

  #employThreads(): void {
    const background = this.#queue[this.#taken]?.log.logs.indexing.background
    if (!background || !this.#mayWorkAhead) return
    this.#usesThreads ||= this.#msFor(this.#waitingCost) >= WORTH_THREADS_MS
    // This thread works too.
    while (this.#usesThreads && this.#busyThreads < background.threads - 1 && this.#waitingCost > 0) {
      this.#busyThreads++
      this.#keepThreadBusy()
    }
  }

  async #keepThreadBusy(): Promise<void> {
    try {
      for (let batch = this.#nextBatch(); batch.length > 0; batch = this.#nextBatch()) {
        const pieces = batch.map(({ log, format, piece }) => ({
          file: log.scoped.file,
          formatName: format.name,
          piece,
        }))
        const { background } = (batch[0] as Job).log.logs.indexing
        const findings = (await background?.sift({ kind: 'sift', query: this.plan.query, pieces })) ?? []
        for (const [at, finding] of findings.entries()) this.#settle(batch[at] as Job, finding)
        if (!this.#isOver) this.call.budget.spent += pieces.reduce((sum, { piece }) => sum + piece.bytes, 0)
      }
      this.#busyThreads--
    } catch {
      // This thread does those jobs itself. The one that failed stays counted as busy, so it is sent no others.
    }
  }

  #nextBatch(): Job[] {
    const batch: Job[] = []
    for (let cost = 0; !this.#isOver && this.#msFor(cost) < BATCH_MS;) {
      const job = this.#take(batch[0])
      if (!job) break
      batch.push(job)
      cost += costOf(job)
    }
    return batch
  }

  #msFor(cost: number): number {
    return (cost * this.#doneMs) / this.#doneCost
  }
}

function costOf({ piece }: Job): number {
  return OPENING_BYTES + piece.bytes
}
