import { bytesReader, type LogFormat, type LogSource } from '@verbatim/log-format'
import {
  BlockIndex,
  Budget,
  IndexDamaged,
  type IndexStore,
  type LogSummary,
  type OpenLog,
  type Search,
} from '@verbatim/session-evidence/engine'
import type { LogFile } from '../sessions/discover.js'
import { IndexedLogs, type OpenOptions } from '../sessions/indexed-logs.js'
import type { Bucket } from './bucket.js'
import { freshIn, type OpenSnapshot } from './project.js'
import { type StoredLog, storedSource } from './stored-source.js'

/** So many of a term's rows leave few blocks standing. */
const PREFETCHED_ROWS = 6
const SEGMENTS_AT_ONCE = 16

/** One request's view of a project. It writes nothing: what it has to index for itself is gone when it ends. */
export class StoredLogs extends IndexedLogs {
  readonly #opened = new Set<string>()

  constructor(
    private readonly bucket: Bucket,
    private readonly snapshot: OpenSnapshot,
    store: IndexStore,
    formats: readonly LogFormat[],
    signal?: AbortSignal,
  ) {
    super(new BlockIndex(withoutWrites(store), new Budget(Infinity, signal)), formats)
    this.index.adopt({ segments: snapshot.index.logs.segments, logs: [] })
  }

  sourceOf({ path }: LogFile): LogSource {
    return storedSource(this.bucket, this.snapshot.logs.get(path) as StoredLog)
  }

  freshSummaryOf(file: LogFile): LogSummary | undefined {
    return freshIn(this.#indexFor(file), this, file)
  }

  override turnsOf(file: LogFile): number {
    return this.#indexFor(file).logs.entry(file.path)?.turns ?? 0
  }

  override open<Result>(
    file: LogFile,
    work: (log: OpenLog) => Promise<Result>,
    options?: OpenOptions,
  ): Promise<Result | undefined> {
    if (!this.#opened.has(file.path))
      this.index.set(file.path, structuredClone(this.snapshot.index.logs.entry(file.path)))
    this.#opened.add(file.path)
    return super.open(file, work, options)
  }

  override async prefetch({ forBlocks }: Search, summaries: readonly LogSummary[]): Promise<void> {
    const segments = new Set<string>()
    // Neighbours mostly share a segment, and a comparison costs less than a look-up.
    let last = ''
    for (const { runs } of summaries) {
      for (const run of runs) {
        if (run[0] !== last) segments.add(run[0])
        last = run[0]
      }
    }
    const rows = new Set(forBlocks.flat(2).flatMap((bits) => bits.slice(0, PREFETCHED_ROWS)))
    const waiting = segments.values()
    const fetchNext = async (): Promise<void> => {
      for (const name of waiting) {
        const segment = await this.index.segment(name)
        await Promise.all([...rows].map((bit) => segment.candidates([[[bit]]])))
        for (const clauses of forBlocks) await segment.candidates(clauses)
      }
    }
    // The search itself mends damage.
    await Promise.all(Array.from({ length: SEGMENTS_AT_ONCE }, fetchNext)).catch((error) =>
      error instanceof IndexDamaged ? undefined : Promise.reject(error),
    )
  }

  #indexFor({ path }: LogFile): BlockIndex {
    return this.#opened.has(path) ? this.index : this.snapshot.index
  }
}

function withoutWrites(store: IndexStore): IndexStore {
  const held = new Map<string, Buffer>()
  return {
    isDurable: () => false,
    async open(name) {
      const bytes = held.get(name)
      return bytes
        ? bytesReader(name, bytes, name)
        : name.endsWith('.manifest')
          ? undefined
          : store.open(name)
    },
    put: async (name, bytes) => void held.set(name, bytes),
    sweep: async () => {},
  }
}
