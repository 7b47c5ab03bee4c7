import type { Hit } from '../matcher.js'
import { isCode, type Statement, startsLine } from './code.js'
import { linesBelow, matchAt, REACH_UNITS, restOf, skip } from './lines.js'
import { HEAD_UNITS, hasGeneratedWord, isCredential, isGenerated, isLiteral, type Named } from './literals.js'
import { isUpperCase } from './names.js'
import { isQuoteAt, type Surroundings, type Value, valueAt } from './values.js'

/** A name that is given a value, as in `name = value` or `name: value`. */
export type Setting = Named & Statement

function separatorOf({ lead, name, sign }: Setting): RegExp | undefined {
  if (sign.startsWith('%')) return /%(?:25)?2[026]|&/y
  if (/&(?:gt|quot);$/.test(sign)) return /&(?:lt|quot);/y
  if (/(?:[?&]|&amp;|\\u0026)$/.test(lead)) return /[&#]|\\u0026/y
  if (/=[^;]*; ?$/.test(lead) && !isUpperCase(name)) return /;(?![^;={]{0,80}\})/y
  if (sign !== '=' || isUpperCase(name)) return undefined
  return /[,;&][A-Za-z][a-z_]{2}[\w. ]{0,30}=/y
}

/** In `input("Password: ")`, the quote after the sign ends the string that the name is in. */
function closesEnclosingString(text: string, at: number, { lead, sign }: Setting): boolean {
  const closing = matchAt(/\\*(["'`])(?:[\s,;)\]}+]|\.\w+\(|$)/y, text, at)
  const quote = closing?.[1]
  if (quote === undefined) return false
  const opening = lead.lastIndexOf(quote)
  if (opening < 0 || sign.includes(quote)) return false
  return lead.split(quote).length % 2 === 0 || /(?:^|[\s(,=[:+])$/.test(lead.slice(0, opening))
}

/** The lines of a YAML block, after `|` or `>`. Its first line decides for all. */
function secretsInBlock(text: string, at: number, setting: Setting): Hit[] {
  let block: Hit | undefined
  for (const { start, end, indent, content } of linesBelow(text, at)) {
    if (indent <= setting.lead.length) break
    if (!block) {
      // A private key has its own rule, which leaves the marks around it.
      if (content.startsWith('-----BEGIN') || !isCredential(content.slice(0, HEAD_UNITS), setting)) break
    }
    block = { start: block?.start ?? start, end }
  }
  return block ? [block] : []
}

/** A value that starts on the line below its name: a wrapped string, a YAML scalar, or a YAML list. */
function secretsBelow(text: string, at: number, setting: Setting): Hit[] {
  const found: Hit[] = []
  for (const { start, indent, content } of linesBelow(text, at)) {
    const isItem = content.startsWith('- ')
    if (isItem ? indent < setting.lead.length : found.length > 0) break
    const value = valueAt(text, isItem ? start + 2 : start, { lead: '' })
    const isAlone =
      value.head.length === HEAD_UNITS || /^["']?[,;]?$/.test(restOf(text, value.start + value.head.length))
    if (!isAlone || /[:(]$|^[\w.-]+=[^=]/.test(value.head) || !isGenerated(value.head)) break
    if (!value.isQuoted && isCode(text, value, setting)) break
    found.push(value.range())
    if (!isItem) break
  }
  return found
}

/** The random strings that a list or a call starts with, as in `["…", "…"]` and `SecretStr("…")`. */
export function secretsInBrackets(text: string, at: number, named: Named): Hit[] {
  const found: Hit[] = []
  let next = skip(/\s{0,80}/y, text, at)
  while (next - at < REACH_UNITS && isQuoteAt(text, next)) {
    const value = valueAt(text, next, { lead: '' })
    if (!value.isQuoted) break
    const range = value.range()
    if (isGenerated(value.head) && isCredential(value.head, named)) found.push(range)
    next = skip(/\\*["'`], ?\s{0,80}/y, text, range.end)
    if (next === range.end) break
  }
  return found
}

/** In a file of settings, a value may have spaces, and runs to the end of its line or to a comment. */
function wholeLineFrom(text: string, start: number): Hit {
  const lineEnd = /[\r\n]|\s(?:#|\/\/|;) |\\n/g
  lineEnd.lastIndex = start
  const line = text.slice(start, lineEnd.exec(text)?.index)
  return { start, end: start + line.trimEnd().length }
}

function secretsInBare(text: string, value: Value, setting: Setting): Hit[] {
  const { head, start } = value
  const isSecret = isCredential(head.replace(/[,;]$/, ''), setting) && !isCode(text, value, setting)
  const rest = restOf(text, start + head.length)
  // In a connection string, a value may have spaces, and runs to the next semicolon.
  const isConnection = setting.sign === '=' && /\w=[^;]*;$/.test(setting.lead)
  const moreWords = isConnection ? /^ [^;="']+(?=;)/.exec(rest)?.[0] : undefined
  if (moreWords && isCredential(head + moreWords, setting))
    return [{ start, end: start + head.length + moreWords.length }]
  const mayHaveSpaces = startsLine(setting.lead) && !/["']$/.test(setting.lead) && /^ +[^\s#(|]/.test(rest)
  if (!mayHaveSpaces) return isSecret ? [value.range()] : []
  // After `NAME=value`, more words are most often a command or other fields.
  if (isSecret && setting.sign !== '=') return [wholeLineFrom(text, start)]
  const isPhrase = /^[\w!@#$%&*,]+$/.test(head) && /^(?: +\w[\w!@#$%&*-]*){1,5}\s*$/.test(rest)
  if (isPhrase && setting.kind !== 'key' && isLiteral(head) && hasGeneratedWord(rest.trim()))
    return [wholeLineFrom(text, start)]
  return isSecret ? [value.range()] : []
}

/** The start of `${NAME:-default}`, whose default is a value like any other. */
const BEFORE_DEFAULT = /["']?\$\{[\w.]{1,80}:(?![?+])[-=]?/y
const BRACKET = /(?:new )?[\w.:]{0,40}[([](?:default ?= ?)?/y

/** The credentials in the value that starts at `at`, in whatever way it is written. */
export function secretsOfSetting(text: string, at: number, setting: Setting): Hit[] {
  if (matchAt(/[|>][-+\d]{0,2} *\r?\n/y, text, at)) return secretsInBlock(text, at, setting)
  if (matchAt(/[(\\]?\r?\n/y, text, at)) return secretsBelow(text, at, setting)
  if (closesEnclosingString(text, at, setting)) return []
  // Backquotes around a command are a shell's, and doubled ones are a document's.
  if (matchAt(/``|`[a-z]{2,12} [^`\n]{1,100}`/y, text, at)) return []
  const defaultStart = skip(BEFORE_DEFAULT, text, at)
  const surroundings: Surroundings =
    defaultStart > at
      ? { lead: '', separator: /\}/y }
      : { lead: setting.lead, separator: separatorOf(setting) }
  const value = valueAt(text, defaultStart, surroundings)
  if (value.isQuoted || defaultStart > at) return isCredential(value.head, setting) ? [value.range()] : []
  const found = secretsInBare(text, value, setting)
  const afterBracket = skip(BRACKET, text, at)
  return found.length === 0 && afterBracket > at ? secretsInBrackets(text, afterBracket, setting) : found
}
