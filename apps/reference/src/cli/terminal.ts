import { styleText } from 'node:util'
import type { Problem } from '@verbatim/text-evidence'
import { inertJson, inertLine } from '@verbatim/text-evidence/display'
import { problemText } from '../host/advice.js'

/** The reader of stdout has gone. That ends a command, and is no error. */
export function isOutputClosed(error: unknown): boolean {
  return ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(Object(error).code)
}

const SHOWN_PROBLEMS = 10

export function isTerminal(): boolean {
  return process.stdout.isTTY === true
}

export function hasColours(): boolean {
  return isTerminal() && process.stdout.hasColors()
}

export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return hasColours() ? styleText(style, text) : text
}

function ignore(): void {}

/** Resolves once the data has gone out, so that a slow reader slows the command and memory stays flat. */
export function write(data: string | Uint8Array): Promise<void> {
  // The callback below hears of a failure. A thread's pipe into stdout listens too, and would throw if it were alone.
  if (process.stdout.listenerCount('error', ignore) === 0) process.stdout.on('error', ignore)
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => (error ? reject(error) : resolve()))
  })
}

export function writeJson(value: unknown): Promise<void> {
  return write(`${inertJson(value)}\n`)
}

/** One line for the person, on stderr. */
export function say(message: string): void {
  console.error(inertLine(message))
}

export function warn(problems: readonly Problem[], warnings: readonly string[] = []): void {
  for (const warning of warnings) say(`verbatim: warning: ${warning}`)
  for (const problem of problems.slice(0, SHOWN_PROBLEMS))
    say(`verbatim: not searched: ${problemText(problem)}`)
  if (problems.length > SHOWN_PROBLEMS)
    say(`verbatim: and ${problems.length - SHOWN_PROBLEMS} more. A search with --json lists them all.`)
}

export function sayMasked(): void {
  say('Credentials are masked as [REDACTED]. Add --reveal for the exact text.')
}

export function sayMore(): void {
  say('There are more. Add --limit 0 for all of them.')
}

/** One outcome on stdout: as JSON, or as a sentence. */
export function report(json: boolean | undefined, facts: object, sentence: string): Promise<void> {
  return json ? writeJson(facts) : write(`${inertLine(sentence)}\n`)
}
