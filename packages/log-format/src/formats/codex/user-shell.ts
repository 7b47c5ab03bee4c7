import type { DecodedRecord } from '../../format.js'
import { isCut } from './tools.js'

const OPENING = '<user_shell_command>'
const COMMAND = /^<user_shell_command>\s*<command>\n?(.*?)\n?<\/command>/s
const CLOSING = /\s*<\/result>\s*<\/user_shell_command>\s*$/
const CLOSING_UNITS = 100

/**
 * A command that the user ran with `!`, and its output, if that is what a message holds.
 * @param followsEvent The record before it was the screen's copy of that output.
 */
export function fromUserShell(
  text: string,
  eventKey: string | undefined,
  followsEvent: boolean,
): DecodedRecord | undefined {
  if (!text.startsWith(OPENING)) return undefined
  const [opening, command] = COMMAND.exec(text) ?? []
  if (opening === undefined || !command) return { parts: [{ source: 'system_message', text, eventKey }] }
  const closing = CLOSING.exec(text.slice(-CLOSING_UNITS))?.[0] ?? ''
  const output = text.slice(opening.length, text.length - closing.length).replace(/^\s*<result>\n?/, '')
  const exitCode = /^Exit code: (-?\d+)/.exec(output)?.[1]
  return {
    parts: [{ source: 'system_message', text, eventKey, isMirror: true }],
    extras: [
      { source: 'user_message', text: command, eventKey },
      {
        source: 'tool_result',
        toolName: 'shell',
        text: output,
        isError: exitCode === undefined ? undefined : exitCode !== '0',
        truncated: isCut(output),
        eventKey: eventKey && `${eventKey} output`,
        isMirror: followsEvent,
      },
    ],
    command: `!${command}`,
    isUserCommand: true,
  }
}
