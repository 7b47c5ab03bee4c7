import type { CallToolResult } from '@modelcontextprotocol/server'
import { HISTORY_NOTICE } from '../search/own-calls.js'
import type { Problem } from '../sessions/discover.js'

const SHOWN_PROBLEMS = 3
export const MASKED_NOTE = 'Credentials are masked as [REDACTED].'

/** A NUL or half a surrogate pair in a tool's result can end the caller's session for good. */
function harmless<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_key, field) =>
    typeof field === 'string' ? field.toWellFormed().replaceAll('\0', '\\u0000') : field,
  )
}

/** Some clients give their model the text and some the structure, so each is complete by itself. */
export function reply(lines: readonly (string | false | undefined)[], structure: object): CallToolResult {
  const text = [HISTORY_NOTICE, ...lines].filter((line) => typeof line === 'string').join('\n')
  return harmless({
    content: [{ type: 'text', text }],
    structuredContent: { notice: HISTORY_NOTICE, ...structure },
  })
}

export function failure(message: string): CallToolResult {
  return harmless({ isError: true, content: [{ type: 'text', text: message }] })
}

export function callText(tool: string, args: object): string {
  return `${tool}(${JSON.stringify(args)})`
}

export function unavailableOf(problems: readonly Problem[]): string[] {
  const messages = [...new Set(problems.map(({ message }) => message.slice(0, 400)))]
  return messages.length > SHOWN_PROBLEMS
    ? [...messages.slice(0, SHOWN_PROBLEMS), `and ${messages.length - SHOWN_PROBLEMS} more`]
    : messages
}
