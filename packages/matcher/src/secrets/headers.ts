import type { Hit } from '../matcher.js'
import { isCode } from './code.js'
import { type Cue, startsWord } from './cues.js'
import { leadOf, matchAt, skip } from './lines.js'
import { isCredential, isLiteral } from './literals.js'
import { bareValueAt } from './values.js'
import { looksRandom, looksScrambled } from './words.js'

const AUTHORIZATION =
  /authorization(?:\\*["'])?\]?(?:[ \t]{0,40}(?:=>|[:=,])[ \t]{0,40}| +(?=["']))(\\*["'`])?((?:bearer|basic|token|bot|api-?key|key|oauth|negotiate|ntlm|ssws|splunk|dsn)(?: {1,4}|%20))?/iy
const TOKEN_CHARACTERS = /[\w.~+/=:|-]*/y

function readAuthorization(text: string, at: number): Hit[] {
  const header = matchAt(AUTHORIZATION, text, at)
  if (!header) return []
  const [sign, quote = '', scheme] = header
  const lead = leadOf(text, at) + quote
  const value = bareValueAt(text, at + sign.length, { lead })
  const { head } = value
  if (head.length < 6 || !(/^[\w.~+/=:|-]{6}/.test(head) || looksScrambled(head))) return []
  // OAuth 1 lists fields, which are judged by their own names.
  if (/^[a-z_]+=[^=]/.test(head)) return []
  const named = { name: 'authorization', kind: 'token', lead } as const
  const isWords = /^(?:[A-Z_]+|[a-z]+(?:[A-Z_.-][a-z]+)*)[.,]?$/.test(head) && !looksRandom(head)
  const isSecret = scheme
    ? isLiteral(head) && !isWords
    : isCredential(head, named) && !isCode(text, value, { ...named, sign: ': ' })
  return isSecret ? [value.range()] : []
}

function readBearer(text: string, at: number): Hit[] {
  const start = skip(/bearer(?: {1,4}|%20)/iy, text, at)
  const head = matchAt(/[\w.~+/=-]{12,96}/y, text, start)?.[0]
  if (start === at || !startsWord(text, at) || head === undefined) return []
  return looksRandom(head) && isLiteral(head) ? [{ start, end: skip(TOKEN_CHARACTERS, text, start) }] : []
}

/** All of a `Cookie` or `Set-Cookie` header, since any of its cookies may be a session's. */
function readCookie(text: string, at: number): Hit[] {
  const start = skip(/cookie(?:\\*["'])?(?:: {0,4}| ?= ?(?=["'])| (?=["']))(?:\\*["'])?/iy, text, at)
  const first = matchAt(/[\w.-]{1,100}=(?![>=])([^\r\n"'\\]{8,100})/y, text, start)?.[1]
  if (start === at || first === undefined || !isLiteral(first.replace(/;.*/, ''))) return []
  return [{ start, end: skip(/[^\r\n"'\\]*/y, text, start) }]
}

export function headerCues(): Cue[] {
  return [
    { word: 'authorization', ignoreCase: true, read: readAuthorization },
    { word: 'bearer', ignoreCase: true, read: readBearer },
    { word: 'cookie', ignoreCase: true, read: readCookie },
  ]
}
