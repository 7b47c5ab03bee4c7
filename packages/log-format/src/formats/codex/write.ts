import { dialogueOf } from '../../dialogue.js'
import type { DecodedRecord, NewSession, Replacement } from '../../format.js'
import { asObject, asString, isObject, type JsonObject } from '../../json.js'
import { isBareHeader } from './decode.js'
import { providerIn } from './provider.js'

/** Records of token usage. A rewrite drops them: they say how full the old context was, so Codex would compact again. */
const USAGE = new Set<unknown>(['token_count', 'token_usage_record'])
/** The header's fields that still hold of the new session. */
const INHERITED = ['originator', 'cli_version', 'base_instructions', 'history_mode', 'git']

function headerOf(
  { sessionId, cwd, home, startedAt, origin, marker }: NewSession,
  inherited: JsonObject = {},
): JsonObject {
  const timestamp = new Date(startedAt).toISOString()
  return {
    timestamp,
    type: 'session_meta',
    payload: {
      id: sessionId,
      session_id: sessionId,
      timestamp,
      cwd,
      originator: 'verbatim',
      cli_version: '0.0.0',
      source: 'cli',
      thread_source: 'user',
      model_provider: providerIn(home),
      ...Object.fromEntries(Object.entries(inherited).filter(([field]) => INHERITED.includes(field))),
      verbatim_origin: origin && { ...origin, marker },
    },
  }
}

function itemOf(isUser: boolean, text: string, timestamp: unknown): JsonObject {
  const content = [{ type: isUser ? 'input_text' : 'output_text', text }]
  return {
    timestamp,
    type: 'response_item',
    payload: { type: 'message', role: isUser ? 'user' : 'assistant', content },
  }
}

/** The model is sent the items, and the screen shows the events. */
export function write(session: NewSession, records: readonly DecodedRecord[]): JsonObject[] {
  return [
    headerOf(session),
    ...dialogueOf(session, records).flatMap(({ isUser, text, timestamp }) => [
      itemOf(isUser, text, timestamp),
      {
        timestamp,
        type: 'event_msg',
        payload: isUser
          ? { type: 'user_message', message: text, images: [], local_images: [], text_elements: [] }
          : { type: 'agent_message', message: text },
      },
    ]),
  ]
}

export function rewrite(
  session: NewSession,
  records: readonly (JsonObject | string)[],
  first: JsonObject,
): JsonObject[] {
  const header = headerOf(session, asObject(first.payload))
  let { timestamp } = header
  const bodies = records.flatMap<JsonObject>((record) => {
    if (typeof record === 'string') return itemOf(true, record, timestamp)
    const { type, payload, ordinal: _ordinal, ...rest } = record
    if (type === 'session_meta' || isBareHeader(record) || !asString(type)) return []
    if (USAGE.has(type) || USAGE.has(asObject(payload).type)) return []
    if (!isObject(payload)) return { timestamp, type: 'response_item', payload: record }
    timestamp = record.timestamp ?? timestamp
    const own = 'thread_id' in payload ? { ...payload, thread_id: session.sessionId } : payload
    return { ...rest, timestamp, type, payload: { ...own, latest_token_usage_record: undefined } }
  })
  const isPaginated = asObject(header.payload).history_mode === 'paginated'
  return [header, ...bodies].map((record, ordinal) => (isPaginated ? { ...record, ordinal } : record))
}

/** An item has one call or one result. The text of a script's literals follows from the script. */
export function replaceParts(record: JsonObject, replacements: ReadonlyMap<number, Replacement>): JsonObject {
  const replacement = replacements.get(0)
  if (!replacement) return record
  const item = isObject(record.payload) ? record.payload : record
  const changed =
    'text' in replacement
      ? { ...item, output: replacement.text }
      : 'arguments' in item
        ? { ...item, arguments: asString(replacement.arguments) ?? JSON.stringify(replacement.arguments) }
        : { ...item, ['input' in item ? 'input' : 'action']: replacement.arguments }
  return item === record ? changed : { ...record, payload: changed }
}
