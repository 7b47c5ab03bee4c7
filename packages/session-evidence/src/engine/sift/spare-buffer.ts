import type { ByteReader } from '@verbatim/log-format'

/** Small enough to stay in the processor's cache while each needle is looked for. */
export const SPARE_BYTES = 256 * 1024
const LONGEST_LINE_BYTES = 16 * 1024 * 1024
const LINE_FEED = 0x0a

/** Some whole lines, or at a log's end an unfinished one. `bytes` are absent for a line that is too long to hold. */
export interface Lines {
  readonly offset: number
  readonly bytes?: Buffer
}

/**
 * Reads into one buffer again and again, which is twice as fast as reading into new ones. The bytes of a read last only
 * until the next.
 */
export class SpareBuffer {
  #buffer: Buffer | undefined

  read(reader: ByteReader, offset: number, length: number): Promise<Buffer> {
    this.#buffer ??= Buffer.allocUnsafeSlow(SPARE_BYTES)
    return reader.read(offset, length, length <= SPARE_BYTES ? this.#buffer : undefined)
  }

  /** The lines that start between two offsets, a few at a time. */
  async *linesOf(reader: ByteReader, start: number, end: number): AsyncGenerator<Lines> {
    const { size } = reader.stamp
    // The byte before the range tells whether a line starts with it.
    let isAtLine = start === 0
    let offset = isAtLine ? 0 : start - 1
    let length = SPARE_BYTES
    while (offset < end) {
      const bytes = await this.read(reader, offset, Math.min(length, size - offset))
      const first = isAtLine ? 0 : bytes.indexOf(LINE_FEED) + 1
      if (!isAtLine && first === 0) {
        offset += bytes.length
        continue
      }
      const isLast = offset + bytes.length === size
      const afterRange = bytes.indexOf(LINE_FEED, end - 1 - offset) + 1
      const last = afterRange || (isLast ? bytes.length : bytes.lastIndexOf(LINE_FEED) + 1)
      const isTooLong = last === 0 && length >= LONGEST_LINE_BYTES
      if (isTooLong) yield { offset }
      else if (last > first) yield { offset: offset + first, bytes: bytes.subarray(first, last) }
      isAtLine = !isTooLong
      offset += isTooLong ? bytes.length : last
      length = last === 0 && !isTooLong ? 4 * length : SPARE_BYTES
    }
  }
}
