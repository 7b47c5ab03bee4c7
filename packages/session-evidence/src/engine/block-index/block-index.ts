import type { Budget } from '../budget.js'
import { allRunsOf, blobsOf, endOf, type LogEntry, type LogSummary, ownersIn, type Run } from './entry.js'
import { Manifest } from './manifest.js'
import { IndexDamaged } from './pages.js'
import { PendingSegment, SEGMENT_COLUMNS } from './pending-segment.js'
import { type Clauses, type Column, hasBitIn, Segment } from './segment.js'
import type { Blob, IndexStore } from './store.js'
import { MANIFEST_NAME, type ManifestCache, StoredManifest } from './stored-manifest.js'

const ALWAYS_MERGED_COLUMNS = 16
/** A blob that no manifest names may be another process's, about to be named. */
const ORPHAN_AGE_MS = 60 * 60 * 1000

/** Logs that were indexed elsewhere, such as on another thread, into the same store. */
export interface IndexChanges {
  readonly segments: Manifest['segments']
  readonly logs: readonly (readonly [name: string, entry: LogEntry | undefined])[]
}

/**
 * The index of one log or of many: immutable segments under a manifest that is swapped whole. There is no
 * lock. Writers that race may lose each other's work, and whoever then misses a segment indexes its logs again.
 */
export class BlockIndex {
  #manifest = new Manifest()
  #loadedVersion: string | undefined
  readonly #changed = new Set<string>()
  /** Segments that the stored manifest does not name yet. */
  readonly #unsaved = new Set<string>()
  /** Spills of entries that were replaced or dropped. They hold text, so those that no entry names go at the next save. */
  readonly #releasedSpills = new Set<string>()
  readonly #open = new Map<string, Segment>()
  readonly #pending = [new PendingSegment('full'), new PendingSegment('short')]
  /** The size of a manifest that is too large for the budget. The index then starts empty, and saves nothing. */
  unaffordableBytes: number | undefined

  constructor(
    readonly store: IndexStore,
    readonly budget: Budget,
    private readonly cache: ManifestCache = {},
  ) {}

  get logs(): Pick<Manifest, 'segments' | 'names' | 'summary' | 'entry'> {
    return this.#manifest
  }

  /** Of the stored manifest, as it was last read or written here. Undefined if there was none. */
  get storedVersion(): string | undefined {
    return this.#loadedVersion
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0
  }

  /** Records that an entry is new, has been changed in place, or is gone. */
  set(name: string, entry: LogEntry | undefined): void {
    // An entry that is changed in place keeps its spills, and indexing sets one for every block.
    const previous = this.#manifest.entry(name)
    if (previous !== entry) for (const spill of previous?.spills ?? []) this.#releasedSpills.add(spill)
    if (this.#manifest.set(name, entry)) this.#changed.add(name)
  }

  /** Takes in the stored manifest if it is newer, keeping the changes made here. Says whether it was. */
  async refresh(): Promise<boolean> {
    const blob = await this.#openBlob(MANIFEST_NAME)
    try {
      if (blob?.stamp.version === this.#loadedVersion) return false
      const stored = await this.#manifestIn(blob)
      if (!stored) return false
      const mine = this.excerpt([...this.#changed])
      const unsaved = Object.entries(mine.segments).filter(([name]) => this.#unsaved.has(name))
      const news = mine.logs.filter(([name, entry]) => !isHeadOf(entry, stored.summary(name)))
      this.#manifest = new Manifest(stored)
      this.#loadedVersion = blob?.stamp.version
      this.#changed.clear()
      this.adopt({ logs: news, segments: Object.fromEntries(unsaved) })
      return true
    } finally {
      await blob?.close()
    }
  }

  /** Undefined if the manifest is not in the cache, and reading it would take over a quarter of the budget. */
  async #manifestIn(blob: Blob | undefined): Promise<StoredManifest | undefined> {
    this.unaffordableBytes = undefined
    if (!blob) return StoredManifest.EMPTY
    const { version, size } = blob.stamp
    if (this.cache.latest?.version === version) return this.cache.latest.manifest
    if (!blob.isInMemory && size > this.budget.left / 4) {
      this.unaffordableBytes = size
      return undefined
    }
    const manifest = StoredManifest.decode(await blob.read(0, size))
    this.cache.latest = { version, manifest }
    return manifest
  }

  /** Gives up all that was indexed here, for the index that keeps the manifest to adopt. */
  async handOver(): Promise<IndexChanges> {
    await this.seal()
    const changes = this.excerpt([...this.#changed])
    await this.close()
    this.#manifest = new Manifest()
    this.#changed.clear()
    return changes
  }

  /** What another index over the same store needs in order to work on these logs. Seal first. */
  excerpt(names: readonly string[]): IndexChanges {
    const summaries = names.flatMap((name) => this.logs.summary(name) ?? [])
    const used = new Set(summaries.flatMap(blobsOf))
    const segments = [...used].flatMap((name) => {
      const columns = this.#manifest.segments[name]
      return columns === undefined ? [] : [[name, columns] as const]
    })
    return {
      logs: names.map((name) => [name, this.logs.entry(name)]),
      segments: Object.fromEntries(segments),
    }
  }

  adopt({ segments, logs }: IndexChanges): void {
    Object.assign(this.#manifest.segments, segments)
    for (const name of Object.keys(segments)) this.#unsaved.add(name)
    const isThere = ({ segment }: Run): boolean => segment in this.#manifest.segments
    for (const [name, entry] of logs) {
      if (!entry || ownersIn(entry).every(({ runs }) => runs.every(isThere))) this.set(name, entry)
    }
  }

  /** Uses the entries of another index over the same store, in place of any here. That one saves them. */
  borrow({ segments, logs }: IndexChanges): void {
    Object.assign(this.#manifest.segments, segments)
    for (const [name, entry] of logs) {
      this.#manifest.set(name, structuredClone(entry))
      this.#changed.delete(name)
    }
  }

  /** Appends the columns of one block or slice to `runs`. */
  async add(runs: Run[], columns: readonly Column[]): Promise<void> {
    const pending = this.#pending.find((each) => each.takes(columns[0] as Column)) as PendingSegment
    if (pending.columns.length + columns.length > SEGMENT_COLUMNS) await pending.seal(this.store)
    pending.add(runs, columns)
    this.#unsaved.add(pending.name)
    this.#manifest.segments[pending.name] = pending.columns.length
  }

  /** Writes the pending columns as segments. */
  async seal(): Promise<void> {
    for (const pending of this.#pending) await pending.seal(this.store)
  }

  /** @throws {IndexDamaged} */
  async segment(name: string): Promise<Segment> {
    let segment = this.#open.get(name)
    if (segment) return segment
    await this.#pending.find((pending) => pending.name === name)?.seal(this.store)
    const columns = this.#manifest.segments[name]
    const blob = columns === undefined ? undefined : await this.#openBlob(name)
    if (!blob || columns === undefined) throw new IndexDamaged(name)
    segment = new Segment(name, columns, blob)
    this.#open.set(name, segment)
    return segment
  }

  async hasCandidateIn(runs: readonly Run[], clauses: Clauses): Promise<boolean> {
    for (const run of runs) {
      const segment = await this.segment(run.segment)
      if (hasBitIn(await segment.candidates(clauses), run.firstColumn, endOf(run))) return true
    }
    return false
  }

  /** True if rows that have been read already show no candidate. It spares thousands of logs an `await` each. */
  isRuledOut(runs: readonly Run[], clauses: Clauses): boolean {
    return runs.every((run) => {
      const bits = this.#open.get(run.segment)?.knownCandidates(clauses)
      return bits !== undefined && !hasBitIn(bits, run.firstColumn, endOf(run))
    })
  }

  /** After damage: another process may have merged the blob away. If not, the logs that need it are dropped. */
  async recover({ blob }: IndexDamaged): Promise<void> {
    await this.close()
    await this.refresh()
    for (const [name, summary] of this.#summaries())
      if (blobsOf(summary).includes(blob)) this.set(name, undefined)
  }

  /** Saves what has changed, first merging small segments as far as the budget allows. */
  async commit(): Promise<void> {
    if (this.#changed.size === 0) return
    await this.refresh()
    if (this.unaffordableBytes !== undefined) return
    for (const pending of this.#pending) await this.#merge(pending)
    await this.#save(ORPHAN_AGE_MS)
  }

  /**
   * Drops these logs, and leaves nothing in the store but what the others need: a segment with any column that
   * is not in use is written again without it, and every other blob goes, even one that is still being written.
   */
  async purge(isErased: (summary: LogSummary, name: string) => boolean): Promise<void> {
    await this.refresh()
    await this.seal()
    for (const [name, summary] of this.#summaries()) if (isErased(summary, name)) this.set(name, undefined)
    for (const [name, count] of this.#columnsInUse()) {
      if (count === this.#manifest.segments[name]) continue
      const columns = await this.#unpack(name)
      if (columns) await this.#move(new Map([[name, columns]]))
      else await this.recover(new IndexDamaged(name))
    }
    await this.#save(-Infinity)
  }

  async #save(orphanAgeMs: number): Promise<void> {
    await this.seal()
    const { segments } = this.#manifest
    const live = new Set([MANIFEST_NAME, ...this.#summaries().flatMap(([, summary]) => blobsOf(summary))])
    const dead = new Set(Object.keys(segments).filter((name) => !live.has(name)))
    for (const name of dead) delete segments[name]
    const manifest = this.#manifest.toStored()
    await this.store.put(MANIFEST_NAME, manifest.bytes)
    const saved = await this.store.open(MANIFEST_NAME)
    this.#loadedVersion = saved?.stamp.version
    await saved?.close()
    this.cache.latest = { version: this.#loadedVersion, manifest }
    // This lets go of the parsed entries, so one that is still in use must be asked for again.
    this.#manifest = new Manifest(manifest)
    this.#changed.clear()
    this.#unsaved.clear()
    await this.close()
    const released = new Set([...dead, ...this.#releasedSpills])
    this.#releasedSpills.clear()
    await this.store.sweep((name, ageMs) => !live.has(name) && (released.has(name) || ageMs > orphanAgeMs))
  }

  /** Lets go of open segments. The index can still be used. */
  async close(): Promise<void> {
    for (const { reader } of this.#open.values()) await reader.close()
    this.#open.clear()
  }

  /** Joins to the pending columns each segment that is at most twice their size, so that a column is rewritten log n times. */
  async #merge(pending: PendingSegment): Promise<void> {
    let total = pending.columns.length
    const merged = new Map<string, readonly Column[]>(total > 0 ? [[pending.name, pending.columns]] : [])
    const sizeWithoutMerging = merged.size
    const smallestFirst = [...this.#columnsInUse()].sort(([, count], [, otherCount]) => count - otherCount)
    for (const [name, count] of smallestFirst) {
      const isMostlyDead = 2 * count < (this.#manifest.segments[name] ?? 0)
      const isSmall = count <= Math.max(2 * total, ALWAYS_MERGED_COLUMNS)
      if (!pending.isLike(name)) continue
      if (merged.has(name) || total + count > SEGMENT_COLUMNS || !(isSmall || isMostlyDead)) continue
      const columns = await this.#unpack(name)
      if (!columns) continue
      merged.set(name, columns)
      total += count
    }
    if (merged.size === sizeWithoutMerging) return

    pending.columns = []
    await this.#move(merged)
  }

  #columnsInUse(): Map<string, number> {
    const used = new Map<string, number>()
    for (const [, summary] of this.#summaries())
      for (const { segment, columns } of allRunsOf(summary))
        used.set(segment, (used.get(segment) ?? 0) + columns)
    return used
  }

  /** Adds again the columns of these segments that are in use, which leaves the segments dead. */
  async #move(merged: ReadonlyMap<string, readonly Column[]>): Promise<void> {
    for (const [name, summary] of this.#summaries()) {
      if (!allRunsOf(summary).some(({ segment }) => merged.has(segment))) continue
      const entry = this.logs.entry(name) as LogEntry
      for (const { runs } of ownersIn(entry)) {
        for (const run of runs.splice(0)) {
          const columns = merged.get(run.segment)?.slice(run.firstColumn, endOf(run))
          if (columns) await this.add(runs, columns)
          else runs.push(run)
        }
      }
      this.set(name, entry)
    }
  }

  #summaries(): [name: string, summary: LogSummary][] {
    return this.logs.names().map((name) => [name, this.logs.summary(name) as LogSummary])
  }

  /** A segment's columns. Undefined if they cost more than is left, or are damaged, which the next search will find. */
  async #unpack(name: string): Promise<Column[] | undefined> {
    try {
      const segment = await this.segment(name)
      const blob: Blob = segment.reader
      return blob.isInMemory || 2 * blob.stamp.size <= this.budget.left ? await segment.unpack() : undefined
    } catch (error) {
      if (error instanceof IndexDamaged) return undefined
      throw error
    }
  }

  async #openBlob(name: string): Promise<Blob | undefined> {
    const blob = await this.store.open(name)
    return !blob || blob.isInMemory ? blob : this.budget.meter(blob)
  }
}

/** Whether an entry holds only the head of a log that another writer has indexed meanwhile. */
function isHeadOf(entry: LogEntry | undefined, stored: LogSummary | undefined): boolean {
  if (!entry || !stored || entry.runs.length > 0) return false
  return entry.stamp.version === stored.version && entry.formatVersion === stored.formatVersion
}
