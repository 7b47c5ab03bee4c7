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
  number boolean bool int bytes byte char object varchar bigint symbol readonly typeof keyof if require import`)
const hintsAtVariable = oneOf(`password passwd pass pwd pw passphrase secret token key hash hashed credential
  credentials creds auth value input arg args param plain raw`)

const NAME_CHAIN = /^[!&*@$:-]{0,2}[A-Za-z_][\w$]*(?:(?:[?!]?\.|::|->)#?[A-Za-z_$][\w$]*)*/

/** Whether the name is the first thing on its line, as in a file of settings. */
export function startsLine(lead: string): boolean {
  return /(?:^|\\n)[\s#>-]*(?:export |ENV |set )?["']?$/.test(lead)
}

function isBalanced(code: string): boolean {
  return code.split(/[([]/).length === code.split(/[)\]]/).length
}

/** A call, a member, an index, a generic type or a collection: what is code wherever it stands. */
function isExpression(head: string): boolean {
  if (/^(?:[[({]+(?:$|["'[\]{})]|\.\.\.)|\(\w*[,):]|\(?\d+ ?<<|(?:qr)?\/[\^[(\\]|[|>][-+]?$)/.test(head))
    return true
  const chain = NAME_CHAIN.exec(head.replace(/^[[({]/, ''))?.[0]
  if (chain === undefined) return false
  const parts = chain.split(/\W+/).filter(Boolean)
  if (parts.some((part) => part.length >= 8 && looksRandom(part))) return false
  if (/^[[({]/.test(head)) return /^.[\w.$]+[\])},;]*$/.test(head)
  const after = head.slice(chain.length)
  const isWordy = /[a-z]{3}|[A-Z]{3}/.test(chain)
  if (/^(?:\?\.|->)?[([<{]/.test(after))
    return (
      /^.{1,3}$|^.["'{[(]/.test(after) ||
      (isBalanced(head) && /[)\]>}][,;.]?/.test(after)) ||
      (isWordy && !looksRandom(after))
    )
  const isMember = parts.length > 1 && !/\d{3}$/.test(chain)
  if (isMember) return /^(?:$|[,;)}\]!]|\|\||&&|\?)/.test(after) && (isWordy || !looksRandom(head))
  return (
    /^(?:[,;)}]|\|\||&&|==|\?\?|\|[a-z]{3})/.test(after) &&
    after.length > 1 &&
    /[=(.]/.test(after) &&
    /^[a-z]{1,2}$|^[a-z][A-Za-z]{3,}$/.test(chain)
  )
}

/** An identifier is a variable, a type or a word of prose, unless it stands as settings' values do. */
function isIdentifierInCode(text: string, value: Value, identifier: string, statement: Statement): boolean {
  const { lead, name, sign } = statement
  if (identifier.length >= 8 && looksRandom(identifier)) return false
  if (isKeyword(identifier.toLowerCase()) || /^[!&*@$:_]/.test(identifier)) return true
  if (/\b(?:const|let|var|val|local|return|final) +$/.test(lead) || /^(?:self|this)\./.test(name)) return true
  const end = value.start + identifier.length
  const rest = restOf(text, end)
  const isTight = sign === '='
  const isField = isTight && (/[;?&]$/.test(lead) || /^[;&]\w/.test(rest) || !/[(,] *$|^\s+$/.test(lead))
  if (!isField && matchAt(/[,;]|\s{0,80}[)}]/y, text, end)) return true
  const words = wordsOf(identifier)
  if (isTight) return !isField && words.some(hintsAtVariable)
  if (!/^\s*(?:$|#|\\n|["'`])/.test(rest)) return true
  if (/\d\d$/.test(identifier) && !/(?:16|32|64|128|256|512)$/.test(identifier)) return false
  if (sign.includes(':') && isUpperCase(name)) return false
  if (words.some(hintsAtVariable)) return !sign.includes(':') || /[A-Z]/.test(identifier)
  if (/^[a-z]+\d$/.test(identifier)) return false
  return !sign.includes(':') || !startsLine(lead) || /[A-Z]/.test(identifier)
}

/** The one judge of whether a value without quotes is code or prose, rather than a literal. */
export function isCode(text: string, value: Value, statement: Statement): boolean {
  const { head } = value
  // Minified code looks scrambled too, but it does not start a line or set a variable of the environment.
  const isVariableSetting = statement.sign === '=' && isUpperCase(statement.name)
  const standsAlone = isVariableSetting || startsLine(statement.lead)
  const isCallOrList = /^[\w.$]+[([][\w.$"'()[\],-]*[,;]?$|^[\w.$]*[[({]+\\*["']/.test(head)
  if (standsAlone && !isCallOrList && looksScrambled(head)) return false
  if (isExpression(head)) return true
  if (isVariableSetting) return false
  const identifier = /^[!&*@$:]?[A-Za-z_][\w$]*(?=[,;:.?)}\]]*$)/.exec(head)?.[0]
  return identifier !== undefined && isIdentifierInCode(text, value, identifier, statement)
}
