import { randomUUID } from 'node:crypto'
import { dialogueOf } from '../../dialogue.js'
import { initialState } from '../../fold.js'
import type { DecodedRecord, NewSession, Replacement } from '../../format.js'
import { asArray, asObject, isObject, type JsonObject } from '../../json.js'
import { decode } from './decode.js'

const NO_USAGE = {
  input_tokens: 0,
  output_tokens: 0,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
}

const userSaying = (content: string): JsonObject => ({ type: 'user', message: { role: 'user', content } })

/** Claude Code warns of a model name that it does not know, and merges replies that share a message id. */
const assistantSaying = (text: string): JsonObject => ({
  type: 'assistant',
  message: {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: '<synthetic>',
    content: [{ type: 'text', text }],
    stop_reason: 'end_turn',
    usage: NO_USAGE,
  },
})

export function write(session: NewSession, records: readonly DecodedRecord[]): JsonObject[] {
  return chained(
    session,
    dialogueOf(session, records).map(({ isUser, text, timestamp }) => ({
      ...(isUser ? userSaying(text) : assistantSaying(text)),
      timestamp,
    })),
  )
}

export function rewrite(session: NewSession, records: readonly (JsonObject | string)[]): JsonObject[] {
  const kept = chained(
    session,
    records.flatMap<JsonObject>((record) => {
      if (typeof record === 'string') return { ...userSaying(record), isMeta: true }
      // What a boundary hides is not in this log, and what it preserves is in its place already.
      if (record.subtype === 'compact_boundary' || typeof record.uuid !== 'string') return []
      const { verbatimOrigin, logicalParentUuid: _parent, agentId: _agent, message, ...rest } = record
      if (verbatimOrigin) return []
      // The agent takes the last reply's usage for the size of its context, and would compact it again.
      return {
        ...rest,
        message: isObject(message) && message.usage ? { ...message, usage: NO_USAGE } : message,
      }
    }),
  )
  // The kept records have their old times, and this says when the session was last active. It is not sent.
  const { sessionId, startedAt } = session
  return [...kept, { type: 'verbatim-compacted', sessionId, timestamp: new Date(startedAt).toISOString() }]
}

/** Links records by `parentUuid`, without which only the last is sent. The marker's record is shown, and not sent. */
function chained(
  { sessionId, cwd, startedAt, origin, marker }: NewSession,
  bodies: readonly JsonObject[],
): JsonObject[] {
  const opening = {
    type: 'system',
    subtype: 'informational',
    level: 'info',
    isMeta: false,
    content: marker,
    verbatimOrigin: origin,
  }
  let parentUuid: unknown = null
  let timestamp: unknown =
    bodies.find((body) => body.timestamp)?.timestamp ?? new Date(startedAt).toISOString()
  return [...(marker ? [opening] : []), ...bodies].map((body: JsonObject) => {
    timestamp = body.timestamp ?? timestamp
    const uuid = body.uuid ?? randomUUID()
    const record = {
      userType: 'external',
      ...body,
      parentUuid,
      isSidechain: false,
      uuid,
      timestamp,
      sessionId,
      cwd,
    }
    parentUuid = uuid
    return record
  })
}

/** `toolUseResult` and `mcpMeta` repeat the result, so they are dropped. */
export function replaceParts(record: JsonObject, replacements: ReadonlyMap<number, Replacement>): JsonObject {
  const byCall = new Map(
    decode(record, initialState()).parts?.map((part, at) => [part.callId, replacements.get(at)]),
  )
  const message = asObject(record.message)
  const content = asArray(message.content).map((item) => {
    const block = asObject(item)
    const callId = block.type === 'tool_result' ? block.tool_use_id : block.id
    const replacement = typeof callId === 'string' ? byCall.get(callId) : undefined
    if (!replacement) return item
    return 'text' in replacement
      ? { ...block, content: replacement.text }
      : { ...block, input: replacement.arguments }
  })
  return { ...record, message: { ...message, content }, toolUseResult: undefined, mcpMeta: undefined }
}
