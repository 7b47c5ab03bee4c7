import { oneOf, wordsOf } from './words.js'

/**
 * How much a name says about its value, from most to least:
 * - `password`: a person may have chosen it, so even a plain word is a credential.
 * - `secret`: it is a credential, but the name is also given to the names of credentials.
 * - `token`: the name has other uses, as in a parser, so the value must not be words.
 * - `key`: the name mostly has other uses, so the value must be long and random.
 */
export type NameKind = 'password' | 'secret' | 'token' | 'key'

/** Every name that has a kind holds one of these. */
export const NAME_STEMS =
  'pass pwd _pw -pw .pw tpw dpw psk secret token key auth creden creds salt pepper _pat _pin sessid sessionid sig= signature='

/** Before `key` or `token`, these make a credential of it. */
const grantsAccess =
  oneOf(`api access secret private priv signing sign encryption encrypt crypto enc account auth
  oauth master license licence subscription bearer refresh hmac jwt ssh deploy admin bot personal shared preshared
  webhook consumer app application service security`)
/** Before `key` or `token`, these say that it is no credential. */
const isOtherUse =
  oneOf(`public pub publishable site foreign unique sort partition range hash cache idempotency
  dedup dedupe row object map index lookup translation message group field host hot page next continuation
  pagination cursor sync cancellation cancel unexpected pad eos bos unk sep cls mask stop start end max min
  num special delimiter separator padding unknown eot eod eol eof begin image prefix suffix middle newline`)
/** Before `pass`, these say that it is a step or a verdict. */
const isPassOfWork = oneOf(`first second third last next single multi one two render shadow compiler opt
  optimization test tests num all must should did will can to by proxy fastcgi uwsgi grpc high low band depth lint build check debug`)
/** Anywhere before the credential's word, these say that the value is about it: a label, an action or a switch. */
const isAboutIt = oneOf(`forgot forgotten reset change changed show hide enter invalid incorrect wrong missing
  bad weak error errors err label labels message messages msg placeholder hint validate validation toggle generate is has
  use uses require requires allow enable disable need needs no skip ask prompt min max with without`)
/** After the credential's word, these say that the value describes it. */
const isDescriptor = oneOf(`file files path dir folder name names id ids url uri endpoint host port type types
  kind length len size count limit max min ttl expiry expires expiration timeout lifetime age at field input label
  placeholder hint prompt message msg error errors title description policy pattern regex regexp format prefix
  suffix header param parameter env var variable ref arn version algorithm alg method mode scheme provider enabled
  required stdin command cmd helper index code class strength rounds fingerprint thumbprint alias user username
  email domain usage selector encoder hasher backend manager engine store source driver
  js ts tsx jsx mjs py rb go rs java php md txt yaml yml html css sh`)
/** After the credential's word, these say only which one it is. */
const isVariant =
  oneOf(`prod production dev development staging stage test live local old new current previous
  primary secondary backup value val data base plain plaintext raw str string b hex confirm confirmation v`)

/** Names in one word that people give to passwords. Other words that end in `pass` may be English. */
const GLUED_PASS =
  /^(?:db|pg|sql|mysql|ssh|smtp|mail|ftp|root|admin|user|bind|(?:src|dest)?store|key|require)(?:pass|pwd?)$/

function kindOfKey(qualifier: string | undefined, otherwise: NameKind): NameKind | undefined {
  if (grantsAccess(qualifier)) return 'secret'
  return isOtherUse(qualifier) ? undefined : otherwise
}

function kindOfWord(word: string, previous: string | undefined): NameKind | undefined {
  if (/pass(?:wo?r?d|phrase|code)$/.test(word) || GLUED_PASS.test(word)) return 'password'
  if (word === 'pass' || word === 'pwd' || word === 'pw') {
    if (isPassOfWork(previous)) return undefined
    return previous === undefined ? 'token' : 'password'
  }
  if (/(?<!by|com|sur|tres|ask|get|old)(?:pass|pwd)$/.test(word)) return 'key'
  if (word === 'masterauth') return 'password'
  if (word === 'psk') return previous === undefined || previous === 'wpa' ? 'password' : 'key'
  if (word.endsWith('secret')) return 'secret'
  if (word.endsWith('token')) return kindOfKey(word.slice(0, -'token'.length) || previous, 'token')
  if (word === 'key') return kindOfKey(previous, 'key')
  if (word.endsWith('key')) return grantsAccess(word.slice(0, -'key'.length)) ? 'secret' : undefined
  if (/^(?:o?auth|credentials?|creds|passwords|secrets)$/.test(word)) return 'token'
  if (word === 'tokens' || word === 'keys') return grantsAccess(previous) ? 'token' : undefined
  return /^(?:salt|pepper|pat|pin|sig|signature|phpsessid|jsessionid)$/.test(word) ? 'key' : undefined
}

/** The one judge of names, in any case style and with any prefix or suffix. Undefined for an ordinary name. */
export function kindOfName(name: string): NameKind | undefined {
  const words = wordsOf(name)
  const kinds = words.map((word, at) => kindOfWord(word, words[at - 1]))
  const last = kinds.findLastIndex((kind) => kind !== undefined)
  const kind = kinds[last]
  if (kind === undefined) return undefined
  const suffixes = words.slice(last + 1).filter((word) => !isVariant(word) && !/^\d/.test(word))
  // Vault's `secret_id` is a credential, though other ids are not.
  if (words[last] === 'secret' && suffixes.join() === 'id') return 'key'
  if (suffixes.some(isDescriptor)) return undefined
  if (kind === 'key') return 'key'
  // In `RESET_TOKEN_SECRET`, it is the token that is about a reset.
  const previous = kinds.slice(0, last).findLastIndex((earlier) => earlier !== undefined)
  const qualifiers = words.slice(words[last] === 'secret' ? previous + 1 : 0, last)
  return suffixes.length > 0 || qualifiers.some(isAboutIt) ? 'token' : kind
}

/** Whether names of this kind have hardly any use but for credentials. */
export function isSureKind(kind: NameKind | undefined): boolean {
  return kind === 'password' || kind === 'secret'
}

/** Whether a name is written as environment variables are. */
export function isUpperCase(name: string): boolean {
  return !/[a-z]/.test(name)
}

/** Whether a name alone says that its value is a credential. */
export function isSecretName(name: string): boolean {
  const tail = name.slice(-64)
  const kind = kindOfName(tail)
  if (kind === 'token') return /(?:token|credentials?|passwords|secrets)$/i.test(tail)
  return isSureKind(kind) || /(?:authorization|cookie)$/i.test(tail)
}
