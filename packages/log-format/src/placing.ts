// Gives each part of a record the facts that the record, and the records before it, decide.
import type { DecodedRecord, FoldState, Part } from './format.js'
import { answerCall, awaitResult, type UnansweredCall } from './pending-calls.js'

/** A part with the facts that its record and the records around it give. Its text is well formed. */
export interface PlacedPart extends Part {
  readonly seq: number
  /** The part's number, from 0, across all the records on the line. */
  readonly part: number
  readonly turnId?: string
  readonly recordedAt?: number
  /** For an extra: the text of the result or mirror that it repeats some of. A credential there is one here too. */
  readonly takenFrom?: string
  /** For a result: the line of its call. */
  readonly callSeq?: number
  /** For a result that was cut or has a side file: the line that holds all of it, if one does. */
  readonly wholeSeq?: number
}

/** A part whose facts are still being settled. */
export type Placing = { -readonly [Fact in keyof PlacedPart]: PlacedPart[Fact] }

export const NAME_CHARS = 256
/** An id this long is random enough to be unique in every log. */
const UNIQUE_ID_CHARS = 20
/** The most that an agent's own header and its mark of the cut add to a result. */
const FRAME_UNITS = 500

/** Places the parts of one record, and then its extras. The caller numbers them. */
export class RecordPlacer {
  readonly #placed: Placing[] = []

  constructor(
    private readonly record: DecodedRecord,
    private readonly seq: number,
    private readonly turnId: string | undefined,
    private readonly state: FoldState,
  ) {}

  placePart(part: Part): Placing {
    const { record, state } = this
    const placed = this.#place(part)
    if (part.source === 'tool_result') this.#answer(placed, part)
    else if (part.source === 'tool_call') {
      awaitResult(state, placed, this.seq)
      if (this.turnId === state.turnId && record.turnId !== null) state.turn = 'open'
    } else if (part.source === 'assistant_message' && state.turn === 'open') state.turn = 'replied'
    return placed
  }

  /** An extra that has the call id of one of the record's results is more of that result, and shares its facts. */
  placeExtra(extra: Part): Placing {
    const { source, callId } = extra
    const result = this.#placed.find((part) => part.source === 'tool_result' && part.callId === callId)
    const holder = result ?? this.#placed.find((part) => part.isMirror && !part.standsIn)
    const placed = this.#place(extra)
    placed.takenFrom = holder?.text
    if (result && callId !== undefined) shareFacts(placed, result, extra.eventKey)
    else if (source === 'tool_result') this.#answer(placed, extra)
    else if (source === 'tool_call') awaitResult(this.state, placed, this.seq)
    return placed
  }

  #place(part: Part): Placing {
    const { record, seq } = this
    // Spelled out, and not spread, so that every part has one shape: this runs for each part of each log.
    const placed = {
      seq,
      part: 0,
      turnId: this.turnId,
      recordedAt: record.recordedAt,
      source: part.source,
      text: part.text.toWellFormed(),
      toolName: part.toolName?.slice(0, NAME_CHARS),
      callId: part.callId,
      arguments: part.arguments,
      isError: part.isError,
      truncated: part.truncated,
      isPrivate: part.isPrivate,
      sideFile: part.sideFile,
      eventKey: part.eventKey ?? defaultEventKey(record, part, this.#placed.length),
      toolKinds: part.toolKinds,
      interim: part.interim,
      fields: part.fields,
      takenFrom: undefined,
      isMirror: part.isMirror,
      standsIn: part.standsIn,
      callSeq: undefined,
      wholeSeq: part.isKeptWhole ? seq : undefined,
    }
    this.#placed.push(placed)
    return placed
  }

  #answer(placed: Placing, result: Part): void {
    const call = answerCall(this.state, result, this.record.isAside ? this.seq : undefined)
    if (!call) return
    linkToCall(placed, call)
    if (result.interim) return
    if (call.hasFailed) placed.isError = true
    const copy = result.truncated ? call.wholeCopy : undefined
    if (copy && copy.units + FRAME_UNITS > result.text.length) placed.wholeSeq ??= copy.seq
  }
}

export function linkToCall(
  result: Placing,
  call: Pick<UnansweredCall, 'toolKinds' | 'seq'> & Pick<Part, 'toolName'>,
): void {
  result.toolName ??= call.toolName
  result.toolKinds ??= call.toolKinds
  result.callSeq = call.seq
}

function shareFacts(extra: Placing, result: PlacedPart, ownKey: string | undefined): void {
  extra.eventKey = ownKey ?? result.eventKey
  if (extra.source !== 'tool_result') return
  extra.isError ??= result.isError
  linkToCall(extra, { ...result, seq: result.callSeq })
}

function defaultEventKey(
  { id = '', recordedAt }: DecodedRecord,
  { source, callId }: Part,
  index: number,
): string | undefined {
  if (id.length < UNIQUE_ID_CHARS && recordedAt === undefined) return undefined
  return `${id}${id.length < UNIQUE_ID_CHARS ? `@${recordedAt}` : ''} ${source} ${callId ?? index}`
}
