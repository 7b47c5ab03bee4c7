// Results as the user interface got them: `item_completed` items, or the `*_end` events of older versions.
import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { asObject, asString, contentOf, type JsonObject, otherBlocksIn } from '../../json.js'
import { looseResult } from '../../loose-text.js'
import { isAwaited, unansweredCalls } from '../../pending-calls.js'
import type { ToolKind } from '../../tool-kinds.js'
import { ownState } from './own-state.js'
import { isCut, keyOf, SCRIPT_TOOL } from './tools.js'

const INNER_CALL = 'exec-'
const MEDIA = new Set(['image', 'audio'])

interface Outcome {
  readonly text: string
  readonly failed?: boolean
  readonly kind: ToolKind
  /** The tool's name, for an event that comes when its call is no longer awaited. */
  readonly toolName: string
  /** What the tool gave besides text. */
  readonly data?: readonly unknown[]
}

export function fromToolEvent(event: JsonObject, state: FoldState): DecodedRecord | undefined {
  const outcome = outcomeOf(event, state)
  if (!outcome) return undefined
  const { status, exit_code: exitCode, success } = event
  const link = linkOf(event, outcome, state)
  const part: Part = {
    source: 'tool_result',
    text: outcome.text,
    isError:
      outcome.failed === true ||
      status === 'failed' ||
      status === 'declined' ||
      success === false ||
      (typeof exitCode === 'number' && exitCode !== 0),
    truncated: isCut(outcome.text),
    ...link,
  }
  if (event.source === 'user_shell') ownState(state).last = 'user shell'
  const extras = outcome.data
    ?.filter(Boolean)
    .map((value) => ({ ...looseResult(value, link.callId), ...link }))
  return { parts: [part], extras: extras?.filter((extra) => extra.text !== '') }
}

/** An event of another type that ends a call. Its arguments are in that call. */
export function fromOtherToolEvent(event: JsonObject, state: FoldState): Part[] | undefined {
  const type = asString(event.type) ?? ''
  const isSearch = type === 'web_search_end' || type === 'WebSearch'
  const endsCall = type.endsWith('ToolCall') || (/_(?:end|response)$/.test(type) && 'call_id' in event)
  if (!isSearch && !endsCall) return undefined
  const {
    call_id: _call,
    id: _id,
    turn_id: _turn,
    status: _status,
    arguments: _arguments,
    tool,
    ...output
  } = event
  const result = looseResult(isSearch ? event.results : output, undefined)
  if (result.text === '') return []
  const toolName = isSearch ? 'web_search' : (asString(tool) ?? type.replace(/_end$/, ''))
  return [{ ...result, ...linkOf(event, { toolName, kind: isSearch ? 'web' : 'other' }, state) }]
}

/** Ties an event to its call. */
function linkOf(
  event: JsonObject,
  { toolName, kind }: Pick<Outcome, 'toolName' | 'kind'>,
  state: FoldState,
): Pick<Part, 'toolName' | 'toolKinds' | 'callId' | 'interim' | 'eventKey'> {
  const id = asString(event.call_id ?? event.id)
  const isInner = id?.startsWith(INNER_CALL) === true
  const callId = isInner ? runningScript(state) : id
  return {
    toolName: isInner ? SCRIPT_TOOL : isAwaited(state, callId) ? undefined : toolName,
    toolKinds: isInner ? [kind] : undefined,
    callId,
    interim: true,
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

function outcomeOf(event: JsonObject, state: FoldState): Outcome | undefined {
  switch (event.type) {
    case 'CommandExecution':
    case 'exec_command_end': {
      const modelsTool = event.source === 'user_shell' ? undefined : ownState(state).shellTool
      return { text: outputOf(event), kind: 'shell', toolName: modelsTool ?? 'shell' }
    }
    case 'FileChange':
    case 'patch_apply_end':
      return { text: outputOf(event), kind: 'edit', toolName: 'apply_patch' }
    case 'McpToolCall':
    case 'mcp_tool_call_end': {
      const outer = asObject(event.result)
      const result = asObject(outer.Ok ?? outer)
      const error = asString(outer.Err ?? asObject(event.error).message)
      const { server, tool } = asObject(event.invocation ?? event)
      return {
        text: error ?? contentOf(result.content).text,
        failed: error !== undefined || result.isError === true,
        kind: 'mcp',
        toolName: `mcp__${asString(server) ?? ''}__${asString(tool) ?? ''}`,
        data: [
          ...otherBlocksIn(result.content, MEDIA),
          result.structuredContent ?? result.structured_content,
        ],
      }
    }
    default:
      return undefined
  }
}

function outputOf({ aggregated_output: aggregated, stdout, stderr }: JsonObject): string {
  return (
    asString(aggregated) ??
    contentOf([stdout, stderr].flatMap((text) => (text ? { type: 'text', text } : []))).text
  )
}
