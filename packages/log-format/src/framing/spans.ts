import type { ByteReader } from '../source/log-source.js'
import { LF } from './lines.js'

export const SPAN_BYTES = 64 * 1024
/** A longer line is passed over and reported. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024 + SPAN_BYTES
const READ_BYTES = 2 * SPAN_BYTES
const HOLD_BYTES = 8 * 1024 * 1024

/** Whole lines: between one and two times `SPAN_BYTES` of short ones where there are that many, or one long one. */
export interface Span {
  readonly offset: number
  readonly length: number
  /** Absent for a line that was measured and not kept. */
  readonly bytes?: Buffer
}

/** How far the search for the end of the long line at `offset` has come. */
export interface Passing {
  readonly offset: number
  readonly reached: number
  readonly isMeasured: boolean
}

/** Cuts a log into spans, reading each byte once and holding at most 8 MiB. */
export class SpanReader {
  #ahead: Buffer = Buffer.alloc(0)
  /** The progress through a long line. If a read throws, a later `SpanReader` can go on from there. */
  passing: Passing | undefined

  constructor(
    private readonly reader: ByteReader,
    public offset = 0,
    passing?: Passing,
    /** Reading far ahead is faster, but spends a budget on bytes that may not be wanted. */
    private readonly readAhead = READ_BYTES,
  ) {
    this.passing = passing?.offset === offset ? passing : undefined
  }

  async next(): Promise<Span | undefined> {
    if (this.passing) return this.#longLine()
    if (this.#ahead.length < READ_BYTES) {
      const more = await this.#read(this.offset + this.#ahead.length, this.readAhead - this.#ahead.length)
      this.#ahead = Buffer.concat([this.#ahead, more])
    }
    const ahead = this.#ahead.subarray(0, READ_BYTES)
    if (ahead.length === 0) return undefined
    const after = ahead.indexOf(LF, SPAN_BYTES - 1) + 1
    const isLast = ahead.length < READ_BYTES
    const length = after || (isLast ? ahead.length : ahead.lastIndexOf(LF) + 1)
    if (length === 0) return this.#longLine()
    this.#ahead = this.#ahead.subarray(length)
    return this.#take(length, ahead.subarray(0, length))
  }

  async #longLine(): Promise<Span> {
    const { offset } = this
    let held: Buffer[] | undefined = this.passing ? undefined : []
    this.passing ??= { offset, reached: offset, isMeasured: false }
    while (!this.passing.isMeasured) {
      const chunk: Buffer =
        this.#ahead.length > 0 ? this.#ahead : await this.#read(this.passing.reached, this.readAhead)
      const after = chunk.indexOf(LF) + 1
      const reached: number = this.passing.reached + (after || chunk.length)
      this.#ahead = chunk.subarray(after || chunk.length)
      held?.push(chunk)
      if (reached - offset > HOLD_BYTES) held = undefined
      this.passing = { offset, reached, isMeasured: after > 0 || reached >= this.reader.stamp.size }
    }
    const length = this.passing.reached - offset
    this.passing = undefined
    return this.#take(length, held && Buffer.concat(held, length))
  }

  #read(offset: number, length: number): Promise<Buffer> {
    return this.reader.read(offset, Math.max(0, Math.min(length, this.reader.stamp.size - offset)))
  }

  #take(length: number, bytes: Buffer | undefined): Span {
    this.offset += length
    return { offset: this.offset - length, length, bytes }
  }
}
