import type { DecodedRecord, Part, PlacedPart } from '@verbatim/log-format'

/** From here on the model is sent `replacement` in place of an earlier record's content, or without one, nothing. */
export interface Revision {
  readonly targetId: string
  readonly replacement?: { readonly text: string; readonly calls: readonly Part[] }
}

export function revisionIn({
  revision,
}: DecodedRecord & { readonly revision?: Revision }): Revision | undefined {
  return revision
}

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
