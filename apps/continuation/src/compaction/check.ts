import { argumentText } from '@verbatim/log-format'
import { stripColour } from '@verbatim/matcher'
import { counted } from '@verbatim/text-evidence/display'
import { atomsIn } from './atoms.js'
import { callsOf } from './messages.js'
import type { Atom, DraftRange } from './types.js'

export interface Flag {
  readonly kind: 'path' | 'number' | 'quote' | 'loss'
  readonly text: string
}

const QUOTE = /`([^`\n]{2,300})`|"([^"\n]{2,300})"|“([^”\n]{2,300})”/g
const WORD = /[\w@~./\\:-]+/g
const PATH = /^(?:[~.]{0,2}\/[\w@.-].*|[\w@.-]+(?:\/[\w@.-]+){2,}|[\w@./\\:-]*[\w-]{2}\.[A-Za-z]\w{0,7})$/
const NUMBER = /(?<![\w.])\d+(?:[.,]\d+)*/g

const squeezed = (text: string): string => text.replace(/\s+/g, ' ')
const numbersIn = (text: string, pattern: RegExp): string[] =>
  (text.match(pattern) ?? []).map((number) => number.replace(/,(?=\d{3}\b)/g, ''))

/** The paths, numbers and quotes in a summary that its source does not hold. Single digits are too often a count. */
export function checkSummary(summary: string, source: string): Flag[] {
  const text = squeezed(stripColour(source))
  const numbers = new Set([...numbersIn(text, /\d+(?:[.,]\d+)*/g), ...(text.match(/\d+/g) ?? [])])
  const quotes = [...summary.matchAll(QUOTE)].map((match) => squeezed(match[1] ?? match[2] ?? match[3] ?? ''))
  const prose = summary.replace(QUOTE, ' ')
  const paths = (prose.match(WORD) ?? [])
    .map((word) => word.replace(/(?::\d+)*[.:]*$/, ''))
    .filter((word) => word.length < 500 && PATH.test(word))
  const flags = (kind: Flag['kind'], items: readonly string[], isHeld: (item: string) => boolean): Flag[] =>
    [...new Set(items)].filter((item) => !isHeld(item)).map((item) => ({ kind, text: item }))
  return [
    ...flags('path', paths, (path) => text.includes(path)),
    ...flags('number', numbersIn(prose, NUMBER), (number) => number.length < 2 || numbers.has(number)),
    ...flags('quote', quotes, (quote) => text.includes(quote)),
  ]
}

/** What a reviewer should know before a summary replaces this range. */
export function checkRange(range: DraftRange, atoms: readonly Atom[]): Flag[] {
  if (range.stubs) return []
  const inside = atomsIn(atoms, range)
  // As JSON, the arguments have their quotes and line ends escaped.
  const typed = inside
    .flatMap((atom) => atom.messages)
    .flatMap(({ message }) => callsOf(message))
    .map((call) => argumentText(call.arguments))
  const requests = inside.filter(({ kind }) => kind === 'user').length
  const losses = [
    requests > 0 && `${counted(requests, 'message')} of the user's would leave the context`,
    range.originalImageCount > 0 &&
      `${counted(range.originalImageCount, 'image')} would leave it, and no ref gives an image back`,
    range.replacementContentChars >= range.originalContentChars &&
      'the replacement is no shorter than the original',
  ]
  return [
    ...checkSummary(range.summary, [...inside.map((atom) => atom.fullText), ...typed].join('\n')),
    ...losses.flatMap((text): Flag[] => (text ? [{ kind: 'loss', text }] : [])),
  ]
}

export function flagText({ kind, text }: Flag): string {
  return kind === 'loss' ? text : `the ${kind} ${text} is not in the source`
}
