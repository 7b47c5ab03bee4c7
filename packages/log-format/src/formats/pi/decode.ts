import { originOf } from '../../dialogue.js'
import type { DecodedRecord, Part, PartSource, SideFile } from '../../format.js'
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
import { promptParts, splitPrompt } from '../../prompts.js'
import { LEFT_OUT_FIELDS, LEFT_OUT_KINDS, LEFT_OUT_OF_SYSTEM_PROMPT, leftOut } from './left-out.js'

const KNOWN_BLOCKS = new Set(['image', 'thinking', 'toolCall'])
/** pi puts a skill's text, and the files that are named with `@`, before the user's words. */
const INJECTED_ELEMENT = /^\s*<(?:skill|file) name="/
const SKILL_NAME = /^\s*<skill name="([^"\n]{1,100})"/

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
      return fromExtension(record.content)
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
      return LEFT_OUT_KINDS.has(leftOut.kindOf(record)) ? undefined : { extras: textOf(record) }
  }
}

function textOf(value: unknown, source: PartSource = 'system_message'): Part[] {
  return looseParts(source, value, LEFT_OUT_FIELDS)
}

function otherBlocksOf(content: unknown, source: PartSource): Part[] {
  return otherBlocksIn(content, KNOWN_BLOCKS).flatMap((block) => textOf(block, source))
}

/** pi or an extension takes an earlier entry out of the context, or replaces its content, as to redact it. */
function fromEdit({ targetId, replacement }: JsonObject): DecodedRecord | undefined {
  if (typeof targetId !== 'string') return undefined
  if (!isObject(replacement)) return { revision: { targetId } }
  const { content } = replacement
  const { text } = contentOf(content)
  const calls = callsIn(content)
  const extras = textOf([text, ...calls.map((call) => call.arguments)])
  return { revision: { targetId, replacement: { text, calls } }, extras }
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
      return fromUser(message)
    case 'assistant':
      return fromAssistant(message)
    case 'toolResult':
      return fromToolResult(message)
    case 'bashExecution':
      return fromUserCommand(message)
    case 'system':
      return {
        extras: looseParts(
          'system_message',
          { ...message, sections: undefined, ...asObject(message.sections) },
          LEFT_OUT_OF_SYSTEM_PROMPT,
        ),
      }
    case 'custom':
    case 'hookMessage':
      return fromExtension(message.content)
    default:
      return {
        extras: textOf(message, /Summary$/.test(String(message.role)) ? 'derived_summary' : 'system_message'),
      }
  }
}

function fromExtension(content: unknown): DecodedRecord {
  return { ...said('system_message', content), extras: otherBlocksOf(content, 'system_message') }
}

function fromUser({ content, attachments }: JsonObject): DecodedRecord {
  const { text, imageChars } = contentOf(content)
  const split = INJECTED_ELEMENT.test(text)
    ? splitPrompt(text, (tag) => tag === 'skill' || tag === 'file')
    : { typed: text, injected: [] }
  // With no words beside it, the skill or the file is the user's request.
  const { parts, extras = [] } = promptParts(text, split.typed === '' ? { typed: text, injected: [] } : split)
  const skill = split.typed === '' ? SKILL_NAME.exec(text)?.[1] : undefined
  return {
    parts,
    extras: [
      ...extras,
      ...otherBlocksOf(content, 'user_message'),
      ...asArray(attachments).flatMap((each) => textOf(asObject(each).extractedText)),
    ],
    command: skill && `/skill:${skill}`,
    imageChars,
    startsTurn: true,
  }
}

function fromAssistant({ content, stopReason, errorMessage }: JsonObject): DecodedRecord {
  const { parts } = said('assistant_message', content)
  let reasoningChars = 0
  for (const item of asArray(content)) reasoningChars += asString(asObject(item).thinking)?.length ?? 0
  parts.push(...callsIn(content), ...said('system_message', errorMessage).parts)
  const endsTurn = stopReason === undefined ? parts.at(-1)?.source !== 'tool_call' : stopReason !== 'toolUse'
  return { parts, extras: otherBlocksOf(content, 'assistant_message'), reasoningChars, endsTurn }
}

function callsIn(content: unknown): Part[] {
  const calls: Part[] = []
  for (const item of asArray(content)) {
    const { type, id, name, arguments: input } = asObject(item)
    if (type === 'toolCall') calls.push(callPart(name, id, input))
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
  const others = otherBlocksIn(message.content, KNOWN_BLOCKS).map((block) => looseResult(block, part.callId))
  const nested = asArray(asObject(message.nestedCalls).calls).flatMap((call) =>
    fromNestedCall(asObject(call)),
  )
  return { parts: [part], extras: [...others.filter((other) => other.text !== ''), ...nested], imageChars }
}

/** A call that a script made. Of its result, only an error is logged. */
function fromNestedCall({ name, arguments: input, error }: JsonObject): Part[] {
  const call = callPart(name, undefined, input)
  const text = asString(error)
  return text ? [call, { source: 'tool_result', toolName: call.toolName, text, isError: true }] : [call]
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
  if (!excludeFromContext) return { parts, turnId: null, command: `!${asString(command) ?? ''}` }
  return { parts: parts.map((part) => ({ ...part, isPrivate: true })), turnId: null, isAside: true }
}

/** The temporary folder is everyone's, so only a name that pi itself would give is looked for there. */
function sideFileAt(path: unknown): SideFile | undefined {
  const name = /(?:^|[\\/])(pi-[\w-]+\.(?:log|txt))$/.exec(asString(path)?.slice(-256) ?? '')?.[1]
  return name === undefined ? undefined : { name }
}
