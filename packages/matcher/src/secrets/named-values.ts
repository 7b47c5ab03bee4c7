import type { Hit } from '../matcher.js'
import { isCode } from './code.js'
import type { Cue } from './cues.js'
import { CONTINUATION, leadOf, matchAt, restOf, skip, textBefore } from './lines.js'
import { nextListedWord } from './lists.js'
import { isCredential, isGenerated, type Named } from './literals.js'
import { isSureKind, isUpperCase, kindOfName, NAME_STEMS } from './names.js'
import { isNameOfPair, secretsInElement, secretsOfPair } from './pairs.js'
import { secretsInBrackets, secretsOfSetting } from './settings.js'
import { secretsInColumn } from './tables.js'
import { isQuoteAt, valueAt } from './values.js'
import { looksScrambled } from './words.js'

/** A credential's name as it stands in a text. */
type Mention = Named & Hit

const LONGEST_NAME = 100
const NAME_CHARACTERS = /[\w.-]{0,100}/y
const NAME_BEFORE = /(?<=([\w.-]{0,100}))/y
/** The end of an escape, which would otherwise pass for the start of the name. */
const ESCAPE_TAIL = /(?<=\\)(?:[nrt]|u[\da-f]{4}|x[\da-f]{2})|(?<=%)(?:25)?[\da-f]{2}/iy

/** What may close a name: its quote, a subscript's bracket, or Markdown's bold. */
const CLOSING = String.raw`(?:\\{0,7}["'\x60]\]?|\*\*|\](?= ?=)|\[\d{0,4}\]|%22|&quot;)?`
/** A declaration's type, as in `name: string =` and `name string =`, or a property's accessors. */
const TYPE = String.raw`(?:\??: ?[&A-Za-z][\w.<>[\]|?&' ]{0,40}?(?= =|=["'])| (?:string|\[\]byte|[Aa]s String|text)(?= ?:?=)| \{ get;[a-z ;]{0,20}\})?`
/** The signs that give a name its value in code, in settings, and in their percent, HTML and JSON escapes. */
const SIGN = String.raw`[ \t]{0,80}(?::=|=>|\?=|\|\|=|\?\?=|<-|:(?!:|//)(?:\*\*(?= )| ?&quot;)?|=(?!=)|%(?:25)?3[AaDd](?:%22)?|&gt;(?=[^\s&])|\\u003[dD]|：)[ \t]{0,80}`
let assignment: RegExp | undefined

/** `name || "…"` and `name == "…"`. */
const FALLBACK_OR_COMPARISON = /["']?[\])]? {0,2}(?:\|\||\?\?|\?:|or|[=!]==?) {0,2}(?=["'`])/y
/** `setenv("NAME", "…")`. */
const NEXT_ARGUMENT = /\\{0,3}["'], ?\s{0,40}(?:default ?= ?)?(?=\\{0,3}["'`])/y
/** Spaces, a table's rule, or the "is" of a sentence. */
const GAP = /["'`]?[ \t]{1,80}(?:(?:is|to|was|[|│]):? {1,40})?(?=\S)/y
const TO_CONTINUED_LINE = new RegExp(` {1,80}${CONTINUATION}`, 'y')
/** Another option, a pipe or a redirection. */
const NO_OPTION_VALUE = /^(?:--|-[A-Za-z][a-z-]*(?:=|$)|[|&]{1,2}$|\d?[<>])/
/** Whose credential it is, as in "password for admin: " and "password is generated for root@localhost: ". */
const OWNER = / (?:[a-z]{1,12} ){0,3}for (?:\S{1,100} ){0,3}?\S{1,100}(?::| is) {1,8}(?=\S)/y
/** Words that set the name after them, in Dockerfiles and shells. */
const SETS_NAME = /(?:^|[;&] |\b(?:configure|config) )\s*(?:ENV|ARG|setenv|SetEnv|setx|set(?: -\w+)?) +$/
const IN_NETRC = /(?:^|\s)machine +\S*\.\S+\s+$|(?:\n|\b(?:machine +\S+|default))\s*login +\S+\s+$/

function mentionAt(text: string, at: number): Mention | undefined {
  const runEnd = skip(NAME_CHARACTERS, text, at)
  const end = text[runEnd - 1] === '.' ? runEnd - 1 : runEnd
  const runStart = at - (matchAt(NAME_BEFORE, text, at)?.[1]?.length ?? 0)
  if (runEnd - runStart >= LONGEST_NAME) return undefined
  const start = Math.min(at, skip(ESCAPE_TAIL, text, runStart))
  const name = text.slice(start, end)
  // In "API key" and "invalid password", the word before a plain name belongs to it.
  const qualifier = /^[A-Za-z]+$/.test(name)
    ? /[A-Za-z]+ $/.exec(textBefore(text, start, 16))?.[0]
    : undefined
  const isQualified = qualifier !== undefined && /^(?:key|token|password)$/i.test(name)
  // In a connection string, `Pwd` is no working directory.
  const isConnectionPassword = text[start - 1] === ';' && /^pwd$/i.test(name)
  const kind = isConnectionPassword ? 'password' : kindOfName(isQualified ? qualifier + name : name)
  return kind && { start, end, name, kind, lead: leadOf(text, start) }
}

/** A value that only stands near a name, as in prose. It must look generated. */
function nearbySecret(text: string, at: number, mention: Mention): Hit[] {
  const value = valueAt(text, at, { lead: mention.lead })
  if (!isGenerated(value.head) || !isCredential(value.head, mention)) return []
  if (value.isQuoted) return [value.range()]
  const isField = /^[\w.-]+=[^=]|^[-(*]|^[\w./-]+:\d/.test(value.head)
  return isField || isCode(text, value, { ...mention, sign: ' ' }) ? [] : [value.range()]
}

/** A value in a place where only data can stand. */
function certainSecret(text: string, at: number, mention: Mention): Hit[] {
  const value = valueAt(text, at, { lead: mention.lead })
  return isCredential(value.head, mention) ? [value.range()] : []
}

/** A plain word after an option is its value, unless this is help text or a sentence. */
function isOptionValue(text: string, at: number, { name, end, lead }: Mention): boolean {
  if (!name.startsWith('-') || at - end > 1 || text[at] === '-') return false
  const rest = restOf(text, at)
  if (/^(?:[A-Z_]+(?:[\s,\]`]|$)|\[[A-Za-z_ <>-]+\]|[a-z]{2,}=)/.test(rest)) return false
  const isPlainWord = /^[A-Za-z]+[.,:)`]*(?:\s|$)/.test(rest)
  return !isPlainWord || (/^\w+(?: +-|\s*$)/.test(rest) && !/\b(?:the|and|or|a) $/.test(lead))
}

function secretsAfterGap(text: string, at: number, mention: Mention): Hit[] {
  const { name, kind, lead, start, end } = mention
  const isSpaces = text.slice(end, at).trim() === ''
  const isDirective = /^(?:requirepass|masterauth)$/.test(name) && lead.trim() === ''
  const isNetrc = name === 'password' && IN_NETRC.test(textBefore(text, start))
  const isSql =
    /^password$/i.test(name) && text[at] === "'" && /\b(?:user|role|with|login|encrypted)\b/i.test(lead)
  const isSet = SETS_NAME.test(lead) && /[_.-]|^[A-Z]+$/.test(name)
  // C's constants are numbers and other constants, unless they are quoted.
  if (/#\s*define +$/.test(lead)) return text[at] === '"' ? certainSecret(text, at, mention) : []
  if (isSpaces && (isDirective || isNetrc || isSql || isSet || isOptionValue(text, at, mention)))
    return certainSecret(text, at, mention)
  return kind === 'key' && !/[_-]/.test(name) ? [] : nearbySecret(text, at, mention)
}

function secretsAfterSign(text: string, sign: string, mention: Mention): Hit[] {
  const { name, lead, end } = mention
  const at = end + sign.length
  // A test runner's verdict, or a choice such as `known ? password : 'none'`.
  if (sign.startsWith(':') && name === 'PASS') return []
  if (/ :\s*$/.test(sign) && /\? *["']?$/.test(lead)) return []
  if (sign === ':' && lead.endsWith('${')) {
    const value = valueAt(text, skip(/[-=]/y, text, at), { lead: '', separator: /\}/y })
    return text[at] !== '?' && isCredential(value.head, mention) ? [value.range()] : []
  }
  // Without a space, a colon more often joins the parts of a path, a label or a line of grep's output.
  if (sign === ':' && !isQuoteAt(text, at) && !/\s/.test(text.charAt(at)))
    return /[/:]$/.test(lead) ? [] : nearbySecret(text, at, mention)
  // A variable of the environment holds a service's token, which a person may have chosen. A parser's is set with spaces.
  const isServiceToken = sign === '=' && mention.kind === 'token' && /^[A-Z\d_]+_TOKEN$/.test(name)
  return secretsOfSetting(text, at, { ...mention, kind: isServiceToken ? 'secret' : mention.kind, sign })
}

/** The value of an option, in the next item of a list or on a continued line. */
function secretsOfDetachedOption(text: string, mention: Mention): Hit[] {
  const { lead, end } = mention
  const continued = skip(TO_CONTINUED_LINE, text, end)
  const value = continued > end ? valueAt(text, continued, { lead }) : nextListedWord(text, end)
  if (!value || NO_OPTION_VALUE.test(value.head)) return []
  return isCredential(value.head, mention) ? [value.range()] : []
}

/** A value after a prompt or a notice that says whose it is. One that ends its line may hold any symbol. */
function secretsAfterOwner(text: string, mention: Mention): Hit[] {
  const start = skip(OWNER, text, mention.end)
  if (start === mention.end) return []
  const value = valueAt(text, start, { lead: mention.lead })
  const endsLine = restOf(text, value.start + value.head.length).trim() === ''
  const isSecret = endsLine && looksScrambled(value.head) && isCredential(value.head, mention)
  return isSecret ? [value.range()] : nearbySecret(text, start, mention)
}

/** The ways in which a value can stand apart from its name. */
function secretsApart(text: string, mention: Mention): Hit[] {
  if (/^--?[A-Za-z]/.test(mention.name)) return secretsOfDetachedOption(text, mention)
  if (!isSureKind(mention.kind)) return []
  return [...secretsInColumn(text, mention), ...secretsAfterOwner(text, mention)]
}

/** Tries each way in which a value can follow its name. */
function secretsOfMention(text: string, mention: Mention): Hit[] {
  const { name, lead, end } = mention
  if (name.startsWith('--') && matchAt(/ [^\s=:]| .\S/y, text, end))
    return secretsAfterGap(text, end + 1, mention)
  assignment ??= new RegExp(CLOSING + TYPE + SIGN, 'y')
  const sign = matchAt(assignment, text, end)?.[0]
  // At the start of a line, `NAME==x` and `NAME=>x` set values that start with a symbol.
  if (lead === '' && matchAt(/=[=>][^\s"'$]/y, text, end)) return secretsAfterSign(text, '=', mention)
  if (sign !== undefined) return secretsAfterSign(text, sign, mention)
  if (isNameOfPair(lead)) return secretsOfPair(text, mention, mention)
  const contentStart = /<(?:\w+:)?$/.test(lead) ? skip(/(?: [^<>]{0,120})?>/y, text, end) : end
  if (contentStart > end) return secretsInElement(text, contentStart, mention)
  if (text[end] === '(') return secretsInBrackets(text, end + 1, mention)
  const argumentStart = skip(NEXT_ARGUMENT, text, end)
  if (argumentStart > end) {
    const isSetter = /\(\\*["']$/.test(lead) && isUpperCase(name)
    if (isSetter) return certainSecret(text, argumentStart, mention)
    return /[([]\\*["']$/.test(lead) ? nearbySecret(text, argumentStart, mention) : []
  }
  const fallbackStart = skip(FALLBACK_OR_COMPARISON, text, end)
  if (fallbackStart > end) return nearbySecret(text, fallbackStart, mention)
  const afterGap = skip(GAP, text, end)
  return afterGap > end ? secretsAfterGap(text, afterGap, mention) : []
}

/** "The tests pass now": most cues are words of a sentence, and this passes them by before any name is judged. */
const IN_SENTENCE =
  /(?<![\w.-])(?!password |(?:passphrase|secret|key|token) for )[a-z]+ (?!is|to|was|or|string|text)[a-z]{1,7}[\s.,]/y
/** `next(token)`, `Token[i]` and `getToken(user)` give the name no value either. */
const IN_EXPRESSION = /\w{0,100}(?:[);]|\([\w)]|\[[a-z])/y

function read(text: string, at: number): Hit[] {
  if (matchAt(IN_SENTENCE, text, at) || matchAt(IN_EXPRESSION, text, at)) return []
  const mention = mentionAt(text, at)
  if (!mention) return []
  const apart = secretsApart(text, mention)
  return apart.length > 0 ? apart : secretsOfMention(text, mention)
}

/** Cues for values that only their names show to be credentials. */
export function nameCues(): Cue[] {
  return NAME_STEMS.split(' ').map((word) => ({ word, ignoreCase: true, read }))
}
