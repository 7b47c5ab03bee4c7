import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { COMPRESSED } from '@verbatim/log-format'
import { type BlockIndex, Budget, type IndexChanges } from '@verbatim/session-evidence/engine'
import type { LogFile } from '../logs/log-set.js'
import type { Call } from './call.js'
import type { SharedIndex } from './shared-index.js'
import type { Executor, IndexWork, SiftResult, SiftWork } from './tasks.js'

const MiB = 1024 * 1024
/** The first batches are small, so that the newest logs can be searched at once. */
const FIRST_BATCH_BYTES = 2 * MiB
const BATCH_BYTES = 96 * MiB
const BATCH_FILES = 1500
/** About how much larger a compressed log is once it is expanded. */
const EXPANSION = 10
export const SAVE_EVERY_MS = 3000
/** After a search, its threads wait this long for another. */
const IDLE_MS = 3000
/** After their deadline, threads have this long to hand over what they have. */
const HAND_OVER_MS = 300

export interface Progress {
  readonly doneBytes: number
  readonly totalBytes: number
}

/** About how much of a log is left to index. */
export function bytesLeft(index: BlockIndex, { name, size }: LogFile): number {
  if (name.endsWith(COMPRESSED)) return EXPANSION * size
  const done = index.logs.summary(name)?.indexedBytes ?? 0
  return done <= size ? size - done : size
}

/**
 * Indexes logs on a host's threads, ahead of the calls that want them and between those calls. It only saves time:
 * whatever it fails at, a call does itself.
 */
export class Background {
  readonly #index: BlockIndex
  readonly #queue: LogFile[] = []
  readonly #unfinished = new Set<string>()
  /** One for each thread that is at work. */
  readonly #lanes = new Set<Promise<void>>()
  readonly #events = new EventEmitter().setMaxListeners(0)
  #progress = { doneBytes: 0, totalBytes: 0 }
  #batchBytes = FIRST_BATCH_BYTES
  #savedAt = 0
  #winding: Promise<void> | undefined
  #deadline = Infinity
  /** Set while a search has used the threads lately. */
  #idleTimer: NodeJS.Timeout | undefined

  constructor(
    private readonly shared: SharedIndex,
    private readonly executor: Executor,
  ) {
    this.#index = shared.indexFor(new Budget())
  }

  get threads(): number {
    return this.executor.threads
  }

  /** `files` are in the order in which they will be wanted. After `timeLimitMs`, those that are left are dropped. */
  async start(files: readonly LogFile[], timeLimitMs = Infinity): Promise<void> {
    this.#deadline = Date.now() + timeLimitMs
    await this.shared.inTurn(() => this.#index.refresh())
    await this.#winding
    if (this.#lanes.size === 0) {
      this.#progress = { doneBytes: 0, totalBytes: 0 }
      this.#savedAt = Date.now()
    }
    for (const file of files) {
      if (this.#unfinished.has(file.name) || this.#hasUnsaved(file)) continue
      this.#unfinished.add(file.name)
      this.#queue.push(file)
      this.#progress.totalBytes += bytesLeft(this.#index, file)
    }
    const wanted = Math.min(this.executor.threads, this.#lanes.size + this.#queue.length)
    while (this.#lanes.size < wanted) this.#addLane()
  }

  /** A log that no thread has begun is dropped from the queue, so that the call which needs it now waits for no other. */
  leaveToCaller({ name }: LogFile): void {
    const at = this.#queue.findIndex((file) => file.name === name)
    if (at < 0) return
    this.#queue.splice(at, 1)
    this.#unfinished.delete(name)
  }

  /** Has one thread sift some pieces. */
  async sift(work: SiftWork): Promise<SiftResult> {
    clearTimeout(this.#idleTimer)
    this.#idleTimer = setTimeout(() => {
      this.#idleTimer = undefined
      if (this.#lanes.size === 0) this.#winding = this.#windDown()
    }, IDLE_MS).unref()
    return (await this.executor.run({ work }, () => {})).result as SiftResult
  }

  /** Waits for the work that was started with a time limit. */
  async finishTimedWork(): Promise<void> {
    if (this.#deadline === Infinity || this.#lanes.size === 0) return
    const tooLate = sleep(Math.max(0, this.#deadline + HAND_OVER_MS - Date.now()), undefined, { ref: false })
    await Promise.race([Promise.all(this.#lanes), tooLate])
  }

  /** Waits until the threads are done with a log. @throws {OutOfTime} */
  async waitFor(file: LogFile, call: Call, onProgress?: (progress: Progress) => unknown): Promise<void> {
    while (this.#unfinished.has(file.name)) {
      const news = this.#news(call)
      await onProgress?.(this.#progress)
      await news
      call.budget.signal?.throwIfAborted()
      call.step()
    }
  }

  /** What the threads have indexed of a log, if anything. */
  async workOn(file: LogFile): Promise<IndexChanges | undefined> {
    if (!this.#holds(file)) return undefined
    return this.shared.inTurn(() => this.#index.excerpt([file.name]))
  }

  /** Saves what the threads have finished so far. */
  save(): Promise<void> {
    this.#savedAt = Date.now()
    return this.shared.save(this.#index)
  }

  /** Ends the threads, and saves what they have finished. */
  async stop(): Promise<void> {
    this.#dropQueue()
    const hasThreads = this.#lanes.size > 0 || this.#idleTimer !== undefined
    clearTimeout(this.#idleTimer)
    this.#idleTimer = undefined
    if (hasThreads) await this.executor.stop()
    await Promise.all(this.#lanes)
    await this.#winding
  }

  #holds({ name, version }: LogFile): boolean {
    const summary = this.#index.logs.summary(name)
    return summary?.version === version && summary.isWhole
  }

  #hasUnsaved(file: LogFile): boolean {
    return this.#index.hasChanges && this.#holds(file)
  }

  /** Resolves at the threads' next message, or when the call is aborted or out of time. */
  async #news({ budget, msLeft }: Call): Promise<void> {
    const timeout = msLeft === Infinity ? undefined : AbortSignal.timeout(Math.max(0, Math.ceil(msLeft)))
    const signal = AbortSignal.any([budget.signal, timeout].filter((each) => each !== undefined))
    await once(this.#events, 'news', { signal }).catch(() => {})
  }

  #addLane(): void {
    const lane = this.#work()
      // The calls that wait for these logs index them themselves, and report what is wrong.
      .catch(() => {})
      .then(() => {
        this.#lanes.delete(lane)
        if (this.#lanes.size === 0) this.#winding = this.#windDown()
        this.#events.emit('news')
      })
    this.#lanes.add(lane)
  }

  async #work(): Promise<void> {
    for (let files = this.#nextBatch(); files.length > 0; files = this.#nextBatch()) {
      try {
        await this.#indexBatch(files)
      } finally {
        for (const { name } of files) this.#unfinished.delete(name)
        this.#events.emit('news')
      }
      if (Date.now() - this.#savedAt >= SAVE_EVERY_MS) await this.save()
    }
  }

  async #indexBatch(files: readonly LogFile[]): Promise<void> {
    const index = this.#index
    const begun = files.map(({ name }) => name).filter((name) => index.logs.summary(name)?.indexedBytes)
    const known = await this.shared.inTurn(() => structuredClone(index.excerpt(begun)))
    const work: IndexWork = { kind: 'index', files, known, deadline: this.#deadline }
    const { result } = await this.executor.run({ work }, (bytes) => {
      this.#progress.doneBytes += bytes
      this.#events.emit('news')
    })
    await this.shared.inTurn(() => index.adopt(result as IndexChanges))
  }

  async #windDown(): Promise<void> {
    this.#dropQueue()
    await Promise.allSettled([this.#idleTimer ? undefined : this.executor.stop(), this.save()])
  }

  #dropQueue(): void {
    for (const { name } of this.#queue.splice(0)) this.#unfinished.delete(name)
  }

  #nextBatch(): LogFile[] {
    if (Date.now() >= this.#deadline) return []
    const { doneBytes, totalBytes } = this.#progress
    // Toward the end batches shrink again, so that the threads finish together.
    const share = (totalBytes - doneBytes) / (2 * this.executor.threads)
    const limit = Math.min(this.#batchBytes, Math.max(FIRST_BATCH_BYTES, share))
    this.#batchBytes = Math.min(BATCH_BYTES, 2 * this.#batchBytes)
    let bytes = 0
    let count = 0
    for (; count < Math.min(BATCH_FILES, this.#queue.length) && bytes < limit; count++)
      bytes += bytesLeft(this.#index, this.#queue[count] as LogFile)
    return this.#queue.splice(0, count)
  }
}
