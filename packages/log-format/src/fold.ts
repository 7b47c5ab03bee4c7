import type { DecodedRecord, FoldState, LogFormat, LogRecord, Part } from './format.js'
import type { Line } from './framing/lines.js'
import { recordsOf } from './framing/records.js'
import { answerCall, awaitResult } from './pending-calls.js'

/** A part with the facts that its record and the records before it give. Its text is well formed. */
export interface PlacedPart extends Part {
  readonly seq: number
  /** The part's number, from 0, across all the records on the line. */
  readonly part: number
  readonly turnId?: string
  readonly recordedAt?: number
}

export interface DecodedLine {
  readonly seq: number
  readonly offset: number
  /** The line's bytes, without the line feed. */
  readonly length: number
  readonly records: readonly LogRecord[]
  readonly parts: readonly PlacedPart[]
  /** The current turn, once the line is read. */
  readonly turnId?: string
  /** Why some or all of the line gave no record, and the turn that it fell in, if that is known. */
  readonly damage?: { readonly reason: string; readonly turnId?: string }
  /** The line is irregular, but nothing that it holds is lost: `torn` is a last line that is still unfinished. */
  readonly flaw?: 'mended' | 'torn'
}

const NAME_CHARS = 256
/** An id this long is random enough to be unique in every log. */
const UNIQUE_ID_CHARS = 20

export function initialState(): FoldState {
  return { calls: [] }
}

/** One step of the fold. It moves `state` past the line. */
export function decodeLine(format: LogFormat, line: Line, state: FoldState): DecodedLine {
  const { seq, offset, isFinished } = line
  const { length } = line.bytes
  const found = recordsOf(line.bytes.toString(), (value) => format.detect(value))
  const records: LogRecord[] = []
  const parts: PlacedPart[] = []
  const isTorn = found.hasLoss && !isFinished
  let damage =
    found.hasLoss && isFinished ? loseLine(state, 'it holds text that is not a whole record') : undefined

  for (const json of found.records) {
    try {
      const record = format.decode(json, state)
      if (!record) continue
      const turnId = followTurn(record, seq, state)
      const first = parts.length
      for (const part of record.parts ?? [])
        parts.push(place(part, record, { seq, part: parts.length, turnId }, parts.length - first, state))
      if (record.endsTurn && turnId === state.turnId) state.turn = 'ended'
      records.push(Object.assign(record, { seq, offset, length }))
    } catch (error) {
      damage = loseLine(
        state,
        `its record cannot be decoded: ${error instanceof Error ? error.message : error}`,
      )
    }
  }
  return {
    seq,
    offset,
    length,
    records,
    parts,
    turnId: state.turnId,
    damage,
    flaw: isTorn ? 'torn' : found.isMended ? 'mended' : undefined,
  }
}

/**
 * Moves `state` past a line that cannot be read. If a prompt could have stood there, what follows may be
 * another turn, so it is in no known turn until the log names one.
 */
export function loseLine(state: FoldState, reason: string): NonNullable<DecodedLine['damage']> {
  if (state.turn !== 'open') state.turnId = undefined
  return { reason, turnId: state.turnId }
}

function followTurn(record: DecodedRecord, seq: number, state: FoldState): string | undefined {
  const named = record.turnId?.slice(0, NAME_CHARS)
  if (record.startsTurn) {
    state.turnId = named ?? record.id?.slice(0, NAME_CHARS) ?? `line-${seq}`
    state.turn = 'open'
  } else if (record.turnId === null) {
    if (state.turn !== 'open') state.turnId = undefined
    return undefined
  } else if (named !== undefined) {
    state.turnId ??= named
    return named
  }
  return state.turnId
}

function place(
  part: Part,
  record: DecodedRecord,
  where: Pick<PlacedPart, 'seq' | 'part' | 'turnId'>,
  index: number,
  state: FoldState,
): PlacedPart {
  const { seq, turnId } = where
  const { source, callId } = part
  let toolName = part.toolName?.slice(0, NAME_CHARS)
  let { isError } = part
  if (source === 'tool_call') {
    if (callId !== undefined && toolName !== undefined) awaitResult(state, callId, toolName)
    if (turnId === state.turnId && record.turnId !== null) state.turn = 'open'
  } else if (source === 'tool_result') {
    const call = answerCall(state, part)
    toolName ??= call?.toolName
    if (call?.hasFailed && !part.interim) isError = true
  } else if (source === 'assistant_message' && state.turn === 'open') state.turn = 'replied'

  // Spelled out, and not spread, so that every part has one shape: this runs for each part of each log.
  return {
    seq,
    part: where.part,
    turnId,
    recordedAt: record.recordedAt,
    source,
    text: part.text.toWellFormed(),
    toolName,
    callId,
    arguments: part.arguments,
    isError,
    truncated: part.truncated,
    isPrivate: part.isPrivate,
    sideFile: part.sideFile,
    eventKey: part.eventKey ?? defaultEventKey(record, part, index),
  }
}

function defaultEventKey(
  { id = '', recordedAt }: DecodedRecord,
  { source, callId }: Part,
  index: number,
): string | undefined {
  if (id.length < UNIQUE_ID_CHARS && recordedAt === undefined) return undefined
  return `${id}${id.length < UNIQUE_ID_CHARS ? `@${recordedAt}` : ''} ${source} ${callId ?? index}`
}
