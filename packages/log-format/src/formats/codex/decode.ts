import { originOf } from '../../dialogue.js'
import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { asObject, asString, type JsonObject, timeOf } from '../../json.js'
import { looseParts } from '../../loose-text.js'
import { unansweredCalls } from '../../pending-calls.js'
import { remoteOf } from '../../remotes.js'
import { LEFT_OUT_FIELDS, LEFT_OUT_KINDS, leftOut } from './left-out.js'
import { fromAgentMessage, fromGoal, fromMessage, fromPromptEvent } from './messages.js'
import { forgetTurn, keyOfText, ownState } from './own-state.js'
import { fromOtherToolEvent, fromToolEvent } from './tool-events.js'
import { fromCall, fromOtherToolItem, fromOutput } from './tools.js'

/**
 * Dialogue comes from `response_item`, which every version writes. Events give the turns, and a second copy
 * of each tool's result, since either copy may hold text that the other lacks.
 */
export function decode(record: JsonObject, state: FoldState): DecodedRecord | undefined {
  const body = bodyOf(record, state)
  return body && Object.assign(body, { recordedAt: timeOf(record.timestamp) })
}

/** The earliest logs have no envelope: a header like this, and then bare items. */
export function isBareHeader(record: JsonObject): boolean {
  return (
    record.type === undefined &&
    typeof record.id === 'string' &&
    'instructions' in record &&
    'timestamp' in record
  )
}

function bodyOf(record: JsonObject, state: FoldState): DecodedRecord | undefined {
  const payload = asObject(record.payload)
  switch (record.type) {
    case 'session_meta':
      return fromHeader(payload)
    case 'event_msg':
      return fromEvent(record, state)
    case 'turn_context':
      return { session: { cwd: asString(payload.cwd) } }
    case 'response_item':
      // The summary stands again in the `compacted` record that follows.
      return asObject(record.metadata).compaction_output === true
        ? undefined
        : fromItem(payload, record, state)
    case 'compacted': {
      const text = asString(payload.message)
      return {
        parts: text ? [{ source: 'derived_summary', text, eventKey: keyOfText(state, text) }] : [],
        // The vendor's servers keep their summary to themselves. An empty one still marks the place.
        extras: text ? [] : [{ source: 'derived_summary', text: '' }],
        compaction: { keepsPrompts: !Array.isArray(payload.replacement_history) },
      }
    }
    default:
      return isBareHeader(record) ? fromHeader(record) : fromItem(record, record, state)
  }
}

function fromHeader(header: JsonObject): DecodedRecord {
  const { thread_id: baseId, end_byte_offset: endOffset } = asObject(header.history_base)
  const spawn = asObject(asObject(asObject(header.source).subagent).thread_spawn)
  return {
    gitBranch: asString(asObject(header.git).branch),
    gitCommit: asString(asObject(header.git).commit_hash),
    session: {
      origin: originOf(header.verbatim_origin),
      sessionId: asString(header.id),
      parentSessionId: asString(header.parent_thread_id ?? spawn.parent_thread_id),
      forkedFrom: asString(header.forked_from_id),
      historyBase:
        typeof baseId === 'string' && typeof endOffset === 'number'
          ? { logId: baseId, endOffset }
          : undefined,
      cwd: asString(header.cwd),
      remote: remoteOf(asObject(header.git).repository_url),
    },
  }
}

function fromEvent(record: JsonObject, state: FoldState): DecodedRecord | undefined {
  const payload = asObject(record.payload)
  const turnId = asString(payload.turn_id)
  const event = payload.type === 'item_completed' ? asObject(payload.item) : payload
  switch (event.type) {
    case 'task_started':
    case 'turn_started':
      forgetTurn(state)
      ownState(state).turn = { messages: 0, staleCall: unansweredCalls(state).at(-1)?.callId }
      return { startsTurn: true, turnId }
    case 'task_complete':
    case 'turn_complete':
    case 'turn_aborted': {
      ownState(state).turn = undefined
      const text = asString(asObject(event.error).message)
      return {
        endsTurn: true,
        turnId,
        isAside: true,
        parts: text ? [{ source: 'system_message', text }] : [],
      }
    }
    case 'thread_rolled_back':
      return { undoesTurns: Number(event.num_turns) || 0 }
    case 'thread_name_updated':
      return { session: { title: asString(event.thread_name) } }
    case 'user_message':
    case 'UserMessage':
      return { extras: fromPromptEvent(event, state), turnId, isAside: true }
    case 'thread_goal_updated':
      return fromGoal(event, state)
    default: {
      if (LEFT_OUT_KINDS.has(leftOut.kindOf(record))) return undefined
      const body = fromToolEvent(event, state) ?? { extras: fromOtherEvent(event, state) }
      return body.parts || body.extras?.length ? { ...body, turnId, isAside: true } : undefined
    }
  }
}

/** A turn's end event may repeat the error that ended it. */
function fromOtherEvent(event: JsonObject, state: FoldState): Part[] {
  if (event.type !== 'error') return fromOtherToolEvent(event, state) ?? unknownText(event, state)
  return unknownText(event.message, state).map((part) => ({ ...part, standsIn: true }))
}

/** `record` is the item's envelope, or in the earliest logs the item itself. */
function fromItem(item: JsonObject, record: JsonObject, state: FoldState): DecodedRecord | undefined {
  switch (item.type) {
    case 'message':
      return fromMessage(item, item !== record && 'ordinal' in record, state)
    case 'agent_message':
      return fromAgentMessage(item)
    case 'reasoning':
      return { reasoningChars: asString(item.encrypted_content)?.length ?? 0 }
    case 'function_call':
    case 'custom_tool_call':
    case 'local_shell_call':
    case 'web_search_call':
      return { parts: fromCall(item, state) }
    case 'function_call_output':
    case 'custom_tool_call_output':
      return fromOutput(item, state)
    default: {
      if (LEFT_OUT_KINDS.has(leftOut.kindOf(record))) return undefined
      const extras = fromOtherToolItem(item, state) ?? unknownText(item, state)
      return extras.length > 0 ? { extras } : undefined
    }
  }
}

function unknownText(value: unknown, state: FoldState): Part[] {
  const parts = looseParts('system_message', value, LEFT_OUT_FIELDS)
  return parts.map((part) => ({ ...part, eventKey: keyOfText(state, part.text) }))
}
