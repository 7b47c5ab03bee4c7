// Agents put text of their own into the user's messages: an open file, a skill, a reminder.
import type { Part } from './format.js'

export interface SplitPrompt {
  /** The user's own words. Empty if there are none. */
  readonly typed: string
  readonly injected: readonly string[]
}

const OPENING_TAG = /\s*<([A-Za-z][\w-]{0,60})(?: [^>\n]{0,2000})?>/y
const CLOSING_TAG = /<\/([A-Za-z][\w-]{0,60})>$/
const CLOSING_TAG_UNITS = 64

/** Takes the elements with an agent's tags off both ends of a message. Those in its middle may be quoted, and stay. */
export function splitPrompt(text: string, isAgentsTag: (tag: string) => boolean): SplitPrompt {
  const leading: string[] = []
  let start = 0
  for (let end = elementEnd(text, 0, isAgentsTag); end; end = elementEnd(text, start, isAgentsTag)) {
    leading.push(text.slice(start, end).trim())
    start = end
  }
  const trailing: string[] = []
  let typed = text.slice(start).trim()
  for (let at = lastElementStart(typed, isAgentsTag); at; at = lastElementStart(typed, isAgentsTag)) {
    trailing.push(typed.slice(at))
    typed = typed.slice(0, at).trimEnd()
  }
  return { typed, injected: [...leading, ...trailing.reverse()] }
}

function elementEnd(text: string, start: number, isAgentsTag: (tag: string) => boolean): number | undefined {
  OPENING_TAG.lastIndex = start
  const tag = OPENING_TAG.exec(text)?.[1]
  if (tag === undefined || !isAgentsTag(tag)) return undefined
  const from = OPENING_TAG.lastIndex
  const closing = `</${tag}>`
  const first = text.indexOf(closing, from)
  if (first < 0) return undefined
  // An attached file may itself hold the closing tag. The agent's own is then the first to have a line to itself.
  const isAlone = text[from] !== '\n' || text[first - 1] === '\n'
  const alone = isAlone ? -1 : text.indexOf(`\n${closing}`, first) + 1
  const isOfThisElement = alone > 0 && !text.slice(first, alone).includes(`\n<${tag}`)
  return (isOfThisElement ? alone : first) + closing.length
}

function lastElementStart(text: string, isAgentsTag: (tag: string) => boolean): number | undefined {
  const tag = CLOSING_TAG.exec(text.slice(-CLOSING_TAG_UNITS))?.[1]
  if (tag === undefined || !isAgentsTag(tag)) return undefined
  return text.lastIndexOf(`\n<${tag}`) + 1 || undefined
}

/**
 * A message with the user's role, as parts. Where it mixes the user's words with injected text, each is an extra under
 * its own source, and the whole is their mirror.
 */
export function promptParts(
  text: string,
  { typed, injected }: SplitPrompt,
  eventKey?: string,
): { parts: Part[]; extras?: Part[] } {
  if (text === '') return { parts: [] }
  if (injected.length === 0) return { parts: [{ source: 'user_message', text, eventKey }] }
  if (typed === '') return { parts: [{ source: 'system_message', text, eventKey }] }
  return {
    parts: [{ source: 'user_message', text, eventKey, isMirror: true }],
    extras: [
      { source: 'system_message', text: injected.join('\n'), eventKey: eventKey && `${eventKey} injected` },
      { source: 'user_message', text: typed, eventKey },
    ],
  }
}
