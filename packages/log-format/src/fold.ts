import type { DecodedRecord, FoldState, LogFormat, LogRecord } from './format.js'
import type { Line } from './framing/lines.js'
import { recordsOf } from './framing/records.js'
import { NAME_CHARS, type PlacedPart, type Placing, RecordPlacer } from './placing.js'

export interface DecodedLine {
  readonly seq: number
  readonly offset: number
  /** The line's bytes, without the line feed. */
  readonly length: number
  readonly records: readonly LogRecord[]
  /** The records' parts and then their extras, without the mirrors. */
  readonly parts: readonly PlacedPart[]
  /** Parts whose text other parts have. They keep their numbers, so that a ref to one reads. */
  readonly mirrors?: readonly PlacedPart[]
  /** The current turn, once the line is read. */
  readonly turnId?: string
  /** Why some or all of the line gave no record, and the turn that it fell in, if that is known. */
  readonly damage?: { readonly reason: string; readonly turnId?: string }
  /** The line is irregular, but nothing that it holds is lost: `torn` is a last line that is still unfinished. */
  readonly flaw?: 'mended' | 'torn'
}

export function initialState(): FoldState {
  return { calls: [] }
}

/** One step of the fold. It moves `state` past the line. */
export function decodeLine(format: LogFormat, line: Line, state: FoldState): DecodedLine {
  const { seq, offset, isFinished } = line
  const { length } = line.bytes
  const found = recordsOf(line.bytes.toString(), (value) => format.detect(value))
  const records: LogRecord[] = []
  const parts: Placing[] = []
  const extras: Placing[] = []
  const isTorn = found.hasLoss && !isFinished
  let damage =
    found.hasLoss && isFinished ? loseLine(state, 'it holds text that is not a whole record') : undefined

  for (const json of found.records) {
    try {
      const record = format.decode(json, state)
      if (!record) continue
      const turnId = followTurn(record, seq, state)
      if (record.parts || record.extras) {
        const placer = new RecordPlacer(record, seq, turnId, state)
        for (const part of record.parts ?? []) parts.push(placer.placePart(part))
        for (const extra of record.extras ?? []) extras.push(placer.placeExtra(extra))
      }
      if (record.endsTurn && turnId === state.turnId) state.turn = 'ended'
      records.push(Object.assign(record, { seq, offset, length }))
    } catch (error) {
      damage = loseLine(
        state,
        `its record cannot be decoded: ${error instanceof Error ? error.message : error}`,
      )
    }
  }
  for (const extra of extras) parts.push(extra)
  for (let number = 0; number < parts.length; number++) (parts[number] as Placing).part = number
  const flaw = isTorn ? 'torn' : found.isMended ? 'mended' : undefined
  return withMirrorsApart({ seq, offset, length, records, parts, turnId: state.turnId, damage, flaw })
}

/** Moves the parts that are marked as mirrors to `mirrors`. */
export function withMirrorsApart(line: DecodedLine): DecodedLine {
  if (!line.parts.some((part) => part.isMirror)) return line
  const all = numberedParts(line)
  return {
    ...line,
    parts: all.filter((part) => !part.isMirror),
    mirrors: all.filter((part) => part.isMirror),
  }
}

/** A line's parts and mirrors together, each at the index that is its number. */
export function numberedParts<Numbered extends { readonly part: number }>(line: {
  readonly parts: readonly Numbered[]
  readonly mirrors?: readonly Numbered[]
}): readonly Numbered[] {
  return line.mirrors ? [...line.parts, ...line.mirrors].sort((a, b) => a.part - b.part) : line.parts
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
