import type { ByteReader } from '@verbatim/log-format'
import { type Disguises, type Needs, SHORT_SIGNATURE_BITS, SIGNATURE_BITS } from '@verbatim/matcher'
import { readPages, toPages } from './pages.js'
import { transpose } from './transpose.js'

/** The raw bytes that a signature was made from. The length is 0 if the text cannot be found by sifting bytes. */
export interface RawRange {
  readonly offset: number
  readonly length: number
  readonly disguises: Disguises
}

/** One signature, and what it stands for. A block with much text has several columns with one `seq`. */
export interface Column {
  readonly signature: Uint8Array
  /** The number of the block's first line, or of a text's slice. */
  readonly seq: number
  readonly raw: RawRange
  /** The block's place in the log, as JSON. A search reads it only if the column is a candidate. */
  readonly block: string
  /** The block's notes as JSON, or empty. A search reads them for every column, candidate or not. */
  readonly notes: string
}

/** The `seq`, raw range and notes of consecutive columns, counted from the first. A search wants few, so each is read on demand. */
export interface Heads {
  seqAt(at: number): number
  rawAt(at: number): RawRange
  notesAt(at: number): string
}

/** A column is a candidate if it meets every one of these. */
export type Clauses = readonly Needs[]

// A segment is immutable: a row of bits for each bit of a signature, then a table, then the columns' blocks,
// then their notes. The table has one more entry than there are columns, so that each also has an end.
const ENTRY_BYTES = 28
const SEQ = 0
const BLOCK = 4
const NOTES = 8
const RAW_LENGTH = 12
const DISGUISES = 16
const RAW_OFFSET = 20

/** A segment's name starts so if its signatures are the short ones of small logs. */
export const SHORT_PREFIX = 'short-'

function rowCountOf(segmentName: string): number {
  return segmentName.startsWith(SHORT_PREFIX) ? SHORT_SIGNATURE_BITS : SIGNATURE_BITS
}

const widthOf = (columns: number): number => Math.ceil(columns / 8)

export function encodeSegment(name: string, columns: readonly Column[]): Buffer {
  const width = widthOf(columns.length)
  const signatures = new Uint8Array(width * rowCountOf(name))
  const tableStart = signatures.length
  const blocksStart = tableStart + (columns.length + 1) * ENTRY_BYTES
  const lengthOf = (field: 'block' | 'notes'): number =>
    columns.reduce((sum, column) => sum + Buffer.byteLength(column[field]), 0)
  let blockAt = blocksStart
  let notesAt = blocksStart + lengthOf('block')
  const bytes = Buffer.alloc(notesAt + lengthOf('notes'))
  for (let index = 0; index <= columns.length; index++) {
    const entry = tableStart + index * ENTRY_BYTES
    bytes.writeUInt32LE(blockAt, entry + BLOCK)
    bytes.writeUInt32LE(notesAt, entry + NOTES)
    const column = columns[index]
    if (!column) break
    signatures.set(column.signature, index * column.signature.length)
    bytes.writeUInt32LE(column.seq, entry + SEQ)
    bytes.writeDoubleLE(column.raw.offset, entry + RAW_OFFSET)
    bytes.writeUInt32LE(column.raw.length, entry + RAW_LENGTH)
    bytes.writeUInt32LE(column.raw.disguises, entry + DISGUISES)
    blockAt += bytes.write(column.block, blockAt)
    notesAt += bytes.write(column.notes, notesAt)
  }
  transpose(signatures, width * 8, new Uint8Array(bytes.buffer, bytes.byteOffset, tableStart))
  return toPages(name, bytes)
}

export class Segment {
  readonly #width: number
  readonly #rowCount: number
  readonly #rows = new Map<number, Buffer>()
  readonly #candidates = new WeakMap<Clauses, Uint8Array>()
  #allHeads: Heads | undefined

  constructor(
    readonly name: string,
    readonly columns: number,
    readonly reader: ByteReader,
  ) {
    this.#width = widthOf(columns)
    this.#rowCount = rowCountOf(name)
  }

  /** A bit for each column. It stops reading rows for an alternative as soon as no column is left. */
  async candidates(clauses: Clauses): Promise<Uint8Array> {
    let found = this.#candidates.get(clauses)
    if (found) return found
    const width = this.#width
    found = new Uint8Array(width).fill(0xff)
    for (const needs of clauses) {
      const met = new Uint8Array(width)
      for (const bits of needs) {
        const left: Uint8Array = found.slice()
        for (const bit of bits) {
          const row = bit % this.#rowCount
          if (!intersect(left, this.#rows.get(row) ?? (await this.#row(row)))) break
        }
        for (let at = 0; at < width; at++) (met[at] as number) |= left[at] as number
      }
      found = met
      if (!found.some(Boolean)) break
    }
    this.#candidates.set(clauses, found)
    return found
  }

  knownCandidates(clauses: Clauses): Uint8Array | undefined {
    return this.#candidates.get(clauses)
  }

  /** For a caller that will want the heads of many runs. They are read once. */
  async allHeads(): Promise<Heads> {
    this.#allHeads ??= await this.heads(0, this.columns)
    return this.#allHeads
  }

  async heads(first: number, count: number): Promise<Heads> {
    const table = await this.#table(first, count)
    const view = new DataView(table.buffer, table.byteOffset, table.length)
    return {
      seqAt: (at) => view.getUint32(at * ENTRY_BYTES + SEQ, true),
      rawAt: (at) => ({
        offset: view.getFloat64(at * ENTRY_BYTES + RAW_OFFSET, true),
        length: view.getUint32(at * ENTRY_BYTES + RAW_LENGTH, true),
        disguises: view.getUint32(at * ENTRY_BYTES + DISGUISES, true),
      }),
      notesAt: await this.#texts(table, NOTES),
    }
  }

  async block(column: number): Promise<string> {
    return (await this.#texts(await this.#table(column, 1), BLOCK))(0)
  }

  /** All the columns, as they were given to `encodeSegment`, for merging. */
  async unpack(): Promise<Column[]> {
    const rows = await this.#read(0, this.#width * this.#rowCount)
    const signatures = new Uint8Array(rows.length)
    transpose(new Uint8Array(rows.buffer, rows.byteOffset, rows.length), this.#rowCount, signatures)
    const blockAt = await this.#texts(await this.#table(0, this.columns), BLOCK)
    const { seqAt, rawAt, notesAt } = await this.heads(0, this.columns)
    const signatureBytes = this.#rowCount / 8
    return Array.from({ length: this.columns }, (_, index) => ({
      seq: seqAt(index),
      raw: rawAt(index),
      notes: notesAt(index),
      block: blockAt(index),
      signature: signatures.subarray(index * signatureBytes, (index + 1) * signatureBytes),
    }))
  }

  async #row(number: number): Promise<Buffer> {
    const row = await this.#read(number * this.#width, this.#width)
    this.#rows.set(number, row)
    return row
  }

  #table(first: number, count: number): Promise<Buffer> {
    return this.#read(this.#width * this.#rowCount + first * ENTRY_BYTES, (count + 1) * ENTRY_BYTES)
  }

  async #texts(table: Buffer, field: number): Promise<(at: number) => string> {
    const view = new DataView(table.buffer, table.byteOffset, table.length)
    const startOf = (at: number): number => view.getUint32(at * ENTRY_BYTES + field, true)
    const base = startOf(0)
    const bytes = await this.#read(base, startOf(table.length / ENTRY_BYTES - 1) - base)
    return (at) =>
      startOf(at) === startOf(at + 1)
        ? ''
        : bytes.toString('utf8', startOf(at) - base, startOf(at + 1) - base)
  }

  #read(offset: number, length: number): Promise<Buffer> {
    return readPages(this.name, this.reader, offset, length)
  }
}

/** Keeps in `bits` those that `row` has too, and says whether any is left. */
function intersect(bits: Uint8Array, row: Uint8Array): boolean {
  let any = 0
  for (let at = 0; at < bits.length; at++) {
    ;(bits[at] as number) &= row[at] as number
    any |= bits[at] as number
  }
  return any !== 0
}

export function hasBitIn(bits: Uint8Array, start: number, end: number): boolean {
  return firstBitIn(bits, start, end) < end
}

/** `end` if there is none. Most bytes are empty, and are passed whole. */
export function firstBitIn(bits: Uint8Array, start: number, end: number): number {
  for (let at = start; at < end; at = (at | 7) + 1) {
    const rest = (bits[at >> 3] as number) >> (at & 7)
    if (rest !== 0) return Math.min(end, at + 31 - Math.clz32(rest & -rest))
  }
  return end
}
