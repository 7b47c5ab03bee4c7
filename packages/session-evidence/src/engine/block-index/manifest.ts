import { type LogEntry, type LogSummary, summaryOf } from './entry.js'
import { decodeEntry, encodeEntry } from './stored-entry.js'
import { type EncodedLog, StoredManifest } from './stored-manifest.js'

interface OwnRow {
  readonly entry: LogEntry
  /** Made from the entry when it is next asked for. */
  summary: LogSummary | undefined
}

/**
 * Which logs an index covers, and the segments that hold their columns: a stored manifest, with one operation's
 * changes on top. Other operations share the stored one, and never see those changes.
 */
export class Manifest {
  /** The number of columns in each segment. */
  readonly segments: Record<string, number>
  /** The entries that this operation has parsed or set. Null stands for a log that it dropped. */
  readonly #own = new Map<string, OwnRow | null>()

  constructor(private readonly stored = StoredManifest.EMPTY) {
    this.segments = { ...stored.segments }
  }

  names(): string[] {
    if (this.#own.size === 0) return this.stored.names()
    const all = new Set([...this.stored.names(), ...this.#own.keys()])
    return [...all].filter((name) => this.#own.get(name) !== null)
  }

  summary(name: string): LogSummary | undefined {
    const own = this.#own.get(name)
    if (own === undefined) return this.stored.summary(name)
    if (own === null) return undefined
    own.summary ??= summaryOf(own.entry)
    return own.summary
  }

  /** This operation's own copy, which it may change in place. */
  entry(name: string): LogEntry | undefined {
    if (this.#own.has(name)) return this.#own.get(name)?.entry
    const json = this.stored.entryJson(name)
    if (!json) return undefined
    const entry = decodeEntry(json)
    this.#own.set(name, { entry, summary: this.stored.summary(name) })
    return entry
  }

  /** Call it also after changing an entry in place. Says whether there was, or now is, such a log. */
  set(name: string, entry: LogEntry | undefined): boolean {
    const isChange = entry !== undefined || this.summary(name) !== undefined
    this.#own.set(name, entry ? { entry, summary: undefined } : null)
    return isChange
  }

  toStored(): StoredManifest {
    const logs = this.names().map((name): EncodedLog => {
      const own = this.#own.get(name)
      const entryJson = own ? encodeEntry(own.entry) : this.stored.entryJson(name)
      return { name, summary: this.summary(name) as LogSummary, entryJson: entryJson as Buffer }
    })
    return StoredManifest.encode({ ...this.segments }, logs)
  }
}
