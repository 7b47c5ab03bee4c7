import { type DecodedLine, decodeLine, initialState, loseLine } from './fold.js'
import type { FoldState, LogFormat } from './format.js'
import { builtInFormats } from './formats/built-in.js'
import { type Line, linesOf, trimmed } from './framing/lines.js'
import { MAX_LINE_BYTES, SPAN_BYTES, type Span, SpanReader } from './framing/spans.js'
import { readHead } from './head.js'
import { settle } from './neighbours.js'
import type { ByteReader, LogSource } from './source/log-source.js'

const LOOK_PAST_BYTES = 2048
const DISOWNED = 'the next record denies it, so one of them was changed, or lines between them were removed'

/** Every line of a log, in order and in constant memory. */
export async function* readLog(source: LogSource, formats = builtInFormats): AsyncGenerator<DecodedLine> {
  const reader = await source.open()
  try {
    const format = (await readHead(reader, formats))?.format
    if (!format) return
    const state = initialState()
    const spans = new SpanReader(reader, 0, undefined, 8 * SPAN_BYTES)
    let seq = 1
    for (let span = await spans.next(); span; span = await spans.next()) {
      const { offset, length } = span
      if (length > MAX_LINE_BYTES) {
        const damage = loseLine(state, `it has ${length} bytes, and the limit for a line is 64 MiB`)
        yield { seq: seq++, offset, length, records: [], parts: [], damage }
        continue
      }
      const lines = linesOf(span.bytes ?? (await reader.read(offset, length)), offset, seq)
      seq += lines.length
      yield* await readSpan(reader, format, span, lines, state)
    }
  } finally {
    await reader.close()
  }
}

/** Decodes the lines of a span, with the facts that the lines just after it give. It moves `state` past the span. */
export async function readSpan(
  reader: ByteReader,
  format: LogFormat,
  span: Span,
  lines: readonly Line[],
  state: FoldState,
): Promise<DecodedLine[]> {
  const decoded = decodeSpan(format, lines, await lookPast(reader, format, span), state)
  return settle(reader, format, span, decoded, state)
}

/** The start of what follows a span, which a chained format needs to vouch for the span's last line. */
export async function lookPast(
  reader: ByteReader,
  format: LogFormat,
  span: Span,
): Promise<Buffer | undefined> {
  if (!format.disowns) return undefined
  const end = span.offset + span.length
  return linesOf(trimmed(await reader.read(end, Math.min(LOOK_PAST_BYTES, reader.stamp.size - end))))[0]
    ?.bytes
}

/** Decodes consecutive lines. A line that its successor disowns is damage, and gives no record. */
export function decodeSpan(
  format: LogFormat,
  lines: readonly Line[],
  following: Buffer | undefined,
  state: FoldState,
): DecodedLine[] {
  const disowned = new Set<Line>()
  if (format.disowns) {
    let next = following
    for (const line of lines.toReversed()) {
      const content = trimmed(line.bytes)
      if (content.length === 0) continue
      if (next && format.disowns(content, next)) disowned.add(line)
      next = content
    }
  }
  return lines.map((line) => {
    if (!disowned.has(line)) return decodeLine(format, line, state)
    const { seq, offset, bytes } = line
    return { seq, offset, length: bytes.length, records: [], parts: [], damage: loseLine(state, DISOWNED) }
  })
}
