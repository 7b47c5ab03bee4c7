import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { holdsRandomId } from '../../ids.js'
import {
  argumentText,
  asArray,
  asObject,
  asString,
  contentOf,
  isObject,
  type JsonObject,
  otherBlocksIn,
  parseJson,
} from '../../json.js'
import { looseParts, looseResult } from '../../loose-text.js'
import { kindOfTool, type ToolKind } from '../../tool-kinds.js'
import { LEFT_OUT_FIELDS } from './left-out.js'
import { ownState } from './own-state.js'

/** In code mode the model calls this one tool with a script, and the script calls the others. */
export const SCRIPT_TOOL = 'exec'
const CALL_IN_SCRIPT = /\btools(?:\.|\[["'])(\w{1,100})/g
const KINDS_OF_NAMESPACES = new Map<unknown, ToolKind>([
  ['web', 'web'],
  ['collaboration', 'agent'],
  ['multi_agent_v1', 'agent'],
])
const IMAGES = new Set(['input_image', 'image'])
const CUT =
  /\u2026\d+ (?:tokens|chars) truncated\u2026|command output truncated for persistence|\[\.\.\. omitted \d+ of \d+ lines|\[\.\.\. output truncated to fit/
const STRING_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g

/** Some providers number their calls from zero in each reply, so such an id needs its turn and its round. */
export function keyOf(
  kind: 'call' | 'result',
  callId: string | undefined,
  state: FoldState,
): string | undefined {
  if (callId === undefined) return undefined
  if (holdsRandomId(callId)) return `${kind} ${callId}`
  const own = ownState(state)
  if (kind === 'call' && own.hasResult) own.round = (own.round ?? 0) + 1
  own.hasResult = kind === 'result'
  return `${kind} ${state.turnId} ${own.round ?? 0} ${callId}`
}

export function fromCall(item: JsonObject, state: FoldState): Part[] {
  const input = item.arguments ?? item.input ?? item.action
  const name = asString(item.name) ?? String(item.type).replace(/_call$/, '')
  const server = asString(item.namespace)?.match(/^mcp__.*?(?=_{0,2}$)/)?.[0]
  const callId = asString(item.call_id)
  const isRaw = item.type === 'custom_tool_call' && typeof input === 'string'
  const text = isRaw ? input : argumentText(input)
  const toolName = server ? `${server}__${name}` : name
  const toolKinds = kindsOfCall(toolName, item.namespace, text)
  const eventKey = keyOf('call', callId, state)
  const own = ownState(state)
  own.last = undefined
  if (kindOfTool(toolName) === 'shell' && name !== 'write_stdin') own.shellTool = toolName
  const call: Part = { source: 'tool_call', text, toolName, toolKinds, callId, arguments: input, eventKey }
  const literals = isRaw && name === SCRIPT_TOOL ? escapedLiterals(input) : ''
  return literals
    ? [call, { source: 'tool_call', text: literals, toolName: name, toolKinds, eventKey }]
    : [call]
}

/** Undefined where the tool's name tells. A script is of the kinds of the tools that it calls. */
function kindsOfCall(toolName: string, namespace: unknown, text: string): ToolKind[] | undefined {
  const ofNamespace = KINDS_OF_NAMESPACES.get(namespace)
  if (ofNamespace) return [ofNamespace]
  if (text.startsWith('apply_patch') && kindOfTool(toolName) === 'shell') return ['edit', 'shell']
  if (toolName !== SCRIPT_TOOL) return undefined
  const kinds = new Set(Array.from(text.matchAll(CALL_IN_SCRIPT), ([, name]) => kindOfTool(name as string)))
  kinds.delete('other')
  return kinds.size > 0 ? [...kinds] : undefined
}

/** An item of another type that is a call or a result, as its name shows. */
export function fromOtherToolItem(item: JsonObject, state: FoldState): Part[] | undefined {
  const type = asString(item.type) ?? ''
  const callId = asString(item.call_id)
  if (type.endsWith('_output')) {
    const { call_id: _id, id: _itemId, status: _status, ...output } = item
    return [{ ...looseResult(item.output ?? output, callId), eventKey: keyOf('result', callId, state) }]
  }
  if (!type.endsWith('_call')) return undefined
  const hasInput = (item.arguments ?? item.input ?? item.action) !== undefined
  const [loose] = hasInput ? [] : looseParts('tool_call', item, LEFT_OUT_FIELDS)
  return fromCall(hasInput ? item : { ...item, input: loose?.fields }, state)
}

/** A script's commands and patches are string literals. Where escapes hide their text, it is a second part. */
function escapedLiterals(script: string): string {
  const literals = script.match(STRING_LITERAL)?.filter((literal) => /\\["\\]/.test(literal)) ?? []
  return literals.flatMap((literal) => asString(parseJson(literal)) ?? []).join('\n')
}

export function fromOutput(item: JsonObject, state: FoldState): DecodedRecord {
  const blocks = Array.isArray(item.output)
    ? item.output
    : [{ type: 'text', text: asString(item.output) ?? asObject(item.output).content }]
  let exitCode: unknown
  const opened = blocks.flatMap((block) => {
    const wrapper = unwrap(asString(asObject(block).text) ?? '')
    exitCode ||= wrapper?.exitCode ?? exitCode
    return wrapper?.blocks ?? [block]
  })
  const { text, imageChars } = contentOf(opened)
  const header = text.slice(0, 300).split(/^Output:/m, 1)[0] as string
  exitCode ??= /^(?:Process exited with code|Exit code:) (-?\d+)$/m.exec(header)?.[1]
  const script = /^Script (completed|failed|terminated)/.exec(header)?.[1]
  const callId = asString(item.call_id)
  const answers = answersIn(text, callId)
  const part: Part = {
    source: 'tool_result',
    text,
    fields: answers[0]?.fields,
    toolName: callId === undefined ? asString(item.name) : undefined,
    callId,
    isError:
      exitCode !== undefined
        ? Number(exitCode) !== 0
        : script === undefined
          ? undefined
          : script !== 'completed',
    interim: /^Process running with/m.test(header),
    truncated: isCut(text),
    eventKey: keyOf('result', callId, state),
  }
  const others = otherBlocksIn(opened, IMAGES).map((block) => looseResult(block, callId))
  const extras = [...others, ...answers].filter((extra) => extra.text !== '')
  return { parts: [part], extras, imageChars }
}

/** What the user chose or typed, if this is the result of asking them questions. */
function answersIn(output: string, callId: string | undefined): Part[] {
  if (!output.startsWith('{"answers":')) return []
  const replies = Object.entries(asObject(asObject(parseJson(output)).answers))
  const fields = replies.map(([question, reply]) => ({
    [question]: asArray(asObject(reply).answers).filter(asString),
  }))
  return [{ source: 'user_message', text: fields.flatMap(Object.values).flat().join('\n'), callId, fields }]
}

/** Opens the JSON that Codex itself puts around a result. JSON that a tool printed stays as it is. */
function unwrap(text: string): { blocks: readonly unknown[]; exitCode?: unknown } | undefined {
  if (!/^(?:\{"(?:output|chunk_id|wall_time_seconds|content)":|\[\{"(?:type|text)":)/.test(text))
    return undefined
  const value = parseJson(text)
  const { output, metadata, content, wall_time_seconds: seconds, exit_code: exitCode } = asObject(value)
  if (typeof output === 'string' && (isObject(metadata) || seconds !== undefined)) {
    return {
      blocks: [{ type: 'text', text: output }],
      exitCode: asObject(metadata).exit_code ?? exitCode ?? undefined,
    }
  }
  const blocks = Array.isArray(value) ? value : content
  const isMcp = Array.isArray(blocks) && blocks.length > 0 && blocks.every(isMcpBlock)
  const hasMore = isObject(value) && Object.keys(value).some((key) => key !== 'content' && key !== 'isError')
  return isMcp && !hasMore ? { blocks } : undefined
}

function isMcpBlock(block: unknown): boolean {
  const { type, text, data } = asObject(block)
  return (type === 'text' && typeof text === 'string') || (type === 'image' && typeof data === 'string')
}

/** Each of Codex's truncation marks has dots, and looking for dots is several times faster than `CUT`. */
export function isCut(text: string): boolean {
  return (text.includes('\u2026') || text.includes('... ')) && CUT.test(text)
}
