import { createHash } from 'node:crypto'
import { type ByteReader, CHUNK_BYTES } from '@verbatim/log-format'
import { SignatureWriter } from '@verbatim/matcher'
import type { BlockIndex } from '../block-index/block-index.js'
import type { Run, TextEntry } from '../block-index/entry.js'
import { type Clauses, hasBitIn } from '../block-index/segment.js'
import { decodeBytes } from './utf8.js'

/** A slice owns the hits that start in it. */
export const SLICE_BYTES = CHUNK_BYTES
/** Read on each side of a slice, so that a hit and its excerpt are as they would be in the whole text. */
const MARGIN_BYTES = 8 * 1024

export interface Window {
  readonly text: string
  /** Of its start. */
  readonly offset: number
}

/** A part's text that is too large to hold: a side file, or a range of a spill. It is read and indexed in slices. */
export class LargeText {
  readonly slices: number
  readonly isSideFile: boolean

  constructor(
    readonly reader: ByteReader,

    readonly entry: TextEntry,
    private readonly index: BlockIndex,
    private readonly onIndexed: () => void,
  ) {
    this.isSideFile = entry.name !== undefined
    this.slices = Math.max(1, Math.ceil(reader.stamp.size / SLICE_BYTES))
  }

  /** The slices from `first` on that may have a hit: those that the index proposes, and then those that it lacks. */
  async *candidates(clauses: Clauses, first: number): AsyncGenerator<number> {
    const { runs, slices: indexed } = this.entry
    for (const run of runs.map((each): Run => [...each])) {
      const [name, start, count, seq] = run
      if (seq + count <= first || !(await this.index.hasCandidateIn([run], clauses))) continue
      const segment = await this.index.segment(name)
      const bits = await segment.candidates(clauses)
      const { seqAt } = await segment.heads(start, count)
      const slices = Array.from({ length: count }, (_, at) =>
        hasBitIn(bits, start + at, start + at + 1) ? seqAt(at) : -1,
      )
      yield* new Set(slices.filter((slice) => slice >= first))
    }
    for (let slice = Math.max(first, indexed); slice < this.slices; slice++) yield slice
  }

  async hasCandidate(clauses: Clauses): Promise<boolean> {
    return !this.entry.isWhole || this.index.hasCandidateIn(this.entry.runs, clauses)
  }

  /** Reads a slice with its margins, and indexes it if it is the next one that the index lacks. */
  async window(slice: number): Promise<Window> {
    const start = slice * SLICE_BYTES
    const offset = Math.max(0, start - MARGIN_BYTES)
    const bytes = await this.reader.read(
      offset,
      Math.min(this.reader.stamp.size, start + SLICE_BYTES + MARGIN_BYTES) - offset,
    )
    const whole = wholeCharacters(bytes, offset > 0, offset + bytes.length < this.reader.stamp.size)
    const text = decodeBytes(whole)
    if (slice === this.entry.slices) {
      const writer = new SignatureWriter()
      writer.add(offset > 0 ? text.slice(MARGIN_BYTES / 4) : text)
      await this.index.add(
        this.entry.runs,
        writer.finish().map((signature) => ({ signature, seq: slice, block: '', notes: '' })),
      )
      this.entry.digest = extendDigest(
        this.entry.digest,
        bytes.subarray(start - offset, start - offset + SLICE_BYTES),
      )
      this.entry.isWhole = ++this.entry.slices === this.slices
      this.onIndexed()
    }
    return { text, offset: offset + whole.byteOffset - bytes.byteOffset }
  }

  async indexAll(): Promise<void> {
    while (!this.entry.isWhole) await this.window(this.entry.slices)
  }
}

/** Without the pieces of characters that the window's edges cut, which would force the slow way of decoding. */
function wholeCharacters(bytes: Buffer, isStartCut: boolean, isEndCut: boolean): Buffer {
  const continues = (at: number): boolean => ((bytes[at] as number) & 0xc0) === 0x80
  let start = 0
  let end = isEndCut ? bytes.length - 1 : bytes.length
  while (isStartCut && start < 3 && continues(start)) start++
  while (isEndCut && end > bytes.length - 4 && continues(end)) end--
  return bytes.subarray(start, end)
}

function extendDigest(digest: string, slice: Buffer): string {
  return createHash('sha256').update(digest).update(slice).digest('hex').slice(0, 16)
}

/** A hash of a text that is the same whether it is held whole or read in slices. Refs store it, so it never changes. */
export function digestOf(text: string): string {
  const bytes = Buffer.from(text)
  let digest = ''
  for (let start = 0; start === 0 || start < bytes.length; start += SLICE_BYTES) {
    digest = extendDigest(digest, bytes.subarray(start, start + SLICE_BYTES))
  }
  return digest
}

export async function digestOfReader(reader: ByteReader): Promise<string> {
  const { size } = reader.stamp
  let digest = ''
  for (let start = 0; start === 0 || start < size; start += SLICE_BYTES)
    digest = extendDigest(digest, await reader.read(start, Math.min(SLICE_BYTES, size - start)))
  return digest
}
