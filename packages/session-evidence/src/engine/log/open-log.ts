import { type ByteReader, type LogFormat, type LogHead, type LogSource, readHead } from '@verbatim/log-format'
import type { BlockIndex } from '../block-index/block-index.js'
import type { Checkpoint, LogEntry } from '../block-index/entry.js'
import type { IndexDamaged } from '../block-index/pages.js'
import { loadBlock } from './decoding.js'
import { emptyEntry } from './entries.js'
import { catchUp, settle, usableEntry } from './freshness.js'
import { indexedBlocks } from './indexed-blocks.js'
import { LargeTexts } from './large-texts.js'
import type { Block, LoadedBlock } from './parts.js'
import { prepare } from './prepare.js'
import { recover } from './recovery.js'
import { spillAgain } from './spilling.js'

export interface OpenLogOptions {
  readonly index: BlockIndex
  readonly formats: readonly LogFormat[]
  /** Records larger than this are spilled as they are indexed, if the budget can read them. */
  readonly spillOver?: number
  /** `prepare` also takes the masked digest of each large text, so that a ref to one costs a later reader nothing. */
  readonly notesSecrets?: boolean
  /** The same, but only of the texts that have more bytes than this. */
  readonly notesSecretsOver?: number
  /** Called after each step of indexing that a later operation need not repeat. It may throw, to end this one there. */
  readonly onStep?: () => void
}

/**
 * One log, open for one operation: its reader, its entry in the index, and what the operation has found so far.
 * The files beside this one do the work, and the methods here are the way in for other layers.
 */
export class OpenLog {
  readonly texts: LargeTexts
  /** The last line that the index had counted when the log was opened. */
  readonly knownSeq: number
  /** Lines that this operation added to the index. */
  indexedRecords = 0
  /** Whether this operation read anything that the index lacked. */
  hasWalked = false
  /** Whether this operation found the index damaged. */
  hasRecovered = false
  /** Whether the log was longer than when it was last indexed. */
  hasGrown = false
  /** Whether the entry's end has moved, so that its `edges` must be taken again. */
  hasNewEnd = false
  /** Where this operation found that the log was edited after it was indexed. */
  editedAt: Pick<Checkpoint, 'seq' | 'offset'> | undefined

  private constructor(
    readonly source: LogSource,
    readonly reader: ByteReader,
    readonly head: LogHead,
    public entry: LogEntry,
    readonly options: OpenLogOptions,
  ) {
    this.knownSeq = entry.counted
    this.texts = new LargeTexts(this)
  }

  /** Undefined for a log that has no record yet. The caller closes `reader`. */
  static async open(
    source: LogSource,
    reader: ByteReader,
    options: OpenLogOptions,
  ): Promise<OpenLog | undefined> {
    const known = await usableEntry(source.name, reader, options)
    if (known) {
      const log = new OpenLog(source, reader, known.head, known.entry, options)
      await catchUp(log)
      return log
    }
    options.index.set(source.name, undefined)
    const head = await readHead(reader, options.formats)
    return head && new OpenLog(source, reader, head, emptyEntry(head, reader), options)
  }

  get index(): BlockIndex {
    return this.options.index
  }

  get isIndexed(): boolean {
    return this.entry.end.offset === this.reader.stamp.size
  }

  /** Indexes the rest of the log, its side files and its spills. If it is interrupted, the next one goes on from there. */
  prepare(onProgress?: (indexedBytes: number) => void): Promise<void> {
    return prepare(this, onProgress)
  }

  /** The indexed blocks that hold the lines from `first` to `last`, in order. Past the end, the last block stands in. */
  blocks(first: number, last = first): AsyncGenerator<Block> {
    return indexedBlocks(this, first, last)
  }

  /** Reads a block that the index proposed. @throws {StaleIndex} */
  load(block: Block, bytes?: Buffer): Promise<LoadedBlock> {
    return loadBlock(this, block, bytes)
  }

  /**
   * Decodes a spilled record from the log again, and writes its spill anew. The budget must afford the record.
   * @returns False, and the log's entry is dropped, if the record is not what was spilled.
   */
  spillAgain(block: Block): Promise<boolean> {
    return spillAgain(this, block)
  }

  /** Goes on with whatever a damaged index still has of this log. */
  recover(damage: IndexDamaged): Promise<void> {
    return recover(this, damage)
  }

  /**
   * Ends the operation: checks that the log did no more than grow, and makes the entry fit to be saved.
   * @returns Whether the log grew. @throws {LogError} `log_changed`
   */
  settle(): Promise<boolean> {
    return settle(this)
  }

  /** Tells the index that the entry was changed in place. */
  noteChange(): void {
    // An entry with no block is not worth keeping, and must not replace one that this operation is doing without.
    if (this.entry.runs.length > 0) this.index.set(this.source.name, this.entry)
  }

  /** Tells the index, and then the caller's `onStep`, that a step of indexing has changed the entry. */
  noteStep(): void {
    this.noteChange()
    this.options.onStep?.()
  }
}
