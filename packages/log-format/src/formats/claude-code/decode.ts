import { originOf } from '../../dialogue.js'
import type { DecodedRecord, FoldState, Part, PartSource } from '../../format.js'
import {
  asArray,
  asObject,
  asString,
  contentOf,
  isObject,
  type JsonObject,
  otherBlocksIn,
  timeOf,
} from '../../json.js'
import { callPart, looseParts, looseResult } from '../../loose-text.js'
import { fromAttachment } from './attachments.js'
import { awaitedTurn, commandIn, takeAwaitedTurn } from './commands.js'
import { FILLER, LEFT_OUT_FIELDS, LEFT_OUT_KINDS, leftOut } from './left-out.js'
import { fromQueue, fromUser } from './user.js'

const KNOWN_BLOCKS = new Set(['tool_use', 'server_tool_use', 'thinking', 'redacted_thinking'])

export function decode(record: JsonObject, state: FoldState): DecodedRecord {
  const sessionId = asString(record.sessionId)
  const agentId = record.isSidechain === true ? asString(record.agentId) : undefined
  const decoded = {
    id: asString(record.uuid),
    parentId: asString(record.parentUuid) ?? asString(record.logicalParentUuid),
    recordedAt: timeOf(record.timestamp),
    isAside:
      record.type === 'system' ||
      record.isVirtual === true ||
      (record.isSidechain === true && agentId === undefined),
    gitBranch: asString(record.gitBranch),
    session: {
      sessionId,
      logId: agentId,
      parentSessionId: agentId && sessionId,
      origin: originOf(record.verbatimOrigin),
      cwd: asString(record.cwd),
      title: asString(record.customTitle),
      agentTitle: asString(record.aiTitle),
    },
  }
  const whole: DecodedRecord = Object.assign(decoded, bodyOf(record, state))
  const turnId = whole.turnId === undefined ? awaitedTurn(state) : undefined
  return turnId === undefined ? whole : { ...whole, turnId }
}

function bodyOf(record: JsonObject, state: FoldState): DecodedRecord | undefined {
  switch (record.type) {
    case 'user':
      return fromUser(record, state)
    case 'assistant':
      return fromAssistant(record, state)
    case 'summary':
      return { parts: textPart('derived_summary', asString(record.summary)), turnId: null }
    case 'system':
      return fromSystem(record)
    case 'queue-operation':
      return fromQueue(record, state)
    default:
      if (LEFT_OUT_KINDS.has(leftOut.kindOf(record))) return undefined
      if (record.type === 'attachment') return fromAttachment(record)
      return { extras: looseParts('system_message', record, LEFT_OUT_FIELDS) }
  }
}

function textPart(source: PartSource, text: string | undefined): Part[] {
  return text ? [{ source, text }] : []
}

function fromSystem(record: JsonObject): DecodedRecord {
  if (record.subtype === 'compact_boundary') {
    const kept = asObject(asObject(record.compactMetadata).preservedSegment)
    return { compaction: { firstKeptId: asString(kept.headUuid) } }
  }
  const text = asString(record.content)
  const endsTurn = record.subtype === 'turn_duration'
  if (text === undefined) {
    const error = isObject(record.error) ? { ...record.error, headers: undefined } : record.error
    return { extras: looseParts('system_message', { ...record, error }, LEFT_OUT_FIELDS), endsTurn }
  }
  const command = commandIn(text)
  if (command === undefined) return { parts: textPart('system_message', text), endsTurn }
  return { parts: textPart('user_message', text), command }
}

function fromAssistant(record: JsonObject, state: FoldState): DecodedRecord {
  const { content, model, stop_reason: stopReason } = asObject(record.message)
  const { text } = contentOf(content)
  const isFiller = model === '<synthetic>' && text === FILLER
  const parts = isFiller
    ? []
    : textPart(record.isApiErrorMessage === true ? 'system_message' : 'assistant_message', text)
  let reasoningChars = 0
  for (const item of asArray(content)) {
    const { type, id, name, input, thinking } = asObject(item)
    reasoningChars += asString(thinking)?.length ?? 0
    if (type === 'tool_use' || type === 'server_tool_use') parts.push(callPart(name, id, input))
  }
  const turnId = isFiller ? undefined : takeAwaitedTurn(state)
  return {
    parts,
    extras: [...otherBlocksIn(content, KNOWN_BLOCKS).flatMap(fromOtherBlock), ...citedIn(content)],
    reasoningChars,
    turnId,
    startsTurn: turnId !== undefined,
    endsTurn: typeof stopReason === 'string' && stopReason !== 'tool_use',
  }
}

/** What a reply quotes of a page or a document. The log may have the page itself only encrypted. */
function citedIn(content: unknown): Part[] {
  const citations = asArray(content).flatMap((block) => asArray(asObject(block).citations))
  return citations.length > 0 ? looseParts('system_message', citations, LEFT_OUT_FIELDS) : []
}

/** The vendor's servers run some tools themselves, and put each call and its result in the reply. */
function fromOtherBlock(block: JsonObject): Part[] {
  const { type, id, name, input, content, server_name: server } = block
  const callId = asString(block.tool_use_id)
  if (callId !== undefined) {
    const isError = block.is_error === true || String(asObject(content).type).endsWith('_error')
    return [{ ...looseResult(content, callId), isError }]
  }
  if (String(type).endsWith('tool_use'))
    return [callPart(typeof server === 'string' ? `mcp__${server}__${asString(name)}` : name, id, input)]
  return looseParts(type === 'compaction' ? 'derived_summary' : 'assistant_message', block, LEFT_OUT_FIELDS)
}
