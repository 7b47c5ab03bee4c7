import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'

import { builtInFormats, type LogSource, readHead, sideFilesIn } from '@verbatim/log-format'
import {
  BlockIndex,
  Budget,
  emptyEntry,
  folderStore,
  type LogSummary,
} from '@verbatim/session-evidence/engine'
import { reading } from '../archive/compare.js'
import { type Labels, readLabels } from '../catalog/labels.js'
import { Tombstones } from '../erasure/tombstones.js'
import type { Config } from './config.js'
import {
  COMPRESSED,
  type Discovery,
  discover,
  type LogFile,
  logFolders,
  type Problem,
  plainPathOf,
  versionAt,
} from './discover.js'
import type { FolderWatch } from './folder-watch.js'
import { IndexedLogs } from './indexed-logs.js'
import { fullSourceOf, sourceOf, withKeptSides } from './log-sources.js'
import { findPlaces, type Places } from './places.js'
import { isWithin, readRemembered, rememberFolder, siblingsOf } from './remembered-folders.js'
import type { ScopedLog } from './scope.js'

const HEAD_BYTES = 256 * 1024
const DEFAULT_CONFIG: Config = { formats: builtInFormats, homes: [] }

/** All the logs on this machine, and the one index over them. */
export class Logs extends IndexedLogs {
  readonly tombstones: Tombstones
  #watch: FolderWatch | undefined
  #inMemory: Logs | undefined
  #configVersion = ''
  #queue: Promise<unknown> = Promise.resolve()

  private constructor(
    readonly places: Places,
    public config: Config,
    index = new BlockIndex(folderStore(places.index), new Budget()),
  ) {
    super(index, config.formats)
    this.tombstones = new Tombstones(places.tombstones)
  }

  static async load(): Promise<Logs> {
    const logs = new Logs(findPlaces(), DEFAULT_CONFIG)
    await logs.#heedConfig()
    return logs
  }

  /** A server lives longer than an edit of its config. While the file is wrong, each request says so. */
  async #heedConfig(): Promise<void> {
    const { configFile } = this.places
    const version = versionAt(configFile)
    if (version === this.#configVersion) return
    this.config = version === '' ? DEFAULT_CONFIG : (await import('./config.js')).readConfig(configFile)
    this.formats = this.config.formats
    this.#configVersion = version
    this.#inMemory = undefined
  }

  /** The same logs under an index that is never saved. Erased logs are read through it, so that they leave no trace. */
  inMemory(): Logs {
    this.#inMemory ??= new Logs(this.places, this.config, BlockIndex.inMemory(new Budget()))
    return this.#inMemory
  }

  /** Runs one request at a time against the latest index, and then saves what it indexed. */
  use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(async () => {
      await this.#watch?.catchUp()
      await this.#heedConfig()
      await this.index.refresh()
      await this.heedTombstones()
      this.index.budget.signal = signal
      try {
        return await work()
      } finally {
        this.index.budget.signal = undefined
        await this.index.commit()
        await this.heedTombstones()
        await this.index.close()
      }
    })
    this.#queue = result.catch(() => {})
    return result
  }

  /** If another process has erased a session, this one may just have indexed it, or saved it back. */
  async heedTombstones(): Promise<void> {
    if (this.tombstones.refresh()) await this.purgeForgotten()
  }

  purgeForgotten(): Promise<void> {
    return this.index.purge((summary) => this.tombstones.coversIndexed(summary))
  }

  /** Whether its session was forgotten, or it was pruned and has not been resumed since. @throws {LogError} */
  async isErased({ file, summary }: ScopedLog): Promise<boolean> {
    if (this.tombstones.isForgotten(summary)) return true
    const prunedSizes = this.tombstones.prunedSizesOf(summary.key)
    if (prunedSizes.length === 0) return false
    const size = statSync(file.path, { throwIfNoEntry: false })?.size
    if (size === undefined || prunedSizes.includes(size)) return true
    if (!file.path.endsWith(COMPRESSED)) return false
    const expandedSize = summary.isWhole
      ? summary.indexedBytes
      : await reading(sourceOf(file.path).open(), async (reader) => reader.stamp.size)
    return prunedSizes.includes(expandedSize)
  }

  /** For a log that turns out to be a forgotten session's. */
  async expel({ path }: LogFile): Promise<void> {
    if (this.index.logs.summary(path)?.runs.length) await this.purgeForgotten()
    else this.index.set(path, undefined)
  }

  /** For a process that serves many requests: it then lists only the folders that have changed. */
  watchWith(watch: FolderWatch): void {
    this.#watch = watch
  }

  folders(): string[] {
    const remembered = readRemembered(this.places).folders
    const siblings = remembered.flatMap((folder) => siblingsOf(folder, this.config.formats))
    return [...new Set([...logFolders(this.config, this.places.nativeLogs), ...remembered, ...siblings])]
  }

  /** The folders that may be an agent's home, beyond the one that this environment names. */
  homes(): string[] {
    return [...this.config.homes, ...readRemembered(this.places).folders.map((folder) => dirname(folder))]
  }

  /** Whether it would be found without being named. */
  isInHomes({ path, isCopy }: LogFile, folders = this.folders()): boolean {
    return isCopy ?? folders.some((folder) => isWithin(path, folder))
  }

  /** Remembers the folders that hold these logs, and the homes that this environment names, even if they have none yet. */
  async rememberFoldersOf(scoped: readonly ScopedLog[]): Promise<void> {
    for (const folder of readRemembered(this.places).awaited)
      if (existsSync(folder)) await rememberFolder(this.places, folder)
    for (const format of this.formats) {
      const folders = (format.homes?.({ home: homedir(), env: process.env }) ?? []).map((folder) =>
        resolve(folder),
      )
      const usual = format.homes?.({ home: homedir(), env: {} }) ?? []
      for (const [at, folder] of folders.entries()) {
        const holdsOne = scoped.some(({ file }) => isWithin(file.path, folder))
        const isInHome = existsSync(folder) || (at === 0 && existsSync(dirname(folder)))
        const isMoved = !usual.includes(folder) && isInHome
        if (holdsOne || isMoved) await rememberFolder(this.places, folder, !existsSync(folder))
      }
    }
  }

  /** It also drops from the index the logs that are gone. */
  discover(): Discovery {
    const found = discover(this.folders(), this.config, this.#watch)
    found.problems.push(...this.#problemsOfRemembered())
    const indexed = this.index.logs
    const isAllFound = found.files.filter(({ path }) => indexed.summary(path)).length === indexed.size
    if (!isAllFound) {
      const paths = new Set(found.files.map((file) => file.path))
      for (const path of indexed.names())
        if (!paths.has(path) && !existsSync(path)) this.index.set(path, undefined)
    }
    return found
  }

  /** A usual folder may be missing, as it is for an agent that is not installed. */
  #problemsOfRemembered(): Problem[] {
    const { folders, awaited, damaged } = readRemembered(this.places)
    const usual = logFolders(this.config, this.places.nativeLogs)
    const missing = folders
      .filter((folder) => !usual.includes(folder) && !existsSync(folder) && !awaited.includes(folder))
      .map((path) => ({
        path,
        message: `${path} held logs, and is not there. Mount it, or if it is gone for good: verbatim archive --drop-home ${path}`,
      }))
    return [...damaged, ...missing]
  }

  /** What the index has of a file that has not changed since. It may be only what the log's head says. */
  summaryOf({ path, version }: LogFile): LogSummary | undefined {
    const summary = this.index.logs.summary(path)
    return summary?.version === version && this.formatOf(summary) ? summary : undefined
  }

  /** Whose log this is, from its head alone. Undefined while it is empty. @throws {LogError} */
  async identify(file: LogFile): Promise<LogSummary | undefined> {
    if (file.size === 0) return this.#dropFromIndex(file)
    const reader = await sourceOf(file.path, HEAD_BYTES).open()
    try {
      const head = await readHead(reader, this.config.formats).catch((error) => {
        this.#dropFromIndex(file)
        throw error
      })
      if (!head) return this.#dropFromIndex(file)
      const known = this.index.logs.summary(file.path)
      // What is indexed of a log that has only grown is kept. Opening the log checks that it still holds.
      const hasGrown =
        known?.key === head.key && known.indexedBytes > 0 && known.indexedBytes < reader.stamp.size
      if (!hasGrown) this.index.set(file.path, emptyEntry(head, reader))
      return this.index.logs.summary(file.path)
    } finally {
      await reader.close()
    }
  }

  /** For a file that was emptied or overwritten: the index must not keep the spills of the log that was there. */
  #dropFromIndex({ path }: LogFile): undefined {
    this.index.set(path, undefined)
  }

  sourceOf(file: LogFile, upTo?: number): LogSource {
    return fullSourceOf(file, upTo)
  }

  override labels(): Promise<Map<string, Labels>> {
    return readLabels(this.places)
  }

  freshSummaryOf(file: LogFile): LogSummary | undefined {
    const summary = this.summaryOf(file)
    if (!summary?.isWhole) return undefined
    if (!summary.more) return summary
    const { sideFolder, sideFiles } = summary.more
    // One that was missing may be where this process looks, though it was not where the last one did.
    const folder =
      summary.previews === 0
        ? sideFolder
        : this.formatOf(summary)?.sideFolder?.(plainPathOf(file.realPath ?? file.path))
    const files = withKeptSides(file, folder === undefined ? undefined : sideFilesIn(folder))
    return sideFiles.every((side) => (files?.version?.(side[0]) ?? '') === side[1]) ? summary : undefined
  }
}
