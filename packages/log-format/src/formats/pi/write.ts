import { randomUUID } from 'node:crypto'
import { dialogueOf } from '../../dialogue.js'
import type { DecodedRecord, NewSession, Replacement } from '../../format.js'
import { asArray, asObject, isObject, type JsonObject } from '../../json.js'
import { decode } from './decode.js'

const NOTHING = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }
/** Some versions of pi crash on a reply that has no `usage`. */
const NO_USAGE = { ...NOTHING, totalTokens: 0, cost: { ...NOTHING, total: 0 } }
const IMPORTED = {
  api: 'imported',
  provider: 'imported',
  model: 'imported',
  stopReason: 'stop',
  usage: NO_USAGE,
}

export function write(session: NewSession, records: readonly DecodedRecord[]): JsonObject[] {
  return chained(
    session,
    dialogueOf(session, records).map(({ isUser, text, timestamp }) => ({
      type: 'message',
      timestamp,
      message: {
        role: isUser ? 'user' : 'assistant',
        content: [{ type: 'text', text }],
        ...(!isUser && IMPORTED),
        timestamp: Date.parse(timestamp),
      },
    })),
  )
}

export function rewrite(session: NewSession, records: readonly (JsonObject | string)[]): JsonObject[] {
  return chained(
    session,
    records.flatMap<JsonObject>((record) => {
      if (typeof record === 'string')
        return { type: 'custom_message', customType: 'verbatim', content: record, display: true }
      const { type, message } = record
      if (type === 'session') return []
      if (!isObject(message)) return record
      const role = message.role === 'hookMessage' ? 'custom' : message.role
      // The agent takes the last reply's usage for the size of its context, and would compact it again.
      return { ...record, message: { ...message, role, usage: message.usage && NO_USAGE } }
    }),
  )
}

/** Links entries by `parentId`, without which only the last is sent. A `custom` entry is never sent. */
function chained(
  { sessionId, cwd, startedAt, origin, marker }: NewSession,
  bodies: readonly JsonObject[],
): JsonObject[] {
  const header = {
    type: 'session',
    version: 3,
    id: sessionId,
    timestamp: new Date(startedAt).toISOString(),
    cwd,
    verbatimOrigin: origin,
  }
  const opening = { type: 'custom', customType: 'verbatim-origin', data: { marker } }
  let parentId: unknown = null
  let timestamp: unknown = header.timestamp
  const entries = [...(marker ? [opening] : []), ...bodies].map((body: JsonObject) => {
    timestamp = body.timestamp ?? timestamp
    const entry = { ...body, id: body.id ?? randomUUID(), parentId, timestamp }
    parentId = entry.id
    return entry
  })
  return [header, ...entries]
}

/** `details` repeats a result and names its side file, so it is dropped. */
export function replaceParts(record: JsonObject, replacements: ReadonlyMap<number, Replacement>): JsonObject {
  const message = asObject(record.message)
  const byCall = new Map<unknown, Replacement | undefined>(
    decode(record)?.parts?.map((part, at) => [part.callId, replacements.get(at)]),
  )
  const result = message.role === 'toolResult' ? byCall.get(message.toolCallId) : undefined
  if (result && 'text' in result)
    return {
      ...record,
      message: { ...message, content: [{ type: 'text', text: result.text }], details: undefined },
    }
  const content = asArray(message.content).map((item) => {
    const block = asObject(item)
    return block.type === 'toolCall' ? { ...block, ...byCall.get(block.id) } : item
  })
  return { ...record, message: { ...message, content } }
}
