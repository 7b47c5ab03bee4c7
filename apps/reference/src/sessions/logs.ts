import { existsSync, lstatSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { type LogFormat, readHead, stampOf } from '@verbatim/log-format'
import { MAX_READ_BYTES } from '@verbatim/session-evidence'
import {
  BlockIndex,
  Budget,
  emptyEntry,
  folderStore,
  IndexDamaged,
  type LogEntry,
  OpenLog,
  RECORD_ROOM_BYTES,
  StaleIndex,
  sideFileOfKey,
} from '@verbatim/session-evidence/engine'
import { type Config, readConfig } from './config.js'
import { type Discovery, discover, type LogFile, logFolders } from './discover.js'
import { sourceOf } from './log-sources.js'
import { findPlaces, type Places } from './places.js'

const HEAD_BYTES = 256 * 1024

/** All the logs on this machine, and the one index over them. */
export class Logs {
  readonly places: Places = findPlaces()
  readonly config: Config = readConfig(this.places.configFile)
  readonly index = new BlockIndex(folderStore(this.places.index), new Budget())
  #queue: Promise<unknown> = Promise.resolve()

  /** Runs one request at a time against the latest index, and then saves what it indexed. */
  use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(async () => {
      await this.index.refresh()
      this.index.budget.signal = signal
      try {
        return await work()
      } finally {
        this.index.budget.signal = undefined
        await this.index.commit()
        await this.index.close()
      }
    })
    this.#queue = result.catch(() => {})
    return result
  }

  folders(): string[] {
    return logFolders(this.config, this.places.nativeLogs)
  }

  /** It also drops from the index the logs that are gone. */
  discover(): Discovery {
    const found = discover(this.folders(), this.config.homes)
    if (this.index.logs.size > found.files.length) {
      const paths = new Set(found.files.map((file) => file.path))
      for (const path of this.index.logs.keys())
        if (!paths.has(path) && !existsSync(path)) this.index.set(path, undefined)
    }
    return found
  }

  /** The index's entry, if the file has not changed since. It may hold only what the log's head says. */
  entryOf({ path, version }: LogFile): LogEntry | undefined {
    const entry = this.index.logs.get(path)
    return entry?.stamp.version === version && this.formatOf(entry) ? entry : undefined
  }

  formatOf(entry: LogEntry): LogFormat | undefined {
    return this.config.formats.find(
      ({ name, version }) => name === entry.format && version === entry.formatVersion,
    )
  }

  /** Whose log this is, from its head alone. Undefined while it is empty. @throws {LogError} */
  async identify(file: LogFile): Promise<LogEntry | undefined> {
    const reader = await sourceOf(file.path, HEAD_BYTES).open()
    try {
      const head = await readHead(reader, this.config.formats)
      if (!head) return undefined
      const known = this.index.logs.get(file.path)
      // What is indexed of a log that has only grown is kept. Opening the log checks that it still holds.
      if (known?.key === head.key && known.runs.length > 0 && known.stamp.size < reader.stamp.size)
        return known
      const entry = emptyEntry(head, reader)
      this.index.set(file.path, entry)
      return entry
    } finally {
      await reader.close()
    }
  }

  /** The entry, if the log and its side files are wholly indexed as they are now. */
  freshEntryOf(file: LogFile): LogEntry | undefined {
    const entry = this.entryOf(file)
    if (!entry || entry.runs.length === 0 || entry.end.offset !== entry.stamp.size) return undefined
    if (!entry.texts) return entry
    const folder = this.formatOf(entry)?.sideFolder?.(file.realPath ?? file.path)
    for (const [key, { version, isWhole }] of Object.entries(entry.texts)) {
      const name = sideFileOfKey(key)?.name
      if (version !== '' && !isWhole) return undefined
      if (
        name !== undefined &&
        folder !== undefined &&
        versionAt(join(folder, win32.basename(name))) !== version
      )
        return undefined
    }
    return entry
  }

  /** Opens a log and brings its index up to date. Undefined while it is empty. */
  async open<Result>(
    file: LogFile,
    work: (log: OpenLog) => Promise<Result>,
    onProgress?: (bytes: number) => void,
  ): Promise<Result | undefined> {
    const { index } = this
    const source = sourceOf(file.path)
    const reader = index.budget.meter(await source.open())
    try {
      const log = await OpenLog.open(source, reader, {
        index,
        formats: this.config.formats,
        spillOver: MAX_READ_BYTES - RECORD_ROOM_BYTES,
      })
      if (!log) return undefined
      try {
        return await this.#workOn(log, file, work, onProgress)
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
    onProgress?: (bytes: number) => void,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        if (!log.isIndexed || !this.freshEntryOf(file)) await log.prepare(onProgress)
        return await work(log)
      } catch (error) {
        if (attempt === 3 || !(error instanceof IndexDamaged || error instanceof StaleIndex)) throw error
        if (error instanceof IndexDamaged) await log.recover(error)
      }
    }
  }
}

function versionAt(path: string): string {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    return stats?.isFile() ? stampOf(stats).version : ''
  } catch {
    return ''
  }
}
