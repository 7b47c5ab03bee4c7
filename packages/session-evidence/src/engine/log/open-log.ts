import { crc32 } from 'node:zlib'
import {
  type ByteReader,
  type DecodedLine,
  decodeSpan,
  edgesOf,
  type FoldState,
  LogError,
  type LogFormat,
  type LogHead,
  type LogSource,
  linesOf,
  lookPast,
  loseLine,
  MAX_LINE_BYTES,
  type Passing,
  readHead,
  SPAN_BYTES,
  type Span,
  SpanReader,
} from '@verbatim/log-format'
import type { BlockIndex } from '../block-index/block-index.js'
import type { Checkpoint, LogEntry, Run } from '../block-index/entry.js'
import { IndexDamaged } from '../block-index/pages.js'
import { CLOSING_BYTES, MAX_READ_BYTES, RECORD_ROOM_BYTES } from '../budget.js'
import { changeBetween } from '../change.js'
import { columnsOf, sideFilesOf, tally } from './columns.js'
import { emptyEntry, holdsFor, isSecondBest } from './entries.js'
import { editedBlock, editedSpill, noteGrowth } from './growth-check.js'
import type { LargeText } from './large-text.js'
import { LargeTexts } from './large-texts.js'
import type { Block, LoadedBlock, StoredLine } from './parts.js'
import { readSkeleton, spillName, writeSpill } from './spill.js'

/** A large budget reads this far ahead, which is faster. A small one would spend too much on bytes that go unused. */
const FAR_READ_BYTES = 8 * SPAN_BYTES
/** The least that a call reads besides a record. */
export const LEAST_ROOM_BYTES = 2 * CLOSING_BYTES

export interface OpenLogOptions {
  readonly index: BlockIndex
  readonly formats: readonly LogFormat[]
  /** Records larger than this are spilled as they are indexed, if the budget can read them. */
  readonly spillOver?: number
  /** Take the masked digest of each large text as it is indexed, for readers who cannot add that to the index. */
  readonly notesSecrets?: boolean
  /** Called after each step of indexing that a later operation need not repeat. It may throw, to end this one there. */
  readonly onStep?: () => void
}

/** How a walk deals with long lines. */
export interface Walker {
  /** Whether to read this record. If not, it is passed over and reported. */
  admits(seq: number, length: number): boolean
  passing?: Passing
}

/** A block is not what the index noted: the log was edited in the middle, and its entry has been dropped. */
export class StaleIndex extends Error {}

/** One log, open for one operation, with what the index knows of it. It turns bytes into blocks, and blocks into index. */
export class OpenLog {
  readonly texts: LargeTexts
  /** Lines that this operation added to the index. */
  indexedRecords = 0
  /** Whether it read anything that the index lacked. */
  hasWalked = false
  /** Whether it found the index damaged. */
  hasRecovered = false
  /** Whether the log was longer than when it was last indexed. */
  hasGrown = false
  /** Where it found that the log was edited after it was indexed. */
  editedAt: Pick<Checkpoint, 'seq' | 'offset'> | undefined
  #isExtended = false
  #knownSeq: number

  private constructor(
    readonly source: LogSource,
    readonly reader: ByteReader,
    readonly head: LogHead,
    public entry: LogEntry,
    private readonly options: OpenLogOptions,
  ) {
    this.#knownSeq = entry.counted
    this.texts = new LargeTexts(this, options.spillOver !== undefined)
  }

  /** Undefined for a log that has no record yet. The caller closes `reader`. */
  static async open(
    source: LogSource,
    reader: ByteReader,
    options: OpenLogOptions,
  ): Promise<OpenLog | undefined> {
    const { index, formats } = options
    const known = index.logs.entry(source.name)
    const format = formats.find(
      ({ name, version }) => name === known?.format && version === known.formatVersion,
    )
    if (
      known &&
      format &&
      !isSecondBest(known, index.budget.limit, options.spillOver) &&
      (await holdsFor(known, reader))
    ) {
      const log = new OpenLog(
        source,
        reader,
        { format, key: known.key, session: known.session },
        known,
        options,
      )
      await log.#catchUp()
      return log
    }
    index.set(source.name, undefined)
    const head = await readHead(reader, formats)
    return head && new OpenLog(source, reader, head, emptyEntry(head, reader), options)
  }

  get index(): BlockIndex {
    return this.options.index
  }

  get isIndexed(): boolean {
    return this.entry.end.offset === this.reader.stamp.size
  }

  /** Goes on with no index, after the index has dropped this log's entry or cannot be afforded. */
  startAfresh(): void {
    this.entry = emptyEntry(this.head, this.reader)
  }

  /** Goes on with whatever the index still has of this log. */
  async recover(damage: IndexDamaged): Promise<void> {
    this.hasRecovered = true
    await this.index.recover(damage)
    const entry = this.index.logs.entry(this.source.name)
    if (entry?.stamp.version === this.reader.stamp.version) this.entry = entry
    else this.startAfresh()
  }

  /** The blocks from `from` to the log's end. If that is where the index ends, they are added to it. */
  async *walk(
    from: Checkpoint,
    walker: Walker,
  ): AsyncGenerator<LoadedBlock & { readonly after: Checkpoint }> {
    const isExtending = from === this.entry.end
    const spans = new SpanReader(
      this.reader,
      from.offset,
      walker.passing,
      this.index.budget.limit > MAX_READ_BYTES ? FAR_READ_BYTES : undefined,
    )
    const state: FoldState = JSON.parse(from.state)
    for (let at = from; at.offset < this.reader.stamp.size; ) {
      this.hasWalked = true
      const span = (await spans.next().finally(() => (walker.passing = spans.passing))) as Span
      const isLong = span.length > 2 * SPAN_BYTES
      if (isLong)
        walker.passing = { offset: span.offset, reached: span.offset + span.length, isMeasured: true }
      const isRead = !isLong || (span.length <= MAX_LINE_BYTES && walker.admits(at.seq, span.length))
      let loaded = isRead ? await this.#decode(at, span, state) : this.passOver(at, span.length, state)
      const decoded = loaded.lines
      if (isRead && isExtending && span.length > (this.options.spillOver ?? Infinity))
        loaded = await this.#spill(loaded)
      at = {
        offset: at.offset + span.length,
        seq: at.seq + loaded.lines.length,
        state: JSON.stringify(state),
      }
      if (isExtending) await this.#extend(loaded, decoded, at)
      yield { ...loaded, after: at }
    }
  }

  /** After the log has grown, compares up to `allowance` of its older bytes with the index, and drops that if they differ. */
  async checkGrowth(allowance: number): Promise<void> {
    if (!this.entry.uncheckedBytes && !this.entry.hasUncheckedSpills) return
    try {
      const spilledBytes = this.entry.spilledRecords?.reduce((sum, { length }) => sum + length, 0) ?? 0
      const checksSpills = this.options.spillOver !== undefined && spilledBytes <= allowance
      const edited =
        (await editedBlock(this, allowance)) ?? (checksSpills ? await editedSpill(this) : undefined)
      if (edited) this.#dropEntry(edited)
      else this.noteChange()
    } catch (error) {
      if (!(error instanceof IndexDamaged)) throw error
      await this.recover(error)
    }
  }

  /** Indexes the rest of the log, its side files and its spills. If it is interrupted, the next one goes on from there. */
  async prepare(onProgress?: (indexedBytes: number) => void): Promise<void> {
    await this.checkGrowth(this.index.budget.left / 4)
    for await (const { block, lines, after } of this.#walkRest()) {
      for (const part of block.spill ? (lines[0] as StoredLine).parts : [])
        await this.#indexWhole(await this.texts.inSpill(part, block))
      onProgress?.(after.offset)
    }
    for (const sideFile of sideFilesOf(this.entry)) {
      // A side file that fails its hashes stays unindexed, so that every search reads it and reports it.
      await this.#indexWhole(await this.texts.inSideFile(sideFile)).catch(unless(LogError))
    }
  }

  /** Measuring a long line may take several budgets, so how far that has come is kept in the entry. */
  async *#walkRest(): AsyncGenerator<LoadedBlock & { readonly after: Checkpoint }> {
    const { entry } = this
    const walker: Walker = {
      admits: (_seq, length) => this.index.budget.affords(length),
      passing: entry.passing,
    }
    try {
      yield* this.walk(entry.end, walker)
    } finally {
      const passing = walker.passing?.offset === entry.end.offset ? walker.passing : undefined
      const hasAdvanced = passing !== undefined && passing.reached !== entry.passing?.reached
      entry.passing = passing
      if (hasAdvanced && entry.runs.length > 0) this.noteStep()
    }
  }

  /** The indexed blocks that hold the lines from `first` to `last`, in order. Past the end, the last block stands in. */
  async *blocks(first: number, last = first): AsyncGenerator<Block> {
    const { runs } = this.entry
    const firstRun = runs.findLastIndex((run) => run[3] <= first)
    for (const run of firstRun < 0 ? [] : runs.slice(firstRun)) {
      if (run[3] > last) return
      const seqs = await this.#seqsOf(run)
      for (const [at, start] of seqs.entries()) {
        // A block with much text has several columns, and its last one stands for it.
        const nextStart = seqs[at + 1] ?? Infinity
        if (start <= last && first < nextStart && start !== nextStart)
          yield await this.blockAt(run[0], run[1] + at)
      }
    }
  }

  async blockAt(segment: string, column: number): Promise<Block> {
    return JSON.parse(await (await this.index.segment(segment)).block(column))
  }

  /** Reads a block that the index proposed. @throws {StaleIndex} */
  async load(block: Block, bytes?: Buffer): Promise<LoadedBlock> {
    const { at, length, spill } = block
    if (spill) return { block, lines: [await readSkeleton(this.index, spill)] }
    const loaded = await this.#decode(at, { offset: at.offset, length, bytes }, JSON.parse(at.state))
    if (loaded.block.checksum === block.checksum) return loaded
    this.#dropEntry(at)
    throw new StaleIndex()
  }

  /**
   * Decodes a spilled record from the log again, and writes its spill anew. Only for an unbounded operation.
   * @returns False, and the log's entry is dropped, if the record is not what was spilled.
   */
  async spillAgain({ at, length, spill }: Block): Promise<boolean> {
    const { lines } = await this.#decode(at, { offset: at.offset, length }, JSON.parse(at.state))
    const written = await writeSpill(this.index, lines[0] as DecodedLine, spill?.edges ?? 0)
    if (written.manifestHash !== spill?.manifestHash) this.#dropEntry(at)
    return written.manifestHash === spill?.manifestHash
  }

  /** The block of a record that is not read. */
  passOver(at: Checkpoint, length: number, state: FoldState = JSON.parse(at.state)): LoadedBlock {
    const limit =
      length > MAX_LINE_BYTES
        ? 'the limit for a line is 64 MiB'
        : 'this call may not read that much. Raise maxReadBytes, or have the host call prepare()'
    const damage = loseLine(state, `it has ${length} bytes, and ${limit}`)
    const isOpen = at.offset + length === this.reader.stamp.size
    return {
      block: { at, length, lines: 1, isOpen },
      lines: [{ seq: at.seq, offset: at.offset, length: length - 1, records: [], parts: [], damage }],
    }
  }

  /**
   * Ends the operation: checks that the log did no more than grow, and makes the entry fit to be saved.
   * @returns Whether the log grew. @throws {LogError} `log_changed`
   */
  async settle(): Promise<boolean> {
    const change = changeBetween(this.reader.stamp, await this.reader.currentStamp())
    if (change === 'rewritten') {
      this.index.set(this.source.name, undefined)
      throw new LogError(
        'log_changed',
        `${this.source.name} was rewritten, moved or deleted while it was read. Search again.`,
      )
    }
    if (this.#isExtended)
      this.entry.edges = await this.index.budget.closing(() => edgesOf(this.reader, this.entry.end.offset))
    return change === 'grown'
  }

  async #indexWhole(text: LargeText | undefined): Promise<void> {
    try {
      await text?.indexAll()
      if (this.options.notesSecrets) await text?.maskedDigest()
    } finally {
      await text?.reader.close()
    }
  }

  #dropEntry({ seq, offset }: Pick<Checkpoint, 'seq' | 'offset'>): void {
    this.editedAt = { seq, offset }
    this.index.set(this.source.name, undefined)
    this.startAfresh()
  }

  /** Tells the index that the entry was changed in place. */
  noteChange(): void {
    // An entry with no block is not worth keeping, and must not replace one that this operation is doing without.
    if (this.entry.runs.length > 0) this.index.set(this.source.name, this.entry)
  }

  /** The same, after a step of indexing. */
  noteStep(): void {
    this.noteChange()
    this.options.onStep?.()
  }

  async #decode(at: Checkpoint, span: Span, state: FoldState): Promise<LoadedBlock> {
    const { format } = this.head
    const bytes = span.bytes ?? (await this.reader.read(span.offset, span.length))
    const framed = linesOf(bytes, at.offset, at.seq)
    const lines = decodeSpan(format, framed, await lookPast(this.reader, format, span), state)
    const isLast = at.offset + span.length === this.reader.stamp.size
    // In a chained log, the next line may yet disown the last.
    const isOpen =
      isLast && (span.length < SPAN_BYTES || !framed.at(-1)?.isFinished || format.disowns !== undefined)
    return {
      block: { at, length: span.length, lines: lines.length, checksum: crc32(bytes), isOpen },
      lines,
      bytes,
    }
  }

  async #spill({ block, lines }: LoadedBlock): Promise<LoadedBlock> {
    const line = lines[0] as StoredLine
    const spill = await writeSpill(this.index, line, await edgesOf(this.reader, line.length, line.offset))
    this.entry.spills = [...(this.entry.spills ?? []), spillName(spill)]
    const record = {
      seq: line.seq,
      offset: block.at.offset,
      length: block.length,
      checksum: block.checksum as number,
    }
    this.entry.spilledRecords = [...(this.entry.spilledRecords ?? []), record]
    return this.load({ ...block, checksum: undefined, spill })
  }

  async #extend(loaded: LoadedBlock, decoded: readonly StoredLine[], end: Checkpoint): Promise<void> {
    const { entry } = this
    const { length, checksum, spill } = loaded.block
    const columns = columnsOf(loaded)
    await this.index.add(entry.runs, columns)
    entry.end = end
    if (columns[0]?.notes) entry.hasNotes = true
    if (columns[0]?.notes === '"visit"') entry.needsVisit = true
    for (const line of decoded) {
      tally(entry, line)
      if (line.seq > this.#knownSeq && line.length > 1) this.indexedRecords++
    }
    if (checksum !== undefined && length > RECORD_ROOM_BYTES)
      entry.largest = Math.max(entry.largest ?? 0, length)
    if (checksum === undefined && !spill && length <= MAX_LINE_BYTES) {
      entry.retryAt = Math.min(
        entry.retryAt ?? Infinity,
        Math.max(length + LEAST_ROOM_BYTES, this.index.budget.limit + 1),
      )
    }
    this.#isExtended = true
    this.noteStep()
  }

  async #seqsOf([name, first, count]: Run): Promise<number[]> {
    const { seqAt } = await (await this.index.segment(name)).heads(first, count)
    return Array.from({ length: count }, (_, at) => seqAt(at))
  }

  async #catchUp(): Promise<void> {
    try {
      if (this.entry.stamp.version !== this.reader.stamp.version) await this.#reopenLastBlock()
    } catch (error) {
      if (!(error instanceof IndexDamaged)) throw error
      await this.recover(error)
    }
  }

  /** After an append, a short last block is indexed again with what follows, so that blocks stay full. */
  async #reopenLastBlock(): Promise<void> {
    const { entry } = this
    const run = entry.runs.at(-1) as Run

    const block = await this.blockAt(run[0], run[1] + run[2] - 1)
    const kept = block.isOpen ? (await this.#seqsOf(run)).indexOf(block.at.seq) : run[2]
    if (block.isOpen) entry.end = block.at
    if (kept > 0) run[2] = kept
    else entry.runs.pop()
    entry.spilledRecords &&= entry.spilledRecords.filter(({ offset }) => offset < entry.end.offset)
    entry.passing = undefined
    noteGrowth(entry)
    this.hasGrown = true
    entry.stamp = this.reader.stamp
    this.#isExtended = true
    this.index.set(this.source.name, entry.runs.length > 0 ? entry : undefined)
  }
}

function unless(expected: new (...args: never[]) => Error): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof expected)) throw error
  }
}
