import { matchAt, restOf } from './lines.js'
import { isUpperCase } from './names.js'
import type { Value } from './values.js'
import { looksRandom, looksScrambled, oneOf, wordsOf } from './words.js'

/** Where a bare value stands. */
export interface Statement {
  /** The line before the name. */
  readonly lead: string
  readonly name: string
  /** All that lies between the name and the value, spaces included. */
  readonly sign: string
}

const isKeyword =
  oneOf(`await async new typeof function lambda yield return not this self void any unknown never
  number boolean bool int bytes byte char object varchar bigint symbol readonly keyof if require import`)
const hintsAtVariable = oneOf(`password passwd pass pwd pw passphrase secret token key hash hashed credential
  credentials creds auth value input arg args param plain raw`)

const SETTING_ODDITIES_PER_UNIT = 0.15
const NAME_CHAIN = /^[!&*@$:-]{0,2}[A-Za-z_][\w$]*(?:(?:[?!]?\.|::|->)#?[A-Za-z_$][\w$]*)*/

/** Whether the name is the first thing on its line, as in a file of settings. */
export function startsLine(lead: string): boolean {
  return /(?:^|\\n)[\s#>-]*(?:export |ENV |set )?["']?$/.test(lead)
}

/** An opening that only code has: a collection, a parameter list, a lifetime, a shift, or a regular expression. */
const CODE_OPENING =
  /^(?:[[({]+(?:$|["'[\]{})]|\.\.\.)|\(\w*[,):]|&'[a-z]+$|\(?\d+ ?<<|(?:qr)?\/[\^[(\\]|[|>][-+]?$)/
const PLAIN_CALL_OR_LIST = /^[\w.$]+[([][\w.$"'()[\],-]*[,;]?$|^[\w.$]*[[({]+\\*["']/

/** `after` is what follows the name of the function, array or generic type, from its bracket on. */
function isCall(after: string, isWordy: boolean): boolean {
  if (/^.{1,3}$|^.["'{[(]/.test(after)) return true
  const isBalanced = after.split(/[([]/).length === after.split(/[)\]]/).length
  if (isBalanced && /[)\]>}]/.test(after)) return true
  return isWordy && !looksRandom(after)
}

/** A call, a member, an index, a generic type or a collection: what is code wherever it stands. */
function isExpression(head: string): boolean {
  if (CODE_OPENING.test(head)) return true
  const isBracketed = /^[[({]/.test(head)
  const chain = NAME_CHAIN.exec(isBracketed ? head.slice(1) : head)?.[0]
  if (chain === undefined) return false
  const names = chain.split(/\W+/).filter(Boolean)
  if (names.some((name) => name.length >= 8 && looksRandom(name))) return false
  if (isBracketed) return /^.[\w.$]+[\])},;]*$/.test(head)
  const after = head.slice(chain.length)
  const isWordy = /[a-z]{3}|[A-Z]{3}/.test(chain)
  if (/^(?:\?\.|->)?[([<{]/.test(after)) return isCall(after, isWordy)
  const isMember = names.length > 1 && !/\d{3}$/.test(chain)
  if (isMember) return /^(?:$|[,;)}\]!?]|\|\||&&)/.test(after) && (isWordy || !looksRandom(head))
  // Minified code goes on after a variable with no space, as in `e,n=f(1)`.
  const goesOn = /^(?:[,;)}]|\|\||&&|==|\?\?|\|[a-z]{3})/.test(after) && /[=(.]/.test(after)
  return goesOn && /^[a-z]{1,2}$|^[a-z][A-Za-z]{3,}$/.test(chain)
}

/** A word that ends its line: `password: hunter2` is a setting, and `password = hashed_pw1` is code. */
function isLastWordCode(identifier: string, { lead, name, sign }: Statement): boolean {
  const endsInNumber = /\d\d$/.test(identifier) && !/(?:16|32|64|128|256|512)$/.test(identifier)
  if (endsInNumber) return false
  const hasColon = sign.includes(':')
  if (hasColon && isUpperCase(name)) return false
  if (wordsOf(identifier).some(hintsAtVariable)) return !hasColon || /[A-Z]/.test(identifier)
  if (/^[a-z]{3,}\d$/.test(identifier)) return false
  // In a file of settings, a word that is even a little odd is a value.
  if (hasColon && startsLine(lead) && looksRandom(identifier, SETTING_ODDITIES_PER_UNIT)) return false
  const isCasedAsCode = /^(?:[A-Z][A-Za-z]*[a-z]{2}|[a-z]{2,}\d*[A-Z]|[A-Z\d_]+$)/.test(identifier)
  return !hasColon || !startsLine(lead) || isCasedAsCode
}

/** Whether an identifier that ends at `end` is a variable, a type or a word of prose. */
function isIdentifierCode(text: string, end: number, identifier: string, statement: Statement): boolean {
  const { lead, name, sign } = statement
  if (identifier.length >= 8 && looksRandom(identifier)) return false
  if (isKeyword(identifier.toLowerCase()) || /^[!&*@$:_]/.test(identifier)) return true
  if (/\b(?:const|let|var|val|local|return|final) +$/.test(lead) || /^(?:self|this)\./.test(name)) return true
  const rest = restOf(text, end)
  // Outside a list of arguments, `name=word` is a field of a URL, a log line or a file of settings.
  const mayBeArgument = /[(,] *$|^\s+$/.test(lead) && !/^[;&]\w/.test(rest)
  if (sign === '=' && !mayBeArgument) return false
  if (matchAt(/[,;]|\s{0,80}[)}]/y, text, end)) return true
  if (sign === '=') return wordsOf(identifier).some(hintsAtVariable)
  const endsLine = /^\s*(?:$|#|\\n|["'`])/.test(rest)
  return !endsLine || isLastWordCode(identifier, statement)
}

/** The one judge of whether a value without quotes is code or prose, rather than a literal. */
export function isCode(text: string, { head, start }: Value, statement: Statement): boolean {
  const isEnvironment = statement.sign === '=' && isUpperCase(statement.name)
  // Minified code looks scrambled too, but it does not start a line or set a variable of the environment.
  const standsAlone = isEnvironment || startsLine(statement.lead)
  if (standsAlone && !PLAIN_CALL_OR_LIST.test(head) && looksScrambled(head)) return false
  if (isExpression(head)) return true
  if (isEnvironment) return false
  const identifier = /^[!&*@$:]?[A-Za-z_][\w$]*(?=[,;:.?)}\]]*$)/.exec(head)?.[0]
  return identifier !== undefined && isIdentifierCode(text, start + identifier.length, identifier, statement)
}
