import { isToolKind, kindOfTool, type ToolKind, toolNamesOf } from '@verbatim/log-format'
import { mask } from '@verbatim/matcher/secrets'
import type { PartFacts } from '@verbatim/session-evidence/engine'
import type { Searched } from '../search/coverage.js'
import type { Match } from '../search/hits.js'

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : noun.endsWith('ch') ? 'es' : 's'}`
}

export function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10))
  return `${(bytes / 1024 ** power).toFixed(power > 0 ? 1 : 0)} ${['B', 'KiB', 'MiB', 'GiB'][power]}`
}

/** In local time, to the minute. */
export function timeText(time: number | undefined): string {
  if (time === undefined) return 'undated'
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  return Number.isNaN(local.getTime()) ? 'undated' : local.toISOString().slice(0, 16).replace('T', ' ')
}

const SPEAKERS = {
  user_message: 'user',
  assistant_message: 'assistant',
  system_message: 'system',
  derived_summary: 'summary',
}

/** "Bash error", "Read call", "user". */
export function kindText({ source, toolName = 'tool', isError, retained, wholeRef }: PartFacts): string {
  if (source !== 'tool_call' && source !== 'tool_result') return SPEAKERS[source]
  const kind = source === 'tool_call' ? 'call' : isError ? 'error' : 'result'
  const cut = wholeRef ? ` (cut; the whole is ${wholeRef})` : ' (cut by the agent)'
  return `${toolName} ${kind}${retained === 'preview' ? cut : ''}`
}

/** Each agent has its own names for its tools. For one such name, the kind that finds every agent's. */
export function widerKindOf(tool: string): ToolKind | undefined {
  const kind = kindOfTool(tool)
  return !isToolKind(tool) && toolNamesOf(kind) ? kind : undefined
}

/** Ids that start with their time of creation need this much to differ. */
export function shortId(sessionId: string): string {
  return sessionId.length > 32 ? sessionId.slice(0, 13) : sessionId
}

export function placeText({ step, agent, sessionId }: Match): string {
  return step === undefined ? `${agent} ${shortId(sessionId)}` : `step ${step}`
}

/** What an empty search covered, and the ordinary reasons why the text could still have been missed. */
export function emptyResultText(
  terms: readonly string[],
  scopeName: string,
  { steps, logs, bytes, truncatedByAgent, openTurns }: Searched,
): string {
  const query = terms.map((term) => `"${mask(term).text}"`).join(', ')
  const searched = steps > 0 ? counted(steps, 'step') : `${counted(logs, 'log')}, ${sizeText(bytes)}`
  return [
    `No matches for ${query} in ${scopeName} (searched ${searched}).`,
    truncatedByAgent > 0 && `The agent cut ${counted(truncatedByAgent, 'output')} and did not keep the rest.`,
    openTurns > 0 && `${counted(openTurns, 'turn')} had not ended.`,
  ]
    .filter(Boolean)
    .join(' ')
}
