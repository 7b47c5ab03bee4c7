import type { PartFacts } from '@verbatim/session-evidence/engine'
import type { Problem } from '../logs/log-set.js'
import { HISTORY_NOTICE } from '../search/own-calls.js'
import { withShortArguments } from '../search/short-arguments.js'
import type { TextEvidence } from '../types.js'

const SHOWN_PROBLEMS = 3
const PROBLEM_UNITS = 400
export const MASKED_NOTE = 'Credentials are masked as [REDACTED].'

export interface ToolReply {
  readonly text: string
  readonly data: Record<string, unknown>
}

/** The tools' options, and what is known of one call. */
export interface ToolContext {
  readonly evidence: TextEvidence
  readonly timeLimitMs: number
  readonly reveal: boolean | undefined
  readonly loggedAs: readonly string[]
  readonly refs: readonly string[] | undefined
  readonly signal: AbortSignal | undefined
  readonly callers: readonly string[]
  readonly unavailable: readonly string[]
  callText(tool: string, args: object): string
}

/** A NUL or half a surrogate pair in a tool's result can end the caller's session for good. */
export function harmless(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\\u0000')
}

/** Some clients give their model the text and some the data, so each is complete by itself. */
export function reply(lines: readonly (string | false | undefined)[], data: object): ToolReply {
  const text = [HISTORY_NOTICE, ...lines].filter((line) => typeof line === 'string').join('\n')
  const json = JSON.stringify({ notice: HISTORY_NOTICE, ...data })
  return {
    text: harmless(text),
    data: JSON.parse(json, (_key, field) => (typeof field === 'string' ? harmless(field) : field)),
  }
}

export function callText(tool: string, args: object): string {
  return `${tool}(${JSON.stringify(args)})`
}

export function unavailableOf({ unavailable }: ToolContext, problems: readonly Problem[]): string[] {
  const all = [...unavailable, ...problems.map(({ message }) => message)]
  const messages = [...new Set(all.map((message) => message.slice(0, PROBLEM_UNITS)))]
  return messages.length > SHOWN_PROBLEMS
    ? [...messages.slice(0, SHOWN_PROBLEMS), `and ${messages.length - SHOWN_PROBLEMS} more`]
    : messages
}

/** What a reply says of a call or of its result. Each argument is cut to `units`. */
export function callFactsOf(facts: PartFacts, units: number): Partial<PartFacts> {
  const {
    toolName,
    toolKind,
    callRef,
    wholeRef,
    arguments: named,
    argumentsCut,
  } = withShortArguments(facts, units)
  return { toolName, toolKind, callRef, wholeRef, arguments: named, argumentsCut }
}
