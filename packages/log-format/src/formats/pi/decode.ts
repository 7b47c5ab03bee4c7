import { originOf } from '../../dialogue.js'
import type { DecodedRecord, Part, PartSource, SideFile } from '../../format.js'
import {
  argumentText,
  asArray,
  asObject,
  asString,
  contentOf,
  isObject,
  type JsonObject,
  timeOf,
} from '../../json.js'

/** Formats 1 to 3 differ only in what they leave out: the first has no ids, and the second calls `custom` `hookMessage`. */
export function decode(record: JsonObject): DecodedRecord | undefined {
  const body = bodyOf(record)
  const place = {
    id: asString(record.id),
    parentId: asString(record.parentId),
    recordedAt: timeOf(record.timestamp),
  }
  return Object.assign(place, body)
}

function bodyOf(record: JsonObject): DecodedRecord | undefined {
  switch (record.type) {
    case 'session': {
      const forkedFrom = asString(record.parentSession ?? record.branchedFrom)
      return {
        session: {
          sessionId: asString(record.id),
          cwd: asString(record.cwd),
          forkedFrom,
          origin: originOf(record.verbatimOrigin),
        },
      }
    }
    case 'session_info':
      return { session: { title: asString(record.name) } }
    case 'message':
      return fromMessage(asObject(record.message))
    case 'custom_message':
      return said('system_message', record.content)
    case 'branch_summary':
      return said('derived_summary', record.summary)
    case 'compaction':
      return {
        ...said('derived_summary', record.summary),
        compaction: { firstKeptId: firstKeptBy(record) },
      }
    case 'context_edit':
      return fromEdit(record)
    default:
      return undefined
  }
}

/** pi or an extension takes an earlier entry out of the context, or replaces its content, as to redact it. */
function fromEdit({ targetId, replacement }: JsonObject): DecodedRecord | undefined {
  if (typeof targetId !== 'string') return undefined
  if (!isObject(replacement)) return { revision: { targetId } }
  const { content } = replacement
  return { revision: { targetId, replacement: { text: contentOf(content).text, calls: callsIn(content) } } }
}

/** pi's first format has no ids, and counts its records from 0. */
function firstKeptBy({ firstKeptEntryId: id, firstKeptEntryIndex: index }: JsonObject): string | undefined {
  return typeof index === 'number' && index > 0 ? `record-${index}` : asString(id)
}

function said(source: PartSource, content: unknown): { parts: Part[]; imageChars: number } {
  const { text, imageChars } = contentOf(content)
  return { parts: text ? [{ source, text }] : [], imageChars }
}

function fromMessage(message: JsonObject): DecodedRecord | undefined {
  switch (message.role) {
    case 'user':
      return { ...said('user_message', message.content), startsTurn: true }
    case 'assistant':
      return fromAssistant(message)
    case 'toolResult':
      return fromToolResult(message)
    case 'bashExecution':
      return fromUserCommand(message)
    case 'custom':
    case 'hookMessage':
      return said('system_message', message.content)
    default:
      return undefined
  }
}

function fromAssistant({ content, stopReason, errorMessage }: JsonObject): DecodedRecord {
  const { parts } = said('assistant_message', content)
  let reasoningChars = 0
  for (const item of asArray(content)) reasoningChars += asString(asObject(item).thinking)?.length ?? 0
  parts.push(...callsIn(content), ...said('system_message', errorMessage).parts)
  const endsTurn = stopReason === undefined ? parts.at(-1)?.source !== 'tool_call' : stopReason !== 'toolUse'
  return { parts, reasoningChars, endsTurn }
}

function callsIn(content: unknown): Part[] {
  const calls: Part[] = []
  for (const item of asArray(content)) {
    const { type, id, name, arguments: input } = asObject(item)
    if (type !== 'toolCall') continue
    calls.push({
      source: 'tool_call',
      text: argumentText(input),
      toolName: asString(name),
      callId: asString(id),
      arguments: input,
    })
  }
  return calls
}

function fromToolResult(message: JsonObject): DecodedRecord {
  const { text, imageChars } = contentOf(message.content)
  const { truncation, fullOutputPath } = asObject(message.details)
  const part: Part = {
    source: 'tool_result',
    text,
    toolName: asString(message.toolName),
    callId: asString(message.toolCallId),
    isError: typeof message.isError === 'boolean' ? message.isError : undefined,
    truncated: asObject(truncation).truncated === true,
    sideFile: sideFileAt(fullOutputPath),
  }
  return { parts: [part], imageChars }
}

/** A command that the user ran with `!`, outside the agent's turns. With `!!`, the model is sent none of it. */
function fromUserCommand({
  command,
  output,
  exitCode,
  truncated,
  fullOutputPath,
  excludeFromContext,
}: JsonObject): DecodedRecord {
  const result: Part = {
    source: 'tool_result',
    text: asString(output) ?? '',
    toolName: 'bash',
    isError: typeof exitCode === 'number' ? exitCode !== 0 : undefined,
    truncated: truncated === true,
    sideFile: sideFileAt(fullOutputPath),
  }
  const parts = [...said('user_message', command).parts, result]
  if (!excludeFromContext) return { parts, turnId: null }
  return { parts: parts.map((part) => ({ ...part, isPrivate: true })), turnId: null, isAside: true }
}

/** The temporary folder is everyone's, so only a name that pi itself would give is looked for there. */
function sideFileAt(path: unknown): SideFile | undefined {
  const name = /(?:^|[\\/])(pi-[\w-]+\.(?:log|txt))$/.exec(asString(path)?.slice(-256) ?? '')?.[1]
  return name === undefined ? undefined : { name }
}
