import type { LogFormat, LogSource } from '@verbatim/log-format'
import { MAX_READ_BYTES } from '@verbatim/session-evidence'
import {
  type BlockIndex,
  IndexDamaged,
  type LogSummary,
  OpenLog,
  RECORD_ROOM_BYTES,
  type Search,
  StaleIndex,
} from '@verbatim/session-evidence/engine'
import type { Labels } from '../catalog/labels.js'
import type { LogFile } from './discover.js'

export interface OpenOptions {
  onProgress?(bytes: number): void
  /** The work reads a few parts and searches none, so the other side files need not be checked. */
  readonly readsOnly?: boolean
}

/** Logs under one index, wherever their bytes are. It is all that searching and reading need. */
export abstract class IndexedLogs {
  /** See `OpenLogOptions`. */
  protected readonly notesSecrets: boolean = false

  constructor(
    readonly index: BlockIndex,
    public formats: readonly LogFormat[],
  ) {}

  /** With its side files. With `upTo`, only about so many of its bytes need be there. */
  abstract sourceOf(file: LogFile, upTo?: number): LogSource

  /** The summary, if the log and its side files are wholly indexed as they are now. */
  abstract freshSummaryOf(file: LogFile): LogSummary | undefined

  /** What the catalog adds to these sessions. */
  labels?(): Promise<Map<string, Labels>>

  /** For an index whose reads are slow: fetches at once what a search would ask for bit by bit. */
  prefetch?(search: Search, summaries: readonly LogSummary[]): Promise<void>

  turnsOf({ path }: LogFile): number {
    return this.index.logs.entry(path)?.turns ?? 0
  }

  formatOf({ format, formatVersion }: LogSummary): LogFormat | undefined {
    const found = this.formats.find(({ name }) => name === format)
    return found?.version === formatVersion ? found : undefined
  }

  /** Undefined while the log is empty. @throws {LogError} */
  indexNow(file: LogFile): Promise<LogSummary | undefined> {
    return this.open(file, async () => this.index.logs.summary(file.path))
  }

  /** Opens a log and brings its index up to date. Undefined while it is empty. */
  async open<Result>(
    file: LogFile,
    work: (log: OpenLog) => Promise<Result>,
    options: OpenOptions = {},
  ): Promise<Result | undefined> {
    const { index } = this
    const source = this.sourceOf(file)
    const reader = index.budget.meter(await source.open())
    try {
      const log = await OpenLog.open(source, reader, {
        index,
        formats: this.formats,
        spillOver: MAX_READ_BYTES - RECORD_ROOM_BYTES,
        notesSecrets: this.notesSecrets,
      })
      if (!log) return undefined
      try {
        return await this.#workOn(log, file, work, options)
      } finally {
        const { signal } = index.budget
        index.budget.signal = undefined
        await log.settle().finally(() => (index.budget.signal = signal))
      }
    } finally {
      await reader.close()
    }
  }

  /** If the index turns out to be damaged or stale, the log is indexed again and the work done again. */
  async #workOn<Result>(
    log: OpenLog,
    file: LogFile,
    work: (log: OpenLog) => Promise<Result>,
    { onProgress, readsOnly }: OpenOptions,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        if (!log.isIndexed || !(readsOnly || this.freshSummaryOf(file))) await log.prepare(onProgress)
        return await work(log)
      } catch (error) {
        if (attempt === 3 || !(error instanceof IndexDamaged || error instanceof StaleIndex)) throw error
        if (error instanceof IndexDamaged) await log.recover(error)
      }
    }
  }
}
