import type { DecodedRecord, NewSession, Origin } from './format.js'
import { asObject, asString } from './json.js'

export interface Utterance {
  readonly isUser: boolean
  readonly text: string
  /** ISO times that rise, as agents need them to. */
  readonly timestamp: string
}

/** What a writer has to write: the user's and the assistant's words. */
export function dialogueOf({ startedAt }: NewSession, records: readonly DecodedRecord[]): Utterance[] {
  return records
    .flatMap((record) => record.parts ?? [])
    .filter(({ source }) => source === 'user_message' || source === 'assistant_message')
    .map(({ source, text }, at) => ({
      isUser: source === 'user_message',
      text,
      timestamp: new Date(startedAt + 1 + at).toISOString(),
    }))
}

/** Reads back the field in which a writer has put `origin`. */
export function originOf(field: unknown): Origin | undefined {
  if (field === undefined) return undefined
  const { sessionId, logKey, endOffset } = asObject(field)
  return asString(sessionId) && asString(logKey) && typeof endOffset === 'number'
    ? { sessionId: sessionId as string, logKey: logKey as string, endOffset }
    : undefined
}
