// A fold knows only what came before. Two facts need what comes after: the tool of a result that was logged ahead of
// its call, and whether a part that stands in for another is needed. They never change a part's text or number.
import { type DecodedLine, decodeLine, numberedParts, withMirrorsApart } from './fold.js'
import type { FoldState, LogFormat } from './format.js'
import { linesOf } from './framing/lines.js'
import type { Span } from './framing/spans.js'
import { linkToCall, type PlacedPart, type Placing } from './placing.js'
import type { ByteReader } from './source/log-source.js'

/** How far past a span a call is looked for, and how far the part that another stands in for. */
const CALL_REACH_BYTES = 32 * 1024
const STAND_IN_REACH_BYTES = 128 * 1024

function lacksCall({ source, callId, toolName }: PlacedPart): boolean {
  return source === 'tool_result' && callId !== undefined && toolName === undefined
}

/** Whether the lines around a part could still change its facts. */
export function isUnsettled(part: PlacedPart): boolean {
  return part.standsIn === true || lacksCall(part)
}

/** Settles the parts of a span by its other lines, and if need be by those just after it. `state` is at its end. */
export async function settle(
  reader: ByteReader,
  format: LogFormat,
  span: Span,
  lines: DecodedLine[],
  state: FoldState,
): Promise<DecodedLine[]> {
  const unsettled = lines.flatMap((line) =>
    line.parts.some(isUnsettled) ? line.parts.filter(isUnsettled) : [],
  )
  if (unsettled.length === 0) return lines
  const left = settleBy(lines, unsettled)
  const last = lines.at(-1) as DecodedLine
  if (left.length > 0) settleBy(await linesAfter(reader, format, span, last.seq + 1, state, left), left)
  return lines.map(withMirrorsApart)
}

/** @returns The parts that these lines do not settle. */
function settleBy(lines: readonly DecodedLine[], unsettled: readonly Placing[]): Placing[] {
  const calls = new Map<string | undefined, PlacedPart[]>()
  const lastLineOfText = new Map<string, number>()
  const standIns = new Set(unsettled.filter((part) => part.standsIn).map((part) => part.source))
  for (const part of lines.flatMap(numberedParts)) {
    if (part.source === 'tool_call' && !calls.get(part.callId)?.push(part)) calls.set(part.callId, [part])
    if (standIns.has(part.source) && !part.standsIn) lastLineOfText.set(textKeyOf(part), part.seq)
  }
  return unsettled.filter((part) => {
    if (part.standsIn) {
      part.isMirror = (lastLineOfText.get(textKeyOf(part)) ?? 0) >= part.seq || undefined
      return !part.isMirror
    }
    // Some providers use an id again, and then the call that is meant is the nearest.
    const same = calls.get(part.callId)
    const call = same?.find(({ seq }) => seq >= part.seq) ?? same?.at(-1)
    if (call) linkToCall(part, call)
    return !call
  })
}

function textKeyOf({ source, text }: PlacedPart): string {
  return `${source} ${text.trim()}`
}

async function linesAfter(
  reader: ByteReader,
  format: LogFormat,
  span: Span,
  seq: number,
  state: FoldState,
  wanted: readonly PlacedPart[],
): Promise<DecodedLine[]> {
  const start = span.offset + span.length
  const hasStandIn = wanted.some((part) => part.standsIn)
  const reach = hasStandIn ? STAND_IN_REACH_BYTES : CALL_REACH_BYTES
  const bytes = await reader.read(start, Math.min(reach, reader.stamp.size - start))
  if (!hasStandIn && !wanted.some(({ callId }) => bytes.includes(callId as string))) return []
  const ahead = structuredClone(state)
  return linesOf(bytes, start, seq).map((line) => decodeLine(format, line, ahead))
}
