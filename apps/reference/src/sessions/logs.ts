import { existsSync } from 'node:fs'
import { sep } from 'node:path'

import { builtInFormats, type LogSource, readHead, sideFilesIn } from '@verbatim/log-format'
import {
  BlockIndex,
  Budget,
  emptyEntry,
  folderStore,
  type LogSummary,
} from '@verbatim/session-evidence/engine'
import { type Labels, readLabels } from '../catalog/labels.js'
import { Tombstones } from '../erasure/tombstones.js'
import type { Config } from './config.js'
import { type Discovery, discover, type LogFile, logFolders } from './discover.js'
import type { FolderWatch } from './folder-watch.js'
import { IndexedLogs } from './indexed-logs.js'
import { fullSourceOf, sourceOf, withKeptSides } from './log-sources.js'
import { findPlaces, type Places } from './places.js'
import { rememberedFolders } from './remembered-folders.js'

const HEAD_BYTES = 256 * 1024

/** All the logs on this machine, and the one index over them. */
export class Logs extends IndexedLogs {
  readonly tombstones: Tombstones
  #watch: FolderWatch | undefined
  #queue: Promise<unknown> = Promise.resolve()

  private constructor(
    readonly places: Places,
    readonly config: Config,
  ) {
    super(new BlockIndex(folderStore(places.index), new Budget()), config.formats)
    this.tombstones = new Tombstones(places.tombstones)
  }

  static async load(): Promise<Logs> {
    const places = findPlaces()
    const hasConfig = existsSync(places.configFile)
    return new Logs(
      places,
      hasConfig
        ? (await import('./config.js')).readConfig(places.configFile)
        : { formats: builtInFormats, homes: [] },
    )
  }

  /** Runs one request at a time against the latest index, and then saves what it indexed. */
  use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(async () => {
      await this.#watch?.catchUp()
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
    return this.index.purge((summary) => this.tombstones.covers(summary))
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
    return [
      ...new Set([...logFolders(this.config, this.places.nativeLogs), ...rememberedFolders(this.places)]),
    ]
  }

  /** Whether it would be found without being named. */
  isInHomes({ path, isCopy }: LogFile): boolean {
    return isCopy ?? this.folders().some((folder) => path.startsWith(folder + sep))
  }

  /** It also drops from the index the logs that are gone. */
  discover(): Discovery {
    const found = discover(this.folders(), this.config, this.#watch)
    if (this.index.logs.size > found.files.length) {
      const paths = new Set(found.files.map((file) => file.path))
      for (const path of this.index.logs.names())
        if (!paths.has(path) && !existsSync(path)) this.index.set(path, undefined)
    }
    return found
  }

  /** What the index has of a file that has not changed since. It may be only what the log's head says. */
  summaryOf({ path, version }: LogFile): LogSummary | undefined {
    const summary = this.index.logs.summary(path)
    return summary?.version === version && this.formatOf(summary) ? summary : undefined
  }

  /** Whose log this is, from its head alone. Undefined while it is empty. @throws {LogError} */
  async identify(file: LogFile): Promise<LogSummary | undefined> {
    const reader = await sourceOf(file.path, HEAD_BYTES).open()
    try {
      const head = await readHead(reader, this.config.formats)
      if (!head) return undefined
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
      summary.previews === 0 ? sideFolder : this.formatOf(summary)?.sideFolder?.(file.realPath ?? file.path)
    const files = withKeptSides(file, folder === undefined ? undefined : sideFilesIn(folder))
    return sideFiles.every((side) => (files?.version?.(side[0]) ?? '') === side[1]) ? summary : undefined
  }
}
