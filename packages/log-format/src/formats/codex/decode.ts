import { originOf } from '../../dialogue.js'
import type { DecodedRecord, FoldState } from '../../format.js'
import { asObject, asString, type JsonObject, timeOf } from '../../json.js'
import { unansweredCalls } from '../../pending-calls.js'
import { fromAgentMessage, fromMessage } from './messages.js'
import { ownState } from './own-state.js'
import { fromCall, fromOutput, fromToolEvent } from './tools.js'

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
      return fromEvent(payload, state)
    case 'response_item':
      // The summary stands again in the `compacted` record that follows.
      return asObject(record.metadata).compaction_output === true
        ? undefined
        : fromItem(payload, 'ordinal' in record, state)
    case 'compacted': {
      const text = asString(payload.message)
      return {
        parts: text ? [{ source: 'derived_summary', text }] : [],
        compaction: { keepsPrompts: !Array.isArray(payload.replacement_history) },
      }
    }
    default:
      return isBareHeader(record) ? fromHeader(record) : fromItem(record, false, state)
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
    },
  }
}

function fromEvent(event: JsonObject, state: FoldState): DecodedRecord | undefined {
  const turnId = asString(event.turn_id)
  switch (event.type) {
    case 'task_started':
    case 'turn_started':
      state.own = undefined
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
    default: {
      const part = fromToolEvent(event.type === 'item_completed' ? asObject(event.item) : event, state)
      return part && { parts: [part], turnId, isAside: true }
    }
  }
}

function fromItem(item: JsonObject, isPaginated: boolean, state: FoldState): DecodedRecord | undefined {
  switch (item.type) {
    case 'message':
      return fromMessage(item, isPaginated, state)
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
    default:
      return undefined
  }
}
