import { win32 } from 'node:path'
import { originOf } from '../../dialogue.js'
import type { DecodedRecord, Part, PartSource } from '../../format.js'
import { argumentText, asArray, asObject, asString, contentOf, type JsonObject, timeOf } from '../../json.js'

/** Only `message` is read. The queue, request and `toolUseResult` records around it repeat its text. */
export function decode(record: JsonObject): DecodedRecord {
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
      title: asString(record.customTitle ?? record.aiTitle),
    },
  }
  return Object.assign(decoded, bodyOf(record))
}

function bodyOf(record: JsonObject): DecodedRecord | undefined {
  switch (record.type) {
    case 'user':
      return fromUser(record)
    case 'assistant':
      return fromAssistant(record)
    case 'summary':
      return { parts: textPart('derived_summary', asString(record.summary)), turnId: null }
    case 'system':
      if (record.subtype === 'compact_boundary') {
        return {
          compaction: {
            firstKeptId: asString(asObject(asObject(record.compactMetadata).preservedSegment).headUuid),
          },
        }
      }
      return {
        parts: textPart('system_message', asString(record.content)),
        endsTurn: record.subtype === 'turn_duration',
      }
    case 'attachment': {
      // What the user types while a turn runs reaches the model this way, and in no `user` record.
      const { type, prompt } = asObject(record.attachment)
      const { text } = contentOf(prompt)
      return type === 'queued_command' ? { parts: textPart(speakerOf(text), text) } : undefined
    }
    default:
      return undefined
  }
}

function textPart(source: PartSource, text: string | undefined): Part[] {
  return text ? [{ source, text }] : []
}

/** A background task's report arrives as a prompt would, and is not the user's. */
function speakerOf(text: string): PartSource {
  return text.startsWith('<task-notification>') ? 'system_message' : 'user_message'
}

const CAVEAT = /^(?:<local-command-caveat>|Caveat: The messages below)/

function fromUser(record: JsonObject): DecodedRecord {
  const { content } = asObject(record.message)
  let { text, imageChars } = contentOf(content)
  const parts: Part[] = []
  for (const item of asArray(content)) {
    const block = asObject(item)
    if (block.type !== 'tool_result') continue
    const result = contentOf(block.content)
    imageChars += result.imageChars
    parts.push(resultPart(block, result.text, asObject(record.toolUseResult)))
  }

  if (record.isCompactSummary === true) return { parts: textPart('derived_summary', text) }
  if (CAVEAT.test(text)) return {}
  const isInterrupt = text.startsWith('[Request interrupted')
  const isCommand = text.startsWith('<command-name>')
  const isInjected = record.isMeta === true || isInterrupt || /^<(?:local-command-|bash-std)/.test(text)
  const startsTurn = parts.length === 0 && !isInjected && !isCommand && (text !== '' || imageChars > 0)
  parts.push(...textPart(isInjected ? 'system_message' : speakerOf(text), text))
  return { parts, imageChars, startsTurn, endsTurn: isInterrupt, turnId: isCommand ? null : undefined }
}

const SAVED_TO = /^<persisted-output>\n[^\n]{0,100}saved to: ([^\n]+)/
const CUT = /\.\.\. \[\d+ (?:lines|characters) truncated\] \.\.\./

function resultPart(block: JsonObject, text: string, details: JsonObject): Part {
  const callId = asString(block.tool_use_id)
  const isError = block.is_error === true
  if (!text.startsWith('<persisted-output>'))
    return { source: 'tool_result', callId, isError, text, truncated: isCut(text) }
  const name = asString(details.persistedOutputPath) ?? SAVED_TO.exec(text)?.[1]
  // The model saw 2 KB. The record keeps 30,000 characters, the better preview once the side file is gone.
  const stdout = asString(details.stdout) ?? ''
  const preview = stdout.length > text.length ? stdout : text
  return {
    source: 'tool_result',
    callId,
    isError,
    text: preview,
    seenText: text,
    truncated: true,
    sideFile: name ? { name: win32.basename(name) } : undefined,
  }
}

function isCut(text: string): boolean {
  return (text.includes('] ...') && CUT.test(text)) || text.includes('[OUTPUT TRUNCATED - exceeded')
}

function fromAssistant(record: JsonObject): DecodedRecord {
  const { content, model, stop_reason: stopReason } = asObject(record.message)
  const { text } = contentOf(content)
  const isFiller = model === '<synthetic>' && text === 'No response requested.'
  const parts = isFiller
    ? []
    : textPart(record.isApiErrorMessage === true ? 'system_message' : 'assistant_message', text)
  let reasoningChars = 0
  for (const item of asArray(content)) {
    const { type, id, name, input, thinking } = asObject(item)
    reasoningChars += asString(thinking)?.length ?? 0
    if (type !== 'tool_use' && type !== 'server_tool_use') continue
    parts.push({
      source: 'tool_call',
      text: argumentText(input),
      toolName: asString(name),
      callId: asString(id),
      arguments: input,
    })
  }
  return { parts, reasoningChars, endsTurn: typeof stopReason === 'string' && stopReason !== 'tool_use' }
}
