import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import type { Worker } from 'node:worker_threads'
import type { IndexChanges } from '@verbatim/session-evidence/engine'
import type { LogFile } from '../sessions/discover.js'
import type { Logs } from '../sessions/logs.js'

const MiB = 1024 * 1024
/** Below this, starting threads takes longer than the work. */
export const THREADED_BYTES = 24 * MiB
/** The first batches are small, so that the newest logs can be searched at once. */
const FIRST_BATCH_BYTES = 2 * MiB
const BATCH_BYTES = 96 * MiB
const BATCH_FILES = 1500
const MAX_THREADS = 8
/** Records die young, so a larger nursery is no faster; and V8 collects a heap sooner if it may not grow far. */
const THREAD_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 }
const SAVE_EVERY_MS = 3000

export interface Batch {
  readonly files: readonly LogFile[]
  readonly known: IndexChanges
}

export type ThreadMessage = { readonly indexedBytes: number } | { readonly changes: IndexChanges }

export interface Progress {
  readonly doneBytes: number
  readonly totalBytes: number
}

/** Indexes logs ahead of a search, on all cores. It only saves time: whatever it fails at, the search does itself. */
export class Indexer {
  readonly #queue: LogFile[] = []
  readonly #unfinished = new Set<string>()
  readonly #threads = new Set<Worker>()
  #progress = { doneBytes: 0, totalBytes: 0 }
  #batchBytes = FIRST_BATCH_BYTES
  #wake: () => void = () => {}
  #savedAt = Date.now()

  constructor(private readonly logs: Logs) {}

  /** About how much of a log is left to index. */
  bytesLeft(file: LogFile): number {
    const done = this.logs.index.logs.summary(file.path)?.indexedBytes ?? 0
    return file.path.endsWith('.jsonl')
      ? Math.max(0, done <= file.size ? file.size - done : file.size)
      : 10 * file.size
  }

  /** In the order in which they will be wanted. */
  async start(files: readonly LogFile[]): Promise<void> {
    await this.logs.index.seal()
    if (this.#unfinished.size === 0) this.#progress = { doneBytes: 0, totalBytes: 0 }
    for (const file of files) {
      if (this.#unfinished.has(file.path)) continue
      this.#unfinished.add(file.path)
      this.#queue.push(file)
      this.#progress.totalBytes += this.bytesLeft(file)
    }
    const { Worker } = await import('node:worker_threads')
    while (this.#threads.size < Math.min(MAX_THREADS, availableParallelism()) && this.#queue.length > 0) {
      this.#run(new Worker(join(__dirname, 'indexer-thread.cjs'), { resourceLimits: THREAD_HEAP }))
    }
  }

  isBusyWith(file: LogFile): boolean {
    return this.#unfinished.has(file.path)
  }

  /** Waits until the threads are done with a log, saving their work from time to time. */
  async finish(file: LogFile, onProgress?: (progress: Progress) => unknown): Promise<void> {
    const { index } = this.logs
    while (this.isBusyWith(file)) {
      const woken = new Promise<void>((resolve) => (this.#wake = resolve))
      await onProgress?.(this.#progress)
      await woken
      index.budget.signal?.throwIfAborted()
      if (Date.now() - this.#savedAt < SAVE_EVERY_MS) continue
      await index.commit()
      this.#savedAt = Date.now()
    }
  }

  async stop(): Promise<void> {
    this.#queue.length = 0
    await Promise.all([...this.#threads].map((thread) => thread.terminate()))
  }

  #run(thread: Worker): void {
    let batch: LogFile[] = []
    const next = (): void => {
      for (const { path } of batch) this.#unfinished.delete(path)
      batch = this.#nextBatch()
      if (batch.length > 0) thread.postMessage(this.#batchOf(batch))
      else {
        this.#threads.delete(thread)
        void thread.terminate()
      }
    }
    this.#threads.add(thread)
    thread.on('message', (message: ThreadMessage) => {
      if ('changes' in message) {
        this.logs.index.adopt(message.changes)
        next()
      } else this.#progress.doneBytes += message.indexedBytes
      this.#wake()
    })
    thread.on('error', () => {})
    thread.on('exit', () => {
      this.#threads.delete(thread)
      for (const { path } of this.#threads.size === 0 ? [...batch, ...this.#queue.splice(0)] : batch)
        this.#unfinished.delete(path)
      this.#wake()
    })
    next()
  }

  #batchOf(files: readonly LogFile[]): Batch {
    const { index } = this.logs
    return {
      files,
      known: index.excerpt(
        files.map((file) => file.path).filter((path) => index.logs.summary(path)?.indexedBytes),
      ),
    }
  }

  #nextBatch(): LogFile[] {
    const { doneBytes, totalBytes } = this.#progress
    // Toward the end batches shrink again, so that the threads finish together.
    const limit = Math.min(
      this.#batchBytes,
      Math.max(FIRST_BATCH_BYTES, (totalBytes - doneBytes) / (2 * this.#threads.size)),
    )
    this.#batchBytes = Math.min(BATCH_BYTES, 2 * this.#batchBytes)
    let bytes = 0
    let count = 0
    for (; count < Math.min(BATCH_FILES, this.#queue.length) && bytes < limit; count++)
      bytes += this.bytesLeft(this.#queue[count] as LogFile)
    return this.#queue.splice(0, count)
  }
}
