// Walks through a log block by block, and adds to the index the blocks that it lacks.
import {
  type FoldState,
  MAX_LINE_BYTES,
  type Passing,
  SPAN_BYTES,
  type Span,
  SpanReader,
} from '@verbatim/log-format'
import type { Checkpoint } from '../block-index/entry.js'
import { LEAST_ROOM_BYTES, MAX_READ_BYTES, RECORD_ROOM_BYTES } from '../budget.js'
import { columnsOf } from './columns.js'
import { decodeBlock, passOver } from './decoding.js'
import type { OpenLog } from './open-log.js'
import type { Block, LoadedBlock, StoredLine } from './parts.js'
import { spillRecord } from './spilling.js'
import { tally } from './tally.js'

/** A large budget reads this far ahead, which is faster. A small one would spend too much on bytes that go unused. */
const FAR_READ_BYTES = 8 * SPAN_BYTES

/** How a walk deals with long lines. */
export interface Walker {
  /** Whether to read this record. If not, it is passed over and reported. */
  admits(seq: number, length: number): boolean
  /** How far the walk has come in measuring a long line. It is kept up to date, so that another can resume. */
  passing?: Passing
}

export interface WalkedBlock extends LoadedBlock {
  readonly after: Checkpoint
}

/** The blocks from `from` to the log's end. If `from` is where the index ends, they are added to the index. */
export async function* walk(log: OpenLog, from: Checkpoint, walker: Walker): AsyncGenerator<WalkedBlock> {
  const { reader, index } = log
  const { spillOver = Infinity } = log.options
  const isExtending = from === log.entry.end
  const readAhead = index.budget.limit > MAX_READ_BYTES ? FAR_READ_BYTES : undefined
  const spans = new SpanReader(reader, from.offset, walker.passing, readAhead)
  const state: FoldState = JSON.parse(from.state)
  for (let at = from; at.offset < reader.stamp.size;) {
    log.hasWalked = true
    const span = await nextSpan(spans, walker)
    const isRead = !isLong(span) || (span.length <= MAX_LINE_BYTES && walker.admits(at.seq, span.length))
    const decoded = isRead ? await decodeBlock(log, at, span, state) : passOver(log, at, span.length, state)
    const isSpilled = isRead && isExtending && span.length > spillOver
    const loaded = isSpilled ? await spillRecord(log, decoded) : decoded
    at = { offset: at.offset + span.length, seq: at.seq + loaded.lines.length, state: JSON.stringify(state) }
    const walked = { ...loaded, after: at }
    if (isExtending) await addBlock(log, walked, decoded.lines)
    yield walked
  }
}

function isLong(span: Span): boolean {
  return span.length > 2 * SPAN_BYTES
}

async function nextSpan(spans: SpanReader, walker: Walker): Promise<Span> {
  let span: Span
  try {
    span = (await spans.next()) as Span
  } finally {
    walker.passing = spans.passing
  }
  if (isLong(span))
    walker.passing = { offset: span.offset, reached: span.offset + span.length, isMeasured: true }
  return span
}

/** `decoded` are the block's lines as the log has them, with the records that a spill leaves out. */
async function addBlock(log: OpenLog, walked: WalkedBlock, decoded: readonly StoredLine[]): Promise<void> {
  const { entry } = log
  const { columns, notes } = columnsOf(walked)
  await log.index.add(entry.runs, columns)
  entry.end = walked.after
  if (notes.length > 0) entry.hasNotes = true
  if (notes === 'visit') entry.needsVisit = true
  for (const line of decoded) {
    tally(entry, line)
    if (line.seq > log.knownSeq && line.length > 1) log.indexedRecords++
  }
  noteLargeRecord(log, walked.block)
  log.hasNewEnd = true
  log.noteStep()
}

/** Notes a record that an operation with a smaller spill size, or a larger budget, would index better. */
function noteLargeRecord({ entry, index }: OpenLog, { length, checksum, spill }: Block): void {
  if (spill) return
  const wasRead = checksum !== undefined
  if (wasRead && length > RECORD_ROOM_BYTES) entry.largest = Math.max(entry.largest ?? 0, length)
  if (!wasRead && length <= MAX_LINE_BYTES) {
    const enoughBytes = Math.max(length + LEAST_ROOM_BYTES, index.budget.limit + 1)
    entry.retryAt = Math.min(entry.retryAt ?? Infinity, enoughBytes)
  }
}
