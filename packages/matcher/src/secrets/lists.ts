import { GUTTER_SOURCE, leadOf, matchAt, restOf, skip } from './lines.js'
import { HEAD_UNITS } from './literals.js'
import { isQuoteAt, type Value, valueAt, valueBetween } from './values.js'

// Readers for the items of a list: the words of a command, the arguments of a call, or a row of SQL.

const CLOSING_QUOTE = /\\{0,7}["'`]/y
const LINE_BREAK = String.raw` {0,8}(?:\r?\n|\\n)(?:${GUTTER_SOURCE})?[ \t]{0,80}`
/** Spaces, and at most one line break with the next line's gutter. */
export const SPACING = `(?:${LINE_BREAK}| {0,8})`
const TO_FLOW_ITEM = new RegExp(`,${SPACING}`, 'y')
const TO_BLOCK_ITEM = new RegExp(`${LINE_BREAK}- +`, 'y')
/** Containers and MCP servers give a program in one field, and its arguments in the next. */
const TO_ARGS_FIELD = new RegExp(
  String.raw`\]?,?${SPACING}\\{0,3}["']?args\\{0,3}["']? ?[:=](?: ?\[${SPACING}|${LINE_BREAK}- +)`,
  'y',
)
/** `spawn('mysql', ['-u', …])` gives them in its next argument. */
const TO_ARGS_ARRAY = new RegExp(String.raw`(?<=["']),${SPACING}\[${SPACING}`, 'y')
const MOST_WORDS = 30
const LONGEST_COMMAND = 1000

/** An item of a YAML block list. A mapping there is no word of a command. */
function blockItemAt(text: string, at: number): Value | undefined {
  if (isQuoteAt(text, at)) return valueAt(text, at, { lead: '' })
  const item = restOf(text, at).replace(/(?: #|\\n).*/, '')
  if (/^[\w.-]+:(?: |$)/.test(item)) return undefined
  const word = valueAt(text, at, { lead: '', separator: /\\n/y })
  return /\s\S/.test(item) ? valueBetween(text, at, at + item.trimEnd().length, false) : word
}

/** The item after the one whose text ends at `end`, in an array or in a YAML list. */
export function nextListedWord(text: string, end: number): Value | undefined {
  const afterQuote = skip(CLOSING_QUOTE, text, end)
  const toItem =
    matchAt(TO_ARGS_FIELD, text, afterQuote) ??
    matchAt(TO_ARGS_ARRAY, text, afterQuote) ??
    matchAt(TO_BLOCK_ITEM, text, afterQuote)
  const between = (toItem ?? matchAt(TO_FLOW_ITEM, text, afterQuote))?.[0]
  if (between === undefined) return undefined
  const start = afterQuote + between.length
  if (/- +$/.test(between)) return blockItemAt(text, start)
  if (isQuoteAt(text, start)) return valueAt(text, start, { lead: '' })
  // Only YAML's brackets hold words without quotes. Elsewhere, such a word is prose.
  const isInBrackets = toItem !== null || /\[[^\]]*$/.test(leadOf(text, end))
  if (text[start] === '[' || (!isInBrackets && afterQuote === end)) return undefined
  const word = valueAt(text, start, { lead: '', separator: /[,\]]/y })
  // Among quoted words, a bare one is a variable. It holds a place, and has no text to judge.
  return afterQuote > end ? { ...word, head: '' } : word
}

/** The words of a command that is written as a list, after the program whose name ends at `end`. */
export function listedWords(text: string, end: number): Value[] {
  const words: Value[] = []
  let word = nextListedWord(text, end)
  while (word) {
    words.push(word)
    if (words.length === MOST_WORDS || word.head.length === HEAD_UNITS) break
    const wordEnd = word.head === '' ? skip(/[\w.]{0,80}/y, text, word.start) : word.start + word.head.length
    word = wordEnd - end < LONGEST_COMMAND ? nextListedWord(text, wordEnd) : undefined
  }
  return words
}

export interface ArgumentList {
  /** Where each argument starts. */
  readonly starts: readonly number[]
  /** Just after the closing bracket. Undefined if the list is cut off. */
  readonly end?: number
}

const TO_ARGUMENT = new RegExp(SPACING, 'y')
const PLAIN_CODE = /[^,()[\]{}"'`\\;]{0,200}/y
const DEEPEST_NESTING = 3

/** Splits a list in round brackets at its own commas. It reads from `at`, after the bracket, up to `limit`. */
export function argumentListAt(whole: string, at: number, limit: number): ArgumentList {
  const text = whole.slice(0, limit)
  const starts = [skip(TO_ARGUMENT, text, at)]
  let depth = 0
  let next = skip(PLAIN_CODE, text, at)
  while (next < text.length && depth <= DEEPEST_NESTING && text[next] !== ';') {
    const character = text.charAt(next)
    let after = next + 1
    if (matchAt(CLOSING_QUOTE, text, next)) {
      const stringEnd = valueAt(text, next, { lead: '', separator: /[,)]/y }).range().end
      after = Math.max(after, skip(CLOSING_QUOTE, text, stringEnd))
    } else if (character === ',' && depth === 0) starts.push(skip(TO_ARGUMENT, text, after))
    else if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character)) depth--
    if (depth < 0) return { starts, end: after }
    next = skip(PLAIN_CODE, text, after)
  }
  return { starts }
}
