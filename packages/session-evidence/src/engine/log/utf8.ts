import { isUtf8 } from 'node:buffer'
import type { ByteReader } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { EvidenceError } from '../../errors.js'

const VALID_RUN_OR_BYTE =
  /((?:[\xc2-\xdf][\x80-\xbf]|\xe0[\xa0-\xbf][\x80-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]{2}|\xed[\x80-\x9f][\x80-\xbf]|\xf0[\x90-\xbf][\x80-\xbf]{2}|[\xf1-\xf3][\x80-\xbf]{3}|\xf4[\x80-\x8f][\x80-\xbf]{2}){1,1024})|[\x80-\xff]/g

/**
 * Decodes bytes so that positions map back to them. A byte that is not part of a character becomes one lone
 * low surrogate, which `toWellFormed` later shows as U+FFFD.
 */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes
    .toString('latin1')
    .replace(VALID_RUN_OR_BYTE, (byte, valid: string | undefined) =>
      valid ? Buffer.from(valid, 'latin1').toString() : String.fromCharCode(0xdc00 + byte.charCodeAt(0)),
    )
}

/** A range of a reader, decoded, as far as the reader has it. `bytes` are those of `text`, and start at `offset`. */
export async function readWindow(
  reader: ByteReader,
  start: number,
  end: number,
): Promise<{ text: string; offset: number; bytes: Buffer }> {
  const { size } = reader.stamp
  const first = Math.max(0, start)
  const read = await reader.read(first, Math.min(size, end) - first)
  const bytes = wholeCharacters(read, first > 0, end < size)
  return { text: decodeBytes(bytes), offset: first + bytes.byteOffset - read.byteOffset, bytes }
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

/** Converts between UTF-16 positions in a text and byte offsets. It walks from the last answer, so a pass is linear. */
export class Ruler {
  #unit = 0

  constructor(
    private readonly text: string,
    private byte = 0,
  ) {}

  byteAt(unit: number): number {
    while (this.#unit < unit) this.#stepForward()
    while (this.#unit > unit) this.#stepBack()
    return this.byte
  }

  bytesOf(ranges: readonly Hit[]): Hit[] {
    return ranges.map(({ start, end }) => ({ start: this.byteAt(start), end: this.byteAt(end) }))
  }

  /** The first character that starts at or after `byte`. */
  unitAt(byte: number): number {
    while (this.#unit > 0 && this.byte > byte) this.#stepBack()
    while (this.#unit < this.text.length && (this.byte < byte || this.#widthAt(this.#unit) === 0)) {
      this.#stepForward()
    }
    return this.#unit
  }

  #stepForward(): void {
    this.byte += this.#widthAt(this.#unit)
    this.#unit++
  }

  #stepBack(): void {
    this.#unit--
    this.byte -= this.#widthAt(this.#unit)
  }

  /** The bytes that a unit takes. A surrogate pair's four all count for its first half. */
  #widthAt(index: number): number {
    const unit = this.text.charCodeAt(index)
    if (unit < 0x80 || index >= this.text.length) return 1
    if (unit < 0x800) return 2
    if (unit < 0xd800 || unit > 0xdfff) return 3
    if (unit < 0xdc00) return 4
    return (this.text.charCodeAt(index - 1) & 0xfc00) === 0xd800 ? 0 : 1
  }
}

/** A character is at most four bytes, so this many on each side show whether an offset falls inside one. */
const SPARE_BYTES = 3

/** Up to `maxBytes` of whole characters. @throws {EvidenceError} `invalid_offset` */
export async function readCharacters(
  reader: ByteReader,
  offset: number,
  maxBytes: number,
): Promise<{ text: string; nextByteOffset: number | null }> {
  const { size } = reader.stamp
  if (offset > size)
    throw new EvidenceError(
      'invalid_offset',
      `The offset ${offset} is past the text's end, at ${size}. Start from 0.`,
    )
  const start = Math.max(0, offset - SPARE_BYTES)
  const text = decodeBytes(await reader.read(start, Math.min(size, offset + maxBytes + SPARE_BYTES) - start))
  const ruler = new Ruler(text, start)
  const first = ruler.unitAt(offset)
  if (ruler.byteAt(first) !== offset) {
    throw new EvidenceError(
      'invalid_offset',
      `The offset ${offset} is inside a character. The next one starts at ${ruler.byteAt(first)}.`,
    )
  }
  let last = ruler.unitAt(offset + maxBytes)
  if (ruler.byteAt(last) > offset + maxBytes) {
    const endsInPair = (text.codePointAt(last - 2) ?? 0) > 0xffff
    last -= endsInPair ? 2 : 1
  }
  const end = ruler.byteAt(last)
  return { text: text.slice(first, last).toWellFormed(), nextByteOffset: end < size ? end : null }
}
