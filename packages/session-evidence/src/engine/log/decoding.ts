// Turns a log's bytes into blocks of decoded lines.
import { crc32 } from 'node:zlib'
import {
  decodeSpan,
  type FoldState,
  isUnsettled,
  linesOf,
  lookPast,
  loseLine,
  MAX_LINE_BYTES,
  readSpan,
  SPAN_BYTES,
  type Span,
} from '@verbatim/log-format'
import type { Checkpoint } from '../block-index/entry.js'
import type { OpenLog } from './open-log.js'
import type { Block, LoadedBlock, StoredLine } from './parts.js'
import { dropEntry, StaleIndex } from './recovery.js'
import { readSkeleton } from './spill.js'

const OPENING_BRACE = 0x7b

/** Decodes the span that starts at a checkpoint. `state` is the fold's state there, and moves to the span's end. */
export async function decodeBlock(
  { reader, head: { format } }: OpenLog,
  at: Checkpoint,
  span: Span,
  state: FoldState = JSON.parse(at.state),
): Promise<LoadedBlock> {
  const bytes = span.bytes ?? (await reader.read(span.offset, span.length))
  const framed = linesOf(bytes, at.offset, at.seq)
  const lines = await readSpan(reader, format, span, framed, state)
  const isLast = at.offset + span.length === reader.stamp.size
  // In a chained log, the next line may yet disown the last.
  const isOpen =
    isLast && (span.length < SPAN_BYTES || !framed.at(-1)?.isFinished || format.disowns !== undefined)
  return {
    block: { at, length: span.length, lines: lines.length, checksum: crc32(bytes), isOpen },
    lines,
    bytes,
  }
}

export async function loadBlock(log: OpenLog, block: Block, bytes?: Buffer): Promise<LoadedBlock> {
  const { at, length, spill } = block
  if (spill) return { block, lines: [await readSkeleton(log.index, spill)] }
  const loaded = await decodeBlock(log, at, { offset: at.offset, length, bytes })
  return loaded.block.checksum === block.checksum ? loaded : stale(log, at)
}

/**
 * One line of a block. The lines after it are checked but seldom decoded, which halves the time of a read or a title.
 * @throws {StaleIndex}
 */
export async function loadLine(log: OpenLog, block: Block, seq: number): Promise<StoredLine | undefined> {
  const { at, length } = block
  const { reader, head } = log
  const bytes = await reader.read(at.offset, length)
  if (crc32(bytes) !== block.checksum) return stale(log, at)
  const framed = linesOf(bytes, at.offset, at.seq)
  // In a chained log, the next record may disown this one.
  const next = framed.findIndex((line) => line.seq > seq && line.bytes.includes(OPENING_BRACE))
  const needed = next < 0 ? framed : framed.slice(0, next + 1)
  const following = next < 0 ? await lookPast(reader, head.format, { offset: at.offset, length }) : undefined
  const isWanted = (line: StoredLine): boolean => line.seq === seq
  const line = decodeSpan(head.format, needed, following, JSON.parse(at.state)).find(isWanted)
  return line?.parts.some(isUnsettled) ? (await loadBlock(log, block, bytes)).lines.find(isWanted) : line
}

function stale(log: OpenLog, at: Checkpoint): never {
  dropEntry(log, at)
  throw new StaleIndex()
}

/** The block of a record that is not read. Its one line has no parts, and says why as its damage. */
export function passOver(
  { reader }: OpenLog,
  at: Checkpoint,
  length: number,
  state: FoldState = JSON.parse(at.state),
): LoadedBlock {
  const limit =
    length > MAX_LINE_BYTES
      ? 'the limit for a line is 64 MiB'
      : 'this call may not read that much. Raise maxReadBytes, or have the host call prepare()'
  const damage = loseLine(state, `it has ${length} bytes, and ${limit}`)
  const isOpen = at.offset + length === reader.stamp.size
  return {
    block: { at, length, lines: 1, isOpen },
    lines: [{ seq: at.seq, offset: at.offset, length: length - 1, records: [], parts: [], damage }],
  }
}
