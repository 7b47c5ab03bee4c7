import type { Hit } from '../matcher.js'
import { matchAt, REACH_UNITS, skip } from './lines.js'
import { HEAD_UNITS } from './literals.js'

export interface Value {
  readonly start: number
  /** Its first characters, which are all that is judged. */
  readonly head: string
  readonly isQuoted: boolean
  /** All of it. This may read far, so it is called only for a credential. */
  range(): Hit
}

/** What surrounds a value that has no quotes of its own, which decides what ends it. */
export interface Surroundings {
  /** The line before the value's name. A quote or a bracket that is opened there may close after the value. */
  readonly lead: string
  /** A sticky pattern for what starts the next field, such as `&` in a URL. */
  readonly separator?: RegExp
}

/** A quote, which may be escaped for an enclosing string, or have a prefix as in `b"…"` and `N'…'`. */
const OPENING = /(?:[bBrRuUfFNEL@$]|br|rb)?(\\{0,7})("""|'''|["'`])/y

export function isQuoteAt(text: string, at: number): boolean {
  return matchAt(OPENING, text, at) !== null
}

/** The one reader of values. It reads a quoted value to its closing quote, and a bare one to its end. */
export function valueAt(text: string, at: number, surroundings: Surroundings): Value {
  const opening = matchAt(OPENING, text, at)
  if (opening) {
    const [whole, escapes = '', quote = ''] = opening
    const start = at + whole.length
    const end =
      quote.length > 1 ? tripleQuotedEnd(text, start, quote) : quotedEnd(text, start, quote, escapes.length)
    if (end !== undefined && !continuesAfter(text, end, escapes.length + quote.length))
      return valueBetween(text, start, end, true)
    // A shell takes `'a\'` as closed, so a quote that seemed escaped may end the value after all.
    const unclosed = { ...surroundings, separator: /(?<=\\)'(?:\s|$)/y }
    if (end === undefined) return { ...bareValueAt(text, start, unclosed), isQuoted: true }
  }
  return bareValueAt(text, at, surroundings)
}

export function valueBetween(text: string, start: number, end: number, isQuoted: boolean): Value {
  const head = text.slice(start, Math.min(end, start + HEAD_UNITS))
  return { start, head, isQuoted, range: () => ({ start, end }) }
}

/** In a shell, `'ab'cd` is one word. */
function continuesAfter(text: string, end: number, quoteUnits: number): boolean {
  return matchAt(/(?<!\s.)[A-Za-z\d]/y, text, end + quoteUnits) !== null
}

function tripleQuotedEnd(text: string, start: number, quote: string): number | undefined {
  const length = text.slice(start, start + REACH_UNITS).indexOf(quote)
  return length < 0 ? undefined : start + length
}

/** How SQL, YAML and shells write a quote inside quotes: `''`, `'\''` and `'"'"'`. */
const INNER_QUOTE = /'\\''|'"'"'|''|""(?![\s,)}\]])/y

/** `depth` is the number of backslashes before the opening quote. Undefined if the quote is never closed. */
function quotedEnd(text: string, start: number, quote: string, depth: number): number | undefined {
  let backslashes = 0
  let firstBreak: number | undefined
  for (let at = start; at < text.length; at++) {
    const character = text[at]
    if (character === '\n') firstBreak ??= at
    if (firstBreak !== undefined && at - start > REACH_UNITS) return undefined
    // Each level of escaping doubles the backslashes, and a quote with fewer ends the enclosing string.
    const closes =
      character === quote && (backslashes < depth || (backslashes - depth) % (2 * depth + 2) === 0)
    if (closes) {
      const afterInner = skip(INNER_QUOTE, text, at)
      const end = at - Math.min(depth, backslashes)
      if (afterInner > at) at = afterInner - 1
      else return firstBreak === undefined || spansLines(text, start, at) ? end : undefined
    }
    backslashes = character === '\\' ? backslashes + 1 : 0
  }
  return undefined
}

/** A quote on a later line closes a value only if it ends that line, and no other setting starts in between. */
function spansLines(text: string, start: number, closing: number): boolean {
  const endsLine = matchAt(/(?<![=:] ?).[,;]?(?:\r?\n|$)/y, text, closing) !== null
  return endsLine && !/\n\s*[\w.-]+ ?(?:: |=[^=\s"'])/.test(text.slice(start, closing))
}

const OPENERS: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  '`': '`',
  ')': '(',
  ']': '[',
  '}': '{',
}
/** Characters that never end a bare value. Reading them as a run keeps the checks below off most characters. */
const PLAIN_RUN = /[^\s"'`)\]}<\\,;&%#]{0,256}/y

function isOpenIn(lead: string, closer: string): boolean {
  const opener = OPENERS[closer]
  if (opener === undefined) return false
  return opener === closer ? lead.includes(opener) : lead.lastIndexOf(opener) > lead.lastIndexOf(closer)
}

function endsBareValue(text: string, at: number, { lead, separator }: Surroundings): boolean {
  const character = text.charAt(at)
  if (/\s/.test(character)) return character !== ' ' || text[at - 1] !== '\\'
  if (separator && matchAt(separator, text, at)) return true
  if (character === ',' || character === ';') return matchAt(/. +\S/y, text, at) !== null
  if (character === '<') return text[at + 1] === '/' && lead.includes('>')
  if (character === '\\') {
    const isInString = /["']|\\n/.test(lead)
    return matchAt(isInString ? /\\{1,8}["nr]|\\\r?\n/y : /\\n[A-Z_]{3,40}=|\\\r?\n/y, text, at) !== null
  }
  return isOpenIn(lead, character) && matchAt(/.(?:[\s"'`)\]}>\\]|[,;.:](?!\w)|$)/y, text, at) !== null
}

function bareEnd(text: string, start: number, limit: number, surroundings: Surroundings): number {
  let at = skip(PLAIN_RUN, text, start)
  while (at < limit && !endsBareValue(text, at, surroundings)) at = skip(PLAIN_RUN, text, at + 1)
  return Math.min(at, limit)
}

export function bareValueAt(text: string, start: number, surroundings: Surroundings): Value {
  const headEnd = bareEnd(text, start, Math.min(text.length, start + HEAD_UNITS), surroundings)
  return {
    start,
    head: text.slice(start, headEnd),
    isQuoted: false,
    range: () => ({ start, end: bareEnd(text, headEnd, text.length, surroundings) }),
  }
}
