import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { holdsRandomId } from '../../ids.js'
import {
  argumentText,
  asObject,
  asString,
  contentOf,
  isObject,
  type JsonObject,
  parseJson,
} from '../../json.js'
import { unansweredCalls } from '../../pending-calls.js'
import { ownState } from './own-state.js'

/** In code mode the model calls this one tool with a script, and the script calls the others. */
const SCRIPT_TOOL = 'exec'
const INNER_CALL = 'exec-'
const CUT =
  /\u2026\d+ (?:tokens|chars) truncated\u2026|command output truncated for persistence|\[\.\.\. omitted \d+ of \d+ lines|\[\.\.\. output truncated to fit/
const STRING_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g

/** Some providers number their calls from zero in each reply, so such an id needs its turn and its round. */
function keyOf(kind: 'call' | 'result', callId: string | undefined, state: FoldState): string | undefined {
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
  const call: Part = {
    source: 'tool_call',
    text: isRaw ? input : argumentText(input),
    toolName: server ? `${server}__${name}` : name,
    callId,
    arguments: input,
    eventKey: keyOf('call', callId, state),
  }
  const literals = isRaw && name === SCRIPT_TOOL ? escapedLiterals(input) : ''
  return literals
    ? [call, { source: 'tool_call', text: literals, toolName: name, eventKey: call.eventKey }]
    : [call]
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
  const part: Part = {
    source: 'tool_result',
    text,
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
  return { parts: [part], imageChars }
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

/** A result as the user interface got it: an `item_completed` item, or the `*_end` event of older versions. */
export function fromToolEvent(event: JsonObject, state: FoldState): Part | undefined {
  const outcome = outcomeOf(event)
  if (!outcome) return undefined
  const id = asString(event.call_id ?? event.id)
  const isInner = id?.startsWith(INNER_CALL) === true

  const callId = isInner ? runningScript(state) : id
  const { status, exit_code: exitCode, success } = event
  return {
    source: 'tool_result',
    text: outcome.text,
    toolName: isInner ? SCRIPT_TOOL : undefined,
    callId,
    isError:
      outcome.failed === true ||
      status === 'failed' ||
      status === 'declined' ||
      success === false ||
      (typeof exitCode === 'number' && exitCode !== 0),
    interim: true,
    truncated: isCut(outcome.text),
    eventKey: keyOf('result', callId ?? id, state),
  }
}

/** Only position ties an inner call to its script. Scripts run one at a time, in order; `wait` resumes one. */
function runningScript(state: FoldState): string | undefined {
  const calls = unansweredCalls(state)
  const stale = calls.findLastIndex(({ callId }) => callId === ownState(state).turn?.staleCall)
  const ofThisTurn = calls.slice(stale + 1)
  return ofThisTurn.find(({ toolName }) => toolName === SCRIPT_TOOL || toolName === 'wait')?.callId
}

function outcomeOf(event: JsonObject): { text: string; failed?: boolean } | undefined {
  switch (event.type) {
    case 'CommandExecution':
    case 'exec_command_end':
    case 'FileChange':
    case 'patch_apply_end':
      return {
        text:
          asString(event.aggregated_output) ??
          contentOf([event.stdout, event.stderr].flatMap((text) => (text ? { type: 'text', text } : [])))
            .text,
      }
    case 'McpToolCall':
    case 'mcp_tool_call_end': {
      const outer = asObject(event.result)
      const result = asObject(outer.Ok ?? outer)
      const error = asString(outer.Err ?? asObject(event.error).message)
      return {
        text: error ?? contentOf(result.content).text,
        failed: error !== undefined || result.isError === true,
      }
    }
    default:
      return undefined
  }
}

/** Each of Codex's truncation marks has dots, and looking for dots is several times faster than `CUT`. */
function isCut(text: string): boolean {
  return (text.includes('\u2026') || text.includes('... ')) && CUT.test(text)
}
