import type { PlacedPart, Revision } from '@verbatim/log-format'

/** The parts that the model is sent for a revised record. They keep its speaker, its call and its time. */
export function revisedParts([first]: readonly PlacedPart[], { replacement }: Revision): PlacedPart[] {
  if (!first || !replacement) return []
  const { seq, part, turnId, recordedAt, source, callId, toolName, isError } = first
  const place = { seq, part, turnId, recordedAt }
  const { text, calls } = replacement
  if (source === 'tool_result') return [{ ...place, source, callId, toolName, isError, text }]
  const speaker = source === 'tool_call' ? 'assistant_message' : source
  const words: PlacedPart[] = text === '' ? [] : [{ ...place, source: speaker, text }]
  return [...words, ...calls.map((call) => ({ ...place, ...call }))]
}
