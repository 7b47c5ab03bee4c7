import { EventEmitter, once } from 'node:events'
import { COMPRESSED } from '@verbatim/log-format'
import { type BlockIndex, Budget, type IndexChanges } from '@verbatim/session-evidence/engine'
import type { LogFile } from '../logs/log-set.js'
import type { Call } from './call.js'
import type { SharedIndex } from './shared-index.js'

const MiB = 1024 * 1024
/** The first batches are small, so that the newest logs can be searched at once. */
const FIRST_BATCH_BYTES = 2 * MiB
const BATCH_BYTES = 96 * MiB
const BATCH_FILES = 1500
/** About how much larger a compressed log is once it is expanded. */
const EXPANSION = 10
export const SAVE_EVERY_MS = 3000

/** A host's pool of threads. Each thread passes its tasks to `runIndexTask`. */
export interface Executor {
  readonly threads: number
  /** `onIndexed` hears how many more bytes are done. */
  run(task: IndexTask, onIndexed: (bytes: number) => void): Promise<IndexTaskResult>
  /** Ends its threads, and fails the tasks that they have. A later `run` starts others. */
  stop(): Promise<void>
}

/** Plain data, for `postMessage`. */
export interface IndexTask<File extends LogFile = LogFile> {
  readonly files: readonly File[]
  /** What the index has of them already. */
  readonly known: unknown
}

/** Plain data, for `postMessage`. */
export interface IndexTaskResult {
  readonly changes: unknown
}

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

  constructor(
    private readonly shared: SharedIndex,
    private readonly executor: Executor,
  ) {
    this.#index = shared.indexFor(new Budget())
  }

  /** `files` are in the order in which they will be wanted. */
  async start(files: readonly LogFile[]): Promise<void> {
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
    if (this.#lanes.size > 0) await this.executor.stop()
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
    const { changes } = await this.executor.run({ files, known }, (bytes) => {
      this.#progress.doneBytes += bytes
      this.#events.emit('news')
    })
    await this.shared.inTurn(() => index.adopt(changes as IndexChanges))
  }

  async #windDown(): Promise<void> {
    this.#dropQueue()
    await Promise.allSettled([this.executor.stop(), this.save()])
  }

  #dropQueue(): void {
    for (const { name } of this.#queue.splice(0)) this.#unfinished.delete(name)
  }

  #nextBatch(): LogFile[] {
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
