import {
  LogError,
  type LogFormat,
  type LogSource,
  plainPathOf,
  reading,
  sideFolderRuleOf,
} from '@verbatim/log-format'
import { createMatcher, parseQuery } from '@verbatim/matcher'
import { EvidenceError } from '@verbatim/session-evidence'
import {
  type BlockIndex,
  blobsOf,
  IndexDamaged,
  type LogSummary as IndexedSummary,
  type OpenLog,
  Search,
  SpareBuffer,
} from '@verbatim/session-evidence/engine'
import type {
  HeldLog,
  IndexView,
  Listing,
  LogFile,
  LogSet,
  LogSummary,
  Problem,
  Scope,
  ScopedLog,
} from '../logs/log-set.js'
import { type Background, type Progress, SAVE_EVERY_MS } from './background.js'
import type { Call } from './call.js'
import { readFolders } from './folders.js'
import { HEAD_BYTES, noteHead } from './heads.js'
import { heldLogOf } from './held-log.js'
import { namedSource } from './named-source.js'
import { withOpenLog } from './open-log.js'
import { Queue, reporting } from './queue.js'
import type { IsErased, SharedIndex } from './shared-index.js'

export interface Indexing {
  readonly shared: SharedIndex
  readonly background: Background | undefined
  readonly onProgress?: (progress: Progress) => unknown
  readonly indexAfterSearchMs?: number
  readonly notesSecrets?: boolean
  /** The ceiling of the later calls that this call prepares the logs for. */
  readonly preparesFor?: number
  /** Each read of the store is a round trip, so a search fetches its rows ahead, side by side. */
  readonly isRemote?: boolean
}

/** `never`: the work reads a few parts and searches none. `always`: the work needs each side file to be seen. */
export type SideFileCheck = 'never' | 'if-changed' | 'always'

/** One call's view of a set's logs under an index. */
export class IndexedLogs<File extends LogFile = LogFile> implements IndexView<File> {
  readonly index: BlockIndex
  readonly formats: readonly LogFormat[]
  #savedAt = Date.now()
  #hasBorrowed = false

  constructor(
    readonly set: LogSet<File>,
    readonly call: Call,
    readonly indexing: Indexing,
  ) {
    this.index = indexing.shared.indexFor(call.budget)
    this.formats = indexing.shared.options.formats
  }

  get isDurable(): boolean {
    return this.index.store.isDurable()
  }

  async scopeOf(logs: Pick<LogSet<File>, 'list' | 'isGone'>): Promise<Scope<File>> {
    const listed = await logs.list(this)
    if ('logs' in Object(listed)) return listed as Scope<File>
    const { files, problems: reported = [] } = Object(listed) as Listing<File>
    if (!Array.isArray(files))
      throw new EvidenceError('invalid_options', "A LogSet's list() must give { files }, a list of its logs.")
    const found: ScopedLog<File>[] = []
    const problems = [...reported]
    for (const file of files) {
      const summary =
        this.#unchanged(file) ?? (await reporting(file, problems, () => this.#identifyIfThere(file)))
      if (summary) found.push({ file, summary })
    }
    if (logs.isGone) this.#dropGone(found, logs.isGone)
    return { logs: found, problems }
  }

  async identify(file: File): Promise<IndexedSummary | undefined> {
    const known = this.#unchanged(file)
    if (known) return known
    await noteHead(this.index, this.formats, file, this.sourceOf(file, HEAD_BYTES))
    // The head of a log that has grown is read again by every call, so reading it is no step.
    if (this.#unchanged(file)) this.call.step()
    return this.summaryOf(file.name)
  }

  sourceOf(file: File, upTo?: number): LogSource {
    const source = namedSource(this.set, file, upTo)
    const { budget } = this.call
    return { ...source, open: async () => budget.meter(await source.open(budget.signal)) }
  }

  formatOf({ format, formatVersion }: LogSummary): LogFormat | undefined {
    const found = this.formats.find(({ name }) => name === format)
    return found?.version === formatVersion ? found : undefined
  }

  names(): string[] {
    return this.index.logs.names()
  }

  summaryOf(name: string): IndexedSummary | undefined {
    return this.index.logs.summary(name)
  }

  sideFilesOf(name: string): readonly { readonly name: string; readonly version: string }[] {
    return this.summaryOf(name)?.more?.sideFiles ?? []
  }

  freshSummaryOf(file: File): IndexedSummary | undefined {
    const summary = this.#unchanged(file)
    if (!summary?.isWhole) return undefined
    return !summary.more || this.#hasSameSideFiles(file, summary) ? summary : undefined
  }

  async mayHoldTurn(file: File, turnId: string): Promise<boolean> {
    const summary = this.summaryOf(file.name)
    if (!summary) return false
    const { forTurn } = new Search(createMatcher(parseQuery({})), { turnId }, 'oldest')
    return this.index.hasCandidateIn(summary.runs, forTurn).catch((error) => {
      if (error instanceof IndexDamaged) return true
      throw error
    })
  }

  async *upToDate<Log extends ScopedLog<File>>(
    logs: readonly Log[],
    problems: Problem[],
  ): AsyncGenerator<Log> {
    const queue = await Queue.of([{ logs: this as IndexedLogs, scoped: logs }], problems)
    for (const queued of queue.logs) {
      const summary = queued.fresh ?? (await this.indexed(queued.scoped.file as File, problems))
      if (summary) yield { ...(queued.scoped as Log), summary }
    }
  }

  async withFolders<Log extends ScopedLog<File>>(logs: readonly Log[], problems: Problem[]): Promise<Log[]> {
    const done: Log[] = []
    const unplaced: Log[] = []
    const spare = new SpareBuffer()
    for (const log of logs) {
      const { file } = log
      const summary = log.summary as IndexedSummary
      const format = this.formatOf(summary)
      const isIndexed = summary.isWhole && summary.version === file.version
      if (isIndexed || summary.session.foldersRead?.fileSize === file.size) done.push(log)
      else if (format?.cwdField) {
        await reporting(file, problems, () => this.#readFolders(file, format, spare))
        done.push({ ...log, summary: this.summaryOf(file.name) ?? summary })
      } else (summary.session.cwd === undefined ? unplaced : done).push(log)
    }
    // A log can start with much that names no folder. Then only indexing it tells which project it is in.
    for await (const log of this.upToDate(unplaced, problems)) done.push(log)
    return done
  }

  async #readFolders(file: File, format: LogFormat, spare: SpareBuffer): Promise<void> {
    const entry = this.index.logs.entry(file.name)
    if (!entry) return
    try {
      await reading(this.sourceOf(file).open(), (reader) =>
        readFolders(entry, format, { reader, spare }, file.size, this.call.step),
      )
    } finally {
      this.index.set(file.name, entry)
    }
  }

  /** A log's summary, once it is up to date. Undefined, and a problem, if the log cannot be read. */
  async indexed(file: File, problems: Problem[]): Promise<IndexedSummary | undefined> {
    const { background, onProgress } = this.indexing
    // So that a long call loses little if it is killed, and lets go of the entries that it has parsed.
    if (Date.now() - this.#savedAt > SAVE_EVERY_MS) await this.save()
    await background?.waitFor(file, this.call, onProgress)
    const changes = this.freshSummaryOf(file) ? undefined : await background?.workOn(file)
    if (changes) {
      this.index.borrow(changes)
      this.#hasBorrowed = true
    }
    return this.freshSummaryOf(file) ?? this.reindex(file, problems)
  }

  /**
   * If there are threads and much to index, waits until they have done all these logs. That takes less memory than
   * `upToDate`, which takes over each log's entry as it is finished.
   */
  async indexOnThreads(
    logs: readonly ScopedLog[],
    onProgress: (progress: Progress) => unknown,
  ): Promise<void> {
    const { background } = this.indexing
    const queue = background && new Queue([{ logs: this as IndexedLogs, scoped: logs }])
    if (!background || !queue?.isCold) return
    await queue.startThreads()
    await this.save()
    const tell = (progress: Progress): unknown =>
      Promise.all([onProgress(progress), this.indexing.onProgress?.(progress)])
    for (const { file } of logs) await background.waitFor(file, this.call, tell)
    await this.save()
  }

  /** Opens a log and each of its side files, and indexes what is lacking. */
  reindex(file: File, problems: Problem[]): Promise<IndexedSummary | undefined> {
    return reporting(file, problems, () => this.open(file, async () => this.summaryOf(file.name), 'always'))
  }

  withLog<Result>(file: File, work: (log: HeldLog) => Promise<Result>): Promise<Result | undefined> {
    return this.open(file, (log) => work(heldLogOf(log)), 'always')
  }

  /** Opens a log and brings its index up to date. Undefined while it is empty. @throws {LogError} */
  open<Result>(
    file: File,
    work: (log: OpenLog) => Promise<Result>,
    check: SideFileCheck = 'if-changed',
  ): Promise<Result | undefined> {
    const opening = {
      index: this.index,
      formats: this.formats,
      source: namedSource(this.set, file),
      trustsSideFiles: () =>
        check === 'never' || (check === 'if-changed' && this.freshSummaryOf(file) !== undefined),
      notesSecrets: this.indexing.notesSecrets,
      preparesFor: this.indexing.preparesFor,
      onStep: this.call.step,
    }
    return withOpenLog(opening, work)
  }

  drop(name: string): void {
    this.index.set(name, undefined)
  }

  async dropLost(isStored: (blobName: string) => boolean): Promise<void> {
    const needed = new Set(this.names().flatMap((name) => blobsOf(this.summaryOf(name) as IndexedSummary)))
    for (const blob of needed) if (!isStored(blob)) await this.index.recover(new IndexDamaged(blob))
  }

  /** The threads are stopped first, since their unsaved segments could hold the same text. */
  async purge(isErased: IsErased): Promise<void> {
    await this.indexing.background?.stop()
    await this.indexing.shared.inTurn(() => this.index.purge(isErased))
  }

  /**
   * The threads' work is saved first. This view has only borrowed their entries, and loses those that are not stored
   * when it takes in the latest manifest.
   */
  async save(): Promise<void> {
    this.#savedAt = Date.now()
    await this.indexing.background?.save()
    await this.indexing.shared.save(this.index)
    if (this.call.budget.limit === Infinity) await this.index.refresh()
  }

  async close(): Promise<void> {
    try {
      // A save may merge the segments that were borrowed. The threads' own entries must not then be stored after it.
      if (this.#hasBorrowed && this.index.hasChanges) await this.indexing.background?.save()
      await this.indexing.shared.save(this.index)
    } finally {
      await this.index.close()
    }
  }

  /** A log that was deleted since it was listed is no problem. */
  #identifyIfThere(file: File): Promise<IndexedSummary | undefined> {
    return this.identify(file).catch((error) => {
      if (error instanceof LogError && error.code === 'log_not_found') return undefined
      throw error
    })
  }

  /** What the index has of a file that has not changed since. It may be only what the log's head says. */
  #unchanged({ name, version }: File): IndexedSummary | undefined {
    const summary = this.summaryOf(name)
    return summary?.version === version && this.formatOf(summary) ? summary : undefined
  }

  #hasSameSideFiles(file: File, summary: IndexedSummary): boolean {
    const named = this.sideFilesOf(file.name)
    if (named.length === 0) return true
    const format = this.formatOf(summary)
    const folderOf = sideFolderRuleOf(format)
    const path = plainPathOf(file.realPath ?? file.name)
    // One that was missing may be where this process looks, though it was not where the last one did.
    const lastFolder = named.every(({ version }) => version !== '') ? summary.more?.sideFolder : undefined
    const { set } = this
    const files =
      set.peekSideFiles && !named.some(({ name }) => format?.otherSideFolder?.(path, name))
        ? set.peekSideFiles(file, lastFolder ?? folderOf?.(path))
        : set.open(file).sideFiles?.(folderOf)
    if (files && !files.version) return false
    return named.every(({ name, version }) => (files?.version?.(name) ?? '') === version)
  }

  #dropGone(found: readonly ScopedLog[], isGone: (name: string) => boolean): void {
    const names = this.names()
    if (names.length === found.length) return
    const listed = new Set(found.map(({ file }) => file.name))
    for (const name of names) if (!listed.has(name) && isGone(name)) this.drop(name)
  }
}
