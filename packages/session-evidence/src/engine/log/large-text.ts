import { createHash } from 'node:crypto'
import { type ByteReader, CHUNK_BYTES } from '@verbatim/log-format'
import { disguisesIn, type Hit, SignatureWriter } from '@verbatim/matcher'
import type { BlockIndex } from '../block-index/block-index.js'
import type { MaskedDigest, TextEntry } from '../block-index/entry.js'
import { type Clauses, hasBitIn } from '../block-index/segment.js'
import { maskedDigestOfReader } from './masked-digest.js'
import { Ruler, readWindow } from './utf8.js'

/** A slice owns the hits that start in it. */
export const SLICE_BYTES = CHUNK_BYTES
/** Read on each side of a slice, so that a hit and its excerpt are as they would be in the whole text. */
export const MARGIN_BYTES = 8 * 1024

export interface Window {
  readonly text: string
  /** The byte of the whole text at which this window starts. */
  readonly offset: number
  /** The range of `text` that is to be searched, if the rest is only context. */
  readonly searched?: Hit
  /** Those of the large text that this window is on, for a caller that masks it. */
  readonly namedRanges?: readonly Hit[]
}

/** A part's text that is too large to hold: a side file, or a range of a spill. It is read and indexed in slices. */
export class LargeText {
  readonly slices: number
  readonly isSideFile: boolean

  constructor(
    readonly reader: ByteReader,
    readonly entry: TextEntry,
    private readonly index: BlockIndex,
    private readonly onLearned: () => void,
    /** The byte ranges of the credentials that the text alone does not show. */
    readonly namedRanges?: readonly Hit[],
  ) {
    this.isSideFile = entry.name !== undefined
    this.slices = Math.max(1, Math.ceil(reader.stamp.size / SLICE_BYTES))
  }

  /** Whether the entry has all that a ref needs, so that making one reads nothing. */
  get isHashed(): boolean {
    const { maskedDigest, isWhole = false } = this.entry
    return maskedDigest === null ? isWhole : maskedDigest !== undefined
  }

  /** The slices from `first` on that may have a hit: those that the index proposes, and then those that it lacks. */
  async *candidates(clauses: Clauses, first: number): AsyncGenerator<number> {
    const { runs, slices: indexed } = this.entry
    // Indexing a slice changes the runs, and the caller may do that between two candidates.
    for (const run of structuredClone(runs)) {
      const { firstColumn, columns, seq } = run
      if (seq + columns <= first || !(await this.index.hasCandidateIn([run], clauses))) continue
      const segment = await this.index.segment(run.segment)
      const bits = await segment.candidates(clauses)
      const { seqAt } = await segment.heads(firstColumn, columns)
      const proposed = new Set<number>()
      for (let at = 0; at < columns; at++) {
        const column = firstColumn + at
        if (seqAt(at) >= first && hasBitIn(bits, column, column + 1)) proposed.add(seqAt(at))
      }
      yield* proposed
    }
    for (let slice = Math.max(first, indexed); slice < this.slices; slice++) yield slice
  }

  async hasCandidate(clauses: Clauses): Promise<boolean> {
    return !this.entry.isWhole || this.index.hasCandidateIn(this.entry.runs, clauses)
  }

  /**
   * Reads a slice with its margins, and indexes it if it is the next one that the index lacks.
   * @param contextBytes How much to read beyond each margin, for a caller that masks the text.
   */
  async window(slice: number, contextBytes = 0): Promise<Window> {
    const start = slice * SLICE_BYTES
    const end = start + SLICE_BYTES
    if (contextBytes > 0) {
      if (slice === this.entry.slices) await this.window(slice)
      const reach = MARGIN_BYTES + contextBytes
      const { text, offset } = await readWindow(this.reader, start - reach, end + reach)
      const ruler = new Ruler(text, offset)
      const searched = { start: ruler.unitAt(start - MARGIN_BYTES), end: ruler.unitAt(end + MARGIN_BYTES) }
      return { text, offset, searched, namedRanges: this.namedRanges }
    }
    const { text, offset, bytes } = await readWindow(this.reader, start - MARGIN_BYTES, end + MARGIN_BYTES)
    if (slice === this.entry.slices) {
      const writer = new SignatureWriter()
      writer.add(offset > 0 ? text.slice(MARGIN_BYTES / 4) : text)
      const raw = { offset, length: bytes.length, disguises: disguisesIn(bytes) }
      await this.index.add(
        this.entry.runs,
        writer.finish().map((signature) => ({ signature, seq: slice, raw, block: '', notes: '' })),
      )
      this.entry.digest = extendDigest(this.entry.digest, bytes.subarray(start - offset, end - offset))
      this.entry.slices++
      this.entry.isWhole = this.entry.slices === this.slices
      this.onLearned()
    }
    return { text, offset }
  }

  async indexAll(): Promise<void> {
    while (!this.entry.isWhole) await this.window(this.entry.slices)
  }

  /**
   * Undefined if the text holds no credential. It takes a whole read, so the entry keeps the answer, and until then how
   * far the read has come. A call that runs out of budget leaves the rest to the next.
   */
  async maskedDigest(): Promise<MaskedDigest | undefined> {
    const { entry } = this
    if (entry.maskedDigest !== undefined) return entry.maskedDigest ?? undefined
    const digest = await maskedDigestOfReader(this, entry.maskedProgress, (progress) => {
      entry.maskedProgress = progress
      this.onLearned()
    })
    entry.maskedDigest = digest ?? null
    entry.maskedProgress = undefined
    this.onLearned()
    return digest
  }
}

function extendDigest(digest: string, slice: Buffer): string {
  return createHash('sha256').update(digest).update(slice).digest('hex').slice(0, 16)
}

/** A hash of a text that is the same whether it is held whole or read in slices. Refs store it, so it never changes. */
export function digestOf(bytes: Buffer): string {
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
