import type { ByteReader, LogFormat, LogHead, LogSource, SessionFacts, SideFiles } from '@verbatim/log-format'

/** The logs that a caller may see. It is asked on every call, so it may change at any time. */
export interface LogSet<File extends LogFile = LogFile> {
  /** What the logs are, in the words that a reply uses: "this project". Default: "your sessions". */
  readonly name?: string
  /** A cursor works only with the same id. Default: the name. */
  readonly id?: string
  /** A set that picks its logs by their sessions gives a `Scope`, which it gets from `index.scopeOf(anotherSet)`. */
  list(index: IndexView<File>): Promise<Listing<File> | Scope<File>> | Listing<File>
  /** With `upTo`, only about so many of the log's first bytes will be read. */
  open(file: File, upTo?: number): LogSource

  /** Titles and tags that are kept outside the logs, by session id. */
  labels?(): Promise<ReadonlyMap<string, Labels>>
  /** Hears of each session whose text a call gives out. */
  onServed?(sessionId: string, action: 'searched' | 'read'): void
  /** Whether a log that the index knows, and that was not listed, no longer exists. Its index is then dropped. */
  isGone?(name: string): boolean
  /** The versions of the side files in a folder, if there is a quicker way to learn them than through `open`. */
  peekSideFiles?(file: File, folder: string | undefined): Pick<SideFiles, 'version'> | undefined
}

/** A log as it is listed. It is plain data, so that it can be sent to a thread. */
export interface LogFile {
  /** A path, a URL or a key. No other log under the same index has it. */
  readonly name: string
  readonly size: number
  /** The `stamp.version` that a reader of it would have. */
  readonly version: string
  /** Unix milliseconds. It orders the logs that are not indexed yet. */
  readonly modifiedAt: number
  /** Where `name` leads, if it is a path with a link in it. */
  readonly realPath?: string
  /** It stands in for an original that is gone, as an archive's copy does. */
  readonly isCopy?: true
  /** Whose log it is, if that is known without reading it. `format` is the format's name. */
  readonly head?: Omit<LogHead, 'format'> & { readonly format: string }
}

export interface Listing<File extends LogFile = LogFile> {
  readonly files: readonly File[]
  readonly problems?: readonly Problem[]
}

/** Something that could not be searched or read. The message names the cause and the next step. */
export interface Problem {
  /** The log or the folder, where there is one. */
  readonly name?: string
  readonly message: string
  /**
   * For a host that has advice of its own to add: `link`, `lost_history`, `masked_query`, `no_labels`, or a code of
   * the set's own. With `lost_history`, `sessionId` says whose it is.
   */
  readonly code?: string
  readonly sessionId?: string
}

export interface Labels {
  readonly title?: string
  readonly tags?: readonly string[]
  /** The sessions that it was handed or compacted from, and to. */
  readonly handedFrom?: string
  readonly handedTo?: readonly string[]
}

/** The logs of a set, once it is known whose they are. */
export interface Scope<File extends LogFile = LogFile> {
  /** Where it says more than the set's name: "the project /srv/shop". */
  readonly name?: string
  readonly logs: readonly ScopedLog<File>[]
  readonly problems: readonly Problem[]
  readonly warnings?: readonly string[]
  /** Copies of what `logs` held before they were rewritten. They are not searched, but old refs lead into them. */
  readonly superseded?: readonly ScopedLog<File>[]
}

export interface ScopedLog<File extends LogFile = LogFile> {
  readonly file: File
  /** It says whose log this is. The rest may be behind the file. */
  readonly summary: LogSummary
  /**
   * `summary` came from the index's `freshSummaryOf`, and neither the log nor the index can change. It spares each call
   * a look-up for each log, which is much of a search over thousands.
   */
  readonly isFresh?: boolean
  /** For history that a fork points to: the byte at which that history ends. */
  readonly end?: number
  /** That history is not the session's own, but what it was handed off or compacted from. */
  readonly isOrigin?: boolean
  /** Only the tool results of these turns are in scope, by turn id. A match says which step it is in. */
  readonly steps?: ReadonlyMap<string, Step>
}

export interface Step {
  readonly step: number
  /** The last line that counts as the step's. */
  readonly throughSeq: number
}

/** What the index knows of a log. */
export interface LogSummary {
  readonly format: string
  readonly formatVersion: number
  /** Names the log wherever it is moved and however it grows. */
  readonly key: string
  /** `otherFolders` are those that it was in after its `cwd`. They are complete once `withFolders` has given it. */
  readonly session: SessionFacts & { readonly sessionId: string; readonly otherFolders?: readonly string[] }
  /** Of the file when it was indexed. */
  readonly version: string
  /** Zero if only its head has been read. */
  readonly indexedBytes: number
  readonly isWhole: boolean
  readonly isTurnOpen: boolean
  /** The times of its first and last records, in Unix milliseconds. */
  readonly firstAt?: number
  readonly lastAt?: number
}

/** One operation's use of an index. What it indexes is saved when it ends. */
export interface IndexView<File extends LogFile = LogFile> {
  readonly formats: readonly LogFormat[]
  /** False if what is indexed lasts only as long as this process. */
  readonly isDurable: boolean
  /** Lists a set, and learns whose each log is. */
  scopeOf(logs: Pick<LogSet<File>, 'list' | 'isGone'>): Promise<Scope<File>>
  /** Whose log this is, from its head alone. Undefined while it is empty. @throws {LogError} */
  identify(file: File): Promise<LogSummary | undefined>
  /** Its reads count against the operation's budget, and stop if that is aborted. */
  sourceOf(file: File, upTo?: number): LogSource
  formatOf(summary: LogSummary): LogFormat | undefined

  /** Every log in the index, of any set. */
  names(): string[]
  summaryOf(name: string): LogSummary | undefined
  /** The side files that a log names. The version is empty for one that is gone. */
  sideFilesOf(name: string): readonly { readonly name: string; readonly version: string }[]
  /** The summary, if the log and its side files are wholly indexed as they are now. */
  freshSummaryOf(file: File): LogSummary | undefined
  /** False if no indexed line of the log is in that turn, and seldom true otherwise. It does not open the log. */
  mayHoldTurn(file: File, turnId: string): Promise<boolean>
  /** Indexes the logs, newest first, and gives each with a fresh summary. One that cannot be read goes to `problems`. */
  upToDate<Log extends ScopedLog<File>>(logs: readonly Log[], problems: Problem[]): AsyncIterable<Log>
  /** Gives the logs with all the folders that each has worked in. That takes far less than to index them. */
  withFolders<Log extends ScopedLog<File>>(logs: readonly Log[], problems: Problem[]): Promise<Log[]>
  /** Indexes a log, and holds it open. Undefined while it is empty. @throws {LogError} */
  withLog<Result>(file: File, work: (log: HeldLog) => Promise<Result>): Promise<Result | undefined>

  drop(name: string): void
  /** Drops the logs that need a blob which the store has lost. */
  dropLost(isStored: (blobName: string) => boolean): Promise<void>
  /** Drops these logs, and leaves nothing in the store but what the others need. */
  purge(isErased: (summary: LogSummary) => boolean): Promise<void>
  save(): Promise<void>
  /** Saves, and ends the operation. */
  close(): Promise<void>
}

/** A log that is open and wholly indexed. If it is rewritten meanwhile, the work fails. */
export interface HeldLog {
  readonly head: LogHead
  readonly reader: ByteReader
  readonly lastSeq: number
  readonly latestTurnId: string | undefined
  /** The turn of its first prompt. */
  firstTurnId(): Promise<string | undefined>
  /** Its side files, and the manifests of their hashes. Some may be gone. */
  readonly sideFileNames: readonly string[]
  readonly sideFiles: SideFiles | undefined
}
