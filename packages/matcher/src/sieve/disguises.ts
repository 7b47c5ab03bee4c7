// Raw bytes can hold a text in a form that a plain search for it misses. Each such form is one bit, so that an index
// can note which of them a block has, and a needle can say which of them could hide it.
import { isAscii } from 'node:buffer'
import { cleanText } from '../cleaned-view.js'

/** A set of the bits below, and of seams. */
export type Disguises = number

/** A letter, a digit or a space, as a `\u` escape. */
export const ESCAPED_WORD = 1 << 25
export const ESCAPED_PUNCTUATION = 1 << 26
export const ESCAPED_ASCII = ESCAPED_WORD | ESCAPED_PUNCTUATION
/** A character that is beyond ASCII, and stands for one within it once it is normalised or its case is ignored. */
export const TWIN = 1 << 27
/** A character beyond ASCII that is escaped, stands beside a colour code, or may not be in its composed form. */
export const WIDE = 1 << 28
/** A JSON number that reads otherwise once it is parsed, such as `1e3`. */
export const NUMBER = 1 << 29
const ALL_DISGUISES = (1 << 30) - 1

/** The Kelvin sign, the long s, the Greek question mark and the Greek varia, each with the ASCII that it can match. */
export const TWINS = new Map([
  ['\u212a', 'K'],
  ['\u017f', '\u017f'],
  ['\u037e', ';'],
  ['\u1fef', '`'],
])

/** Kinds of ASCII character, one bit each. A seam is a colour code between two characters, and its bit tells their kinds. */
export const KIND = { lower: 1, upper: 2, digit: 4, space: 8, other: 16 }
const KIND_COUNT = 5
const ALL_SEAMS = (1 << (KIND_COUNT * KIND_COUNT)) - 1

const ESC = 0x1b
const BACKSLASH = 0x5c
const QUOTE = 0x22
const UNICODE_ESCAPE = Buffer.from('\\u')
const ESCAPE_BYTES = '\\u001b'.length
const TWINS_IN_UTF8 = [...TWINS.keys()].map((twin) => Buffer.from(twin).subarray(-2))
/**
 * An exponent, too many digits, or so many zeros that the number reads with an exponent. Apart, and with the digits
 * written out, they are found in half the time.
 */
const ODD_DIGITS = [/\d[eE][-+]?\d+[ \t\r\\,}\]]/g, new RegExp('[\\d.]'.repeat(17), 'g'), /0\.000000/g]
const JSON_NUMBER =
  /(?<=[:,[ \t\r-]|\\[nrt])\d[\d.]*(?:[eE][-+]?\d+)?(?=(?:[ \t\r]|\\+[nrt]){0,64}(?:[,}\]]|[ \t\r]{2}))/y
const DIGITS = /[\d.]*/y

export function kindOf(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return KIND.lower
  if (code >= 0x41 && code <= 0x5a) return KIND.upper
  if (code >= 0x30 && code <= 0x39) return KIND.digit
  if (code === 0x20) return KIND.space
  return code > 0x20 && code < 0x80 ? KIND.other : 0
}

/** The seams between a character of any of some kinds, and one of any of some others. */
export function seamsBetween(kindsBefore: number, kindsAfter: number): Disguises {
  let seams = 0
  for (let kind = 0; kind < KIND_COUNT; kind++)
    if (kindsBefore & (1 << kind)) seams |= kindsAfter << (kind * KIND_COUNT)
  return seams
}

/** Which of the `wanted` disguises some bytes may have. They are JSON, JSON inside JSON, or plain text. */
export function disguisesIn(bytes: Buffer, wanted: Disguises = ALL_DISGUISES): Disguises {
  if (wanted === 0) return 0
  let found = 0
  for (let at = bytes.indexOf(UNICODE_ESCAPE); at >= 0; at = bytes.indexOf(UNICODE_ESCAPE, at + 2)) {
    const code = escapedCodeAt(bytes, at)
    found |= code === ESC ? seamsAt(bytes, at, at + ESCAPE_BYTES) : disguiseOfEscaped(code)
  }
  for (let at = bytes.indexOf(ESC); at >= 0; at = bytes.indexOf(ESC, at + 1))
    found |= seamsAt(bytes, at, at + 1)
  if (wanted & (TWIN | WIDE) && !isAscii(bytes)) {
    if (wanted & TWIN && TWINS_IN_UTF8.some((twin) => bytes.includes(twin))) found |= TWIN
    if (wanted & ~found & WIDE && !isComposed(bytes.toString())) found |= WIDE
  }
  if (wanted & NUMBER && hasOddNumber(bytes.toString('latin1'))) found |= NUMBER
  return found & wanted
}

/** -1 unless a `\u` escape starts here. */
function escapedCodeAt(bytes: Buffer, start: number): number {
  if (bytes[start] !== BACKSLASH || bytes[start + 1] !== UNICODE_ESCAPE[1]) return -1
  let code = 0
  for (let at = start + 2; at < start + ESCAPE_BYTES; at++) {
    const digit = (bytes[at] ?? 0) | 0x20
    if (digit >= 0x30 && digit <= 0x39) code = 16 * code + digit - 0x30
    else if (digit >= 0x61 && digit <= 0x66) code = 16 * code + digit - 0x61 + 10
    else return -1
  }
  return code
}

function disguiseOfEscaped(code: number): Disguises {
  if (code >= 0x80) return TWINS.has(String.fromCharCode(code)) ? TWIN | WIDE : WIDE
  // An escaped backslash or quote can spell any escape of the JSON inside, or end one of its strings.
  if (code === BACKSLASH || code === QUOTE) return ALL_DISGUISES
  const kind = kindOf(code)
  return kind === KIND.other ? ESCAPED_PUNCTUATION : kind === 0 ? 0 : ESCAPED_WORD
}

/** The seams that the terminal codes make which start with the escape character between two offsets. */
function seamsAt(bytes: Buffer, start: number, end: number): Disguises {
  let next = end
  for (let codes = 0; next === end || bytes[next] === ESC || isEscapedEsc(bytes, next); codes++) {
    const body = next === end ? end : bytes[next] === ESC ? next + 1 : afterBackslashes(bytes, next) + 5
    next = endOfSimpleCode(bytes, body)
    // Each of a row of codes starts this loop again, so a long row is given up on.
    if (next < 0 || codes === 8) return ALL_SEAMS | WIDE
  }
  let first = start
  while (bytes[start] === BACKSLASH && bytes[first - 1] === BACKSLASH) first--
  const isBesideWide = (bytes[first - 1] ?? 0) >= 0x80 || (bytes[next] ?? 0) >= 0x80
  const depth = bytes[start] === BACKSLASH ? start + 1 - first : 0
  return seamsBetween(kindsBefore(bytes, first, depth), kindsAt(bytes, next)) | (isBesideWide ? WIDE : 0)
}

function isEscapedEsc(bytes: Buffer, start: number): boolean {
  return bytes[start] === BACKSLASH && escapedCodeAt(bytes, afterBackslashes(bytes, start) - 1) === ESC
}

function afterBackslashes(bytes: Buffer, start: number): number {
  let at = start
  while (bytes[at] === BACKSLASH) at++
  return at
}

/** For a code such as `[1;31m`. -1 for any other kind. */
function endOfSimpleCode(bytes: Buffer, start: number): number {
  if (bytes[start] !== 0x5b) return -1
  let at = start + 1
  while ((bytes[at] ?? 0) >= 0x30 && (bytes[at] as number) <= 0x3f) at++
  return kindOf(bytes[at] ?? 0) & (KIND.lower | KIND.upper) ? at + 1 : -1
}

/**
 * The kinds that the character before an escape character may be of. That is spelled from `first` on, with `depth`
 * backslashes. A line break has no kind, since a needle finds a code beside one by itself.
 */
function kindsBefore(bytes: Buffer, first: number, depth: number): number {
  // At any depth of JSON, a line break is spelled with as many backslashes as the escape character is.
  let backslashes = 0
  while (bytes[first - 2 - backslashes] === BACKSLASH) backslashes++
  const isBreak = depth > 0 && backslashes === depth && isBreakLetter(bytes[first - 1])
  return isBreak ? 0 : kindsOfByte(bytes[first - 1])
}

function kindsAt(bytes: Buffer, start: number): number {
  const spelled = bytes[afterBackslashes(bytes, start)]
  return bytes[start] === BACKSLASH && isBreakLetter(spelled) ? 0 : kindsOfByte(spelled)
}

/** The letters of `\n`, `\r` and `\t`. */
function isBreakLetter(byte: number | undefined): boolean {
  return byte === 0x6e || byte === 0x72 || byte === 0x74
}

/** A quote may end one string of a list, and those are joined by spaces. */
function kindsOfByte(byte = 0): number {
  return byte === QUOTE ? KIND.other | KIND.space : kindOf(byte)
}

function isComposed(text: string): boolean {
  return cleanText(text, { ignoreColour: false, normalize: true }) === text
}

function hasOddNumber(raw: string): boolean {
  return ODD_DIGITS.some((sign) => hasOddNumberBy(sign, raw))
}

function hasOddNumberBy(sign: RegExp, raw: string): boolean {
  for (let found = matchAt(sign, raw, 0); found;) {
    let start = found.index
    while (kindOf(raw.charCodeAt(start - 1)) === KIND.digit || raw[start - 1] === '.') start--
    const spelled = matchAt(JSON_NUMBER, raw, start)?.[0]
    if (spelled !== undefined && String(Number(spelled)) !== spelled) return true
    const digits = matchAt(DIGITS, raw, start)?.[0] as string
    found = matchAt(sign, raw, start + digits.length)
  }
  return false
}

function matchAt(expression: RegExp, text: string, from: number): RegExpExecArray | null {
  expression.lastIndex = from
  return expression.exec(text)
}
