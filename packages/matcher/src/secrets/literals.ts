import { isUpperCase, type NameKind } from './names.js'
import { looksRandom, looksScrambled, oneOf, wordsOf } from './words.js'

/** So much of a value is enough to judge it. */
export const HEAD_UNITS = 200

const isBlankWord =
  oneOf(`null nil none true false undefined yes no on off empty unset string str text password
  passwd pass pwd secret token changeme change_me change-me redacted hidden masked filtered removed todo tbd
  required optional invalid missing n/a placeholder example value hashed enabled disabled latest
  blank incorrect mismatch repeat confirm current-password new-password`)
/** A slot that a shell, a template or a format fills in. */
const SLOT =
  /\\?[$#]?\{\{[^{}]*\}\}|\\?[$#%]?\{[\w$][\w$ .,:?!|/'"()[\]-]*\}|\{\}|\\?\$\([\w][^()]*\)|<%[^%]*%>|<[\w ./|'-]+>|%\w+%|%(?:\(\w+\))?[sdvqr]\b|\\?\$(?:env:)?\w+/g
/** The start of a slot that may go on after a space, as in `{{ name }}` and `$(cat file)`. */
const SLOT_OPENING =
  /^\\?(?:\$?\{\{|\{%|<%=|\$\w+->|[$#]\{(?:[A-Z_]+|[a-z_]+)\b|\$\((?:[a-z]{2,}\b|<)|<[A-Za-z]+$|<<[-~]?['"]?[A-Z]{3})/

function isSlot(candidate: string): boolean {
  if (/^\\?[$#]?\{\{|^<%|^\\?\$[({]?[A-Z_][A-Z\d_]*[)}]?$/.test(candidate)) return true
  return !looksRandom(candidate)
}

function isFilledIn(value: string): boolean {
  if (SLOT_OPENING.test(value) && (value.includes(' ') || !looksScrambled(value))) return true
  const remainder = value.replace(SLOT, (candidate) => (isSlot(candidate) ? ' ' : candidate))
  if (remainder === value || looksRandom(remainder)) return false
  // A dollar sign in the middle of a word, as in `pa$$word`, is more likely part of a password.
  return /^\\?[$#%{<]|\$\{|[ :/_=-][$%{<]/.test(value) && /^[\w\s:/.,=@-]*$/.test(remainder)
}

function isStandIn(value: string): boolean {
  if (isBlankWord(value.toLowerCase()) || /^[*•●.…#_?:-]*$|^x+$/i.test(value)) return true
  if (/\[REDACTED\]|^\[[A-Za-z ]+\]$|^\([a-z ]+\)$|^__[A-Z_]+__$|^@[A-Z_]+@$/.test(value)) return true
  if (/^[\w-]{0,24}(?:\.\.\.|…|\*{3,}|x{4}[x-]*|X{4}[X-]*)\w{0,4}$/.test(value)) return true
  return /^(?:[a-z]+[_-])?(?:your|insert|replace|paste)[_ -]|^your[a-z]+$|[_ -]here$/i.test(value)
}

/** Whether a value is itself, and not a variable, a template's slot or a stand-in such as `sk-...`. */
export function isLiteral(text: string): boolean {
  const value = text.slice(0, HEAD_UNITS)
  return !isStandIn(value) && !isFilledIn(value)
}

/** Values that point at something or describe it. Credentials inside an address have their own rule. */
const REFERENCES = {
  address: /^[a-z][a-z\d+]{1,15}:\/\/|^arn:aws/,
  date: /^\d{4}-\d\d-\d\d(?:T|$)/,
  version: /^(?:[~^v]|[<>=]=?)?\d+\.[\dx]+(?:\.[\dx]+)?(?:[-+][\w.]+)?$|^(?:workspace|npm|file):/,
  pattern: /\[\^?(?:[Aa]-[ZzFf]|0-9|\\[wWdDs])|\(\?:|^%[sdv]["']/,
  flagsOrColour: /^(?:0x[\dA-Fa-f]{1,8}[;,]?|#[\dA-Fa-f]{6})$/,
  relativePath: /^(?:\.{1,2}|~)\/[\w./$ {}-]+[,;]?$/,
  pathOfFile: /^[\w@.-]+(?:\/[\w@.-]+)+\.[a-z]{1,5}$/,
  systemPath: /^[A-Z]:\\|^\/(?:etc|home|run|var|usr|tmp|opt|Users|private|dev|mnt)\//,
  file: /^[\w./-]+\.(?:pem|key|json|txt|ya?ml|crt|p12|env|[jt]sx?|png|jpg|pdf)$|^id_(?:rsa|ed25519|ecdsa)\b/,
}

function isReference(value: string): boolean {
  if (Object.values(REFERENCES).some((pattern) => pattern.test(value))) return true
  // Base64 may start with a slash too.
  return /^\/[\w./:-]+$/.test(value) && !looksRandom(value)
}

const isMessageWord = oneOf(`is are was must should cannot can not required invalid please enter your the a an
  to for of do does too least`)
const namesCredential = oneOf(
  'password passwords passwd pass pwd pw passphrase secret token key credential credentials',
)
/** What translation files give for "password". */
const isTranslation = oneOf(
  'passwort kennwort contraseña senha wachtwoord hasło lösenord şifre parola heslo salasana jelszó пароль 密码 密碼 パスワード 비밀번호',
)

function isMessage(phrase: string, name: string): boolean {
  if (hasGeneratedWord(phrase)) return false
  const words = wordsOf(phrase)
  // Where a passphrase is expected, a sentence is one, unless it talks about a credential.
  const expectsPhrase = isUpperCase(name) || /phrase$/i.test(name)
  if (expectsPhrase && !words.some(namesCredential)) return false
  return /^[A-Z][^\s\d]* [a-z]|Password|:\s*$/.test(phrase) || words.some(isMessageWord)
}

/** A label, a message, or the name of a field, as in `NEW_PASSWORD = "newPassword"`. */
function isWording(value: string, name: string): boolean {
  if (isTranslation(value.toLowerCase())) return true
  if (value.includes(' ')) return isMessage(value, name)
  if (looksRandom(value)) return false
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return true
  // The rules of a validator, as in `required|min:8`.
  if (/^(?:required|nullable|sometimes|string)\|/.test(value)) return true
  if (/^(?:too|not|no|is)_[a-z_]+$/.test(value)) return true
  const words = wordsOf(value)
  const nameWords = wordsOf(name)
  return words.some(namesCredential) && words.every((word) => nameWords.includes(word) || word === 'x')
}

/** Long and random enough to be a credential wherever it stands. */
export function isGenerated(value: string): boolean {
  return (
    value.length >= 10 && /^\S+$/.test(value) && isLiteral(value) && !isReference(value) && looksRandom(value)
  )
}

/** Words of other languages can look random, but they have no digits or capitals inside. */
export function hasGeneratedWord(phrase: string): boolean {
  return phrase.split(' ').some((word) => /[A-Za-z][A-Z\d]/.test(word) && isGenerated(word))
}

/** Words with a number or a symbol thrown in, as in `hunter22` and `s3cret!`. */
function isMadeUp(value: string): boolean {
  if (value.length < 7 || /\s/.test(value) || !/[A-Za-z]/.test(value)) return false
  return /[A-Za-z][-_]?(?!(?:16|32|64|128|256|512)\b)\d{2,}|[a-z]\d[a-z]+[\d!@#$]|^[a-z]+\d$/.test(value)
}

export interface Named {
  readonly name: string
  readonly kind: NameKind
  /** The line before the name. */
  readonly lead: string
}

/** Stands for the name of a password that only its place shows, as in a command or a call. */
export const PASSWORD: Named = { name: 'passphrase', kind: 'password', lead: '' }

/** Whether a value that is known to be data, and not code, is a credential under its name. */
export function isCredential(value: string, { name, kind, lead }: Named): boolean {
  if (!isLiteral(value) || isReference(value)) return false
  if (kind === 'key') return isKey(value, name, /[?&]$|%3F$|%26$/.test(lead))
  if (kind === 'password') return value.length >= (/^\d+$/.test(value) ? 4 : 3) && !isWording(value, name)
  if (/^[\d_.,]+$/.test(value)) return kind === 'secret' && value.length >= 8
  if (kind === 'secret' && isUpperCase(name)) return value.length >= 6 && !isWording(value, name)
  if (value.includes(' ')) return hasGeneratedWord(value)
  return isMadeUp(value) || (value.length >= 8 && looksRandom(value)) || looksScrambled(value)
}

function isKey(value: string, name: string, isInUrl: boolean): boolean {
  if (isUpperCase(name) && value.length >= 12 && !/\s/.test(value) && looksScrambled(value)) return true
  if (value.length < 12 || !/^[\w+/=.:~%-]+$/.test(value) || !looksRandom(value)) return false
  if (!/[A-Za-z\d+/]{10}|-[\da-f]{4}-/.test(value) && value.length < 32) return false
  if (isInUrl || isUpperCase(name) || /secret/i.test(name)) return true
  // In code and data, a UUID names a row. So does a hash under a bare `key`.
  if (/^[\da-f]{8}-[\da-f-]{27}$/.test(value)) return false
  return name !== 'key' || (/[A-Z]/.test(value) && /[a-z]/.test(value) && !/[.:]/.test(value))
}
