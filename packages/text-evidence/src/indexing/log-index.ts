import { builtInFormats, type LogFormat } from '@verbatim/log-format'
import { EvidenceError } from '@verbatim/session-evidence'
import { folderStore, type IndexStore, memoryStore } from '@verbatim/session-evidence/engine'
import type { IndexView, LogFile, LogSet } from '../logs/log-set.js'
import { Background, type Progress } from './background.js'
import { Call } from './call.js'
import { IndexedLogs, type Indexing } from './indexed-logs.js'
import { type IsErased, SharedIndex } from './shared-index.js'
import type { Executor } from './tasks.js'

export interface LogIndexOptions {
  /** A folder for the index. With neither this nor `indexStore`, it is kept in memory. */
  readonly indexDir?: string
  readonly indexStore?: IndexStore
  /** Those to detect among. Default: the built-in four. */
  readonly formats?: readonly LogFormat[]
  /** Threads that index into `indexDir`, and share a long search. Without it, a call does all on its own thread. */
  readonly executor?: Executor
  /**
   * For how long to index after a search that found much not indexed. Default: the executor's threads go on to the end,
   * and without them the call takes 500 ms. `stop` waits for a time that is given here.
   */
  readonly indexAfterSearchMs?: number
  /** Called now and then while a call waits for the executor. */
  readonly onProgress?: (progress: Progress) => unknown
  /** Asked after each save, for a test of what has been erased. The index is purged of whatever passes it. */
  readonly erased?: () => IsErased | undefined
  /** Another process keeps the index. What a call has to index for itself is gone when the call ends. */
  readonly isReadOnly?: boolean
  /** Each read of the store is a round trip, so a search fetches what it will need side by side. */
  readonly isRemote?: boolean
  /** Do ahead of time all that a read-only or tightly bounded reader could not, as `prepare()` does. */
  readonly preparesForOthers?: boolean
}

/** One index, which any number of sets and calls can share. */
export interface LogIndex {
  /** Starts an operation on the index itself, with no ceiling. The caller closes it. */
  open<File extends LogFile>(logs: LogSet<File>, signal?: AbortSignal): Promise<IndexView<File>>
  /** Ends the executor's threads, and saves what they have finished. The index can still be used. */
  stop(): Promise<void>
}

export class StoredIndex implements LogIndex {
  readonly indexing: Indexing

  constructor(options: LogIndexOptions) {
    const { indexDir, indexStore, formats = builtInFormats, executor, erased, isReadOnly } = options
    if (indexDir !== undefined && indexStore)
      throw new EvidenceError('invalid_options', 'Pass indexDir or indexStore, not both.')
    if (executor && indexDir === undefined)
      throw new EvidenceError(
        'invalid_options',
        "An executor's threads need a folder to write to. Pass indexDir.",
      )
    const store = indexStore ?? (indexDir === undefined ? memoryStore() : folderStore(indexDir))
    const shared = new SharedIndex({ store, formats, isReadOnly, erased })
    this.indexing = {
      shared,
      background: executor && new Background(shared, executor),
      onProgress: options.onProgress,
      indexAfterSearchMs: options.indexAfterSearchMs,
      notesSecrets: options.preparesForOthers,
      isRemote: options.isRemote,
    }
  }

  open<File extends LogFile>(logs: LogSet<File>, signal?: AbortSignal): Promise<IndexView<File>> {
    return this.openFor(logs, new Call({ signal }))
  }

  async openFor<File extends LogFile>(
    logs: LogSet<File>,
    call: Call,
    preparesFor?: number,
  ): Promise<IndexedLogs<File>> {
    call.budget.signal?.throwIfAborted()
    // Making a large text's first ref reads all of it, which a bounded call should be spared.
    const notesSecrets = this.indexing.notesSecrets || (preparesFor ?? Infinity) < Infinity
    const view = new IndexedLogs(logs, call, { ...this.indexing, notesSecrets, preparesFor })
    await view.index.refresh()
    const { unaffordableBytes } = view.index
    if (unaffordableBytes === undefined) return view
    const requiredBytes = 5 * unaffordableBytes
    const message = `The index's list of logs needs a maxReadBytes of ${requiredBytes}. Raise it, or call prepare() first.`
    throw new EvidenceError('budget_too_small', message, { requiredBytes })
  }

  async stop(): Promise<void> {
    await this.indexing.background?.finishTimedWork()
    await this.indexing.background?.stop()
  }
}
