export const LF = 0x0a

export interface Line {
  /** From 1. */
  readonly seq: number
  readonly offset: number
  /** Without the line feed. */
  readonly bytes: Buffer
  /** False only for a last line that has no line feed yet. */
  readonly isFinished: boolean
}

/** Splits on LF bytes and nothing else: U+2028 and a lone CR are text. */
export function linesOf(bytes: Buffer, offset = 0, firstSeq = 1): Line[] {
  const lines: Line[] = []
  for (let start = 0; start < bytes.length;) {
    const feed = bytes.indexOf(LF, start)
    const end = feed < 0 ? bytes.length : feed
    lines.push({
      seq: firstSeq + lines.length,
      offset: offset + start,
      bytes: bytes.subarray(start, end),
      isFinished: feed >= 0,
    })
    start = end + 1
  }
  return lines
}

const isPadding = (byte: number | undefined): boolean =>
  byte === 0 || byte === 0x20 || byte === 0x0d || byte === 0x09 || byte === LF

/** Without the BOM, white space and NULs that saving or a crash can put around a record. */
export function trimmed(bytes: Buffer): Buffer {
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0
  let end = bytes.length
  while (isPadding(bytes[start])) start++
  while (end > start && isPadding(bytes[end - 1])) end--
  return bytes.subarray(start, end)
}
