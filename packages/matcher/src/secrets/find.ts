import { type Hit, inBothViews } from '../matcher.js'

/** A credential is its pattern's group `secret`, if `isReal` agrees. */
interface Rule {
  readonly pattern: RegExp
  readonly isReal?: (secret: string, match: RegExpExecArray) => boolean
}

// Every pattern starts at a fixed word, and either is bounded or keeps all that it has scanned. None can
// backtrack over a long run, so masking is linear.
const START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]))`
const BREAK = String.raw`(?:\r?\n|\\{1,2}r\\{1,2}n|\\{1,2}n)`
const QUOTE = String.raw`\\?["']`
const KEY_LABEL = '[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----'
const KNOWN_SHAPES = [
  String.raw`sk-[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{12,}`,
  String.raw`(?:gh[pousr]|github_pat|whsec|shp(?:at|ss|ca)|dop_v1|sbp|lin_api)_\w{20,}`,
  '(?:npm|hf|gsk|r8)_[A-Za-z0-9]{30,}',
  String.raw`(?:glpat|glrt|xox[abeprs]|xapp|GOCSPX|AGE-SECRET-KEY)-[\w-]{10,}`,
  String.raw`(?:xai-|pypi-)[\w-]{50,}`,
  '(?:AKIA|ASIA)[A-Z0-9]{16}',
  String.raw`AIza[\w-]{30,}`,
  String.raw`ya29\.[\w.-]{20,}`,
  String.raw`SG\.[\w-]{16,64}\.[\w-]{16,}`,
  String.raw`eyJ[\w-]{8,}(?:\.[\w-]*){0,2}`,
]
const SECRET_NAME =
  'secret|token|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret|signing|encryption|account)[_-]?key'
const PLACEHOLDER =
  /^(?:[$%<{[*]|\.\.\.|(?:x+|null|none|true|false|undefined|string|password|changeme|redacted)$|your[_-])/i
const CODE = /^[A-Za-z_][\w$]*(?:\??\.[A-Za-z_][\w$]*)+$|[([<]/

const hasDigit = (text: string): boolean => /\d/.test(text)
export const isLiteral = (text: string): boolean => !PLACEHOLDER.test(text)

function rules(): Rule[] {
  const rule = (source: string, flags: string, isReal?: Rule['isReal']): Rule => ({
    pattern: new RegExp(source, `dg${flags}`),
    isReal,
  })
  return [
    rule(`${START}(?<secret>${KNOWN_SHAPES.join('|')})`, '', (secret) =>
      secret.startsWith('eyJ')
        ? secret.split('.').length === 3
        : !/^sk-(?:[a-z]{1,14}-)+[a-z]{1,14}\d?$/.test(secret.slice(0, 200)),
    ),
    rule(String.raw`hooks\.slack\.com/services/(?<secret>[\w/]{20,})`, ''),
    // To the end mark, whatever stands before each line (a diff's +, a line number); or if that is cut off, while the lines look like a key's.
    rule(
      String.raw`-----BEGIN ${KEY_LABEL}(?<secret>(?:(?!-----(?:BEGIN|END) )[^]){0,14000}(?=-----END ${KEY_LABEL})|(?:(?:${BREAK}| ){1,2}[^\n]{0,12}?[A-Za-z0-9+/=]{16,200}){1,400})`,
      '',
      (secret) => /[A-Za-z0-9+/]{16}/.test(secret),
    ),
    rule(
      String.raw`://[^\s/:@"']{0,256}:(?<secret>[^\s/"'<>]{1,512})@(?=[\w[])`,
      '',
      (secret) => isLiteral(secret) && !/^\d+[?#]/.test(secret),
    ),
    rule(
      String.raw`(?:authorization|x-api-key|x-auth-token|api-key)(?:${QUOTE})?\s{0,4}[:=,]\s{0,4}(?:${QUOTE})?(?<scheme>(?:bearer|basic|token|bot|apikey) {1,4})?(?<secret>[\w.~+/=:-]{6,})(?![\w(])`,
      'i',
      (secret, match) =>
        isLiteral(secret) && (match.groups?.scheme !== undefined || (hasDigit(secret) && !CODE.test(secret))),
    ),
    rule(
      String.raw`\b(?:mysql|mariadb)[\w-]{0,10}\b[^\n|;&]{0,300}? -p["']?(?<secret>[^\s"'\\]{4,})`,
      '',
      isLiteral,
    ),
    rule(String.raw`\bbearer {1,4}(?<secret>[\w.~+/=-]{16,})`, 'i', hasDigit),
    rule(String.raw`\bcookie: {0,4}(?<secret>[\w.-]{1,100}=[^\r\n"'\\]{8,})`, 'i'),
    rule(
      String.raw`\bcurl\b[^\n]{0,300}? (?:-u|--user)[ =]{0,2}["']?[^\s:"']{1,100}:(?<secret>[^\s"']+)`,
      '',
      isLiteral,
    ),
    rule(
      String.raw`--(?:[a-z]{1,20}-){0,2}(?:${SECRET_NAME})[ =]["']?(?<secret>[^\s"'-][^\s"']{5,})`,
      'i',
      (secret, match) => isLiteral(secret) && (hasDigit(secret) || match[0].includes('=')),
    ),
    rule(
      String.raw`(?<name>${SECRET_NAME})(?:${QUOTE})?(?<sign> {0,4}(?::|=|:=|=>) {0,4})(?<quote>${QUOTE})?(?<secret>[^\s"'\\,;&=][^\s"'\\,;&]{5,})`,
      'i',
      isAssignedLiteral,
    ),
  ]
}

/** `API_KEY=abc123def` and `"password": "hunter22"` are credentials. `token = next()` and `secret: string` are code. */
function isAssignedLiteral(secret: string, match: RegExpExecArray): boolean {
  const { name = '', sign, quote } = match.groups ?? {}
  if (!isLiteral(secret) || /^[./~]|^\w{1,10}:\/\//.test(secret)) return false
  const isPassword = /^pass/i.test(name)
  const isEnvironment = sign === '=' && name === name.toUpperCase()
  if (quote) return isPassword || isEnvironment || (hasDigit(secret) && secret.length >= 8)
  const start = secret.slice(0, 200)
  if (CODE.test(start) && !(isEnvironment && hasDigit(start))) return false
  return (
    isEnvironment || (hasDigit(secret) && /[a-z]/i.test(secret) && secret.length >= (isPassword ? 6 : 12))
  )
}

const KEY_END = new RegExp(`-----END ${KEY_LABEL}`, 'g')
const KEY_LINE = /[A-Za-z0-9+/=]{16}\W{0,4}$/

/** The lines before an end mark that look like a key's, for a key whose start the agent cut off. */
function* keyEndsIn(text: string): Generator<Hit> {
  let from = 0
  for (const { index: end } of text.matchAll(KEY_END)) {
    const base = Math.max(from, end - 14_000)
    const lines = text.slice(base, end).split(/(?<=\n|\\n)/)
    // The last line of a key may be short, and the end mark's own line may have a prefix.
    const other = lines.findLastIndex(
      (line, at) => at < lines.length - 2 && !KEY_LINE.test(line.replace(/\\n$/, '')),
    )
    const body = lines.slice(other + 1).join('')
    if (/[A-Za-z0-9+/]{16}/.test(body) && !text.slice(base, end).includes('-----BEGIN '))
      yield { start: end - body.length, end }
    from = end
  }
}

let compiled: Rule[] | undefined

function secretsIn(text: string): Hit[] {
  compiled ??= rules()
  const found: Hit[] = []
  for (const { pattern, isReal } of compiled) {
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = match.indices?.groups?.secret ?? [0, 0]
      if (end > start && (isReal?.(text.slice(start, end), match) ?? true)) found.push({ start, end })
    }
  }
  found.push(...keyEndsIn(text))
  return found
}

const NAME_OF_SECRET = new RegExp(`(?:${SECRET_NAME}|authorization|cookie)$`, 'i')

export function isSecretName(name: string): boolean {
  return NAME_OF_SECRET.test(name.slice(-64))
}

/** The credentials in a text, in order and not overlapping. Colour codes inside one do not hide it. `known` ones count too. */
export function findSecrets(text: string, known: readonly string[] = []): Hit[] {
  const joined: Hit[] = []
  const withKnown = (view: string): Hit[] => {
    const found = secretsIn(view)
    for (const secret of known)
      for (let at = view.indexOf(secret); at >= 0; at = view.indexOf(secret, at + secret.length))
        found.push({ start: at, end: at + secret.length })
    return found.sort((a, b) => a.start - b.start)
  }
  for (const { start, end } of inBothViews({ ignoreColour: true, normalize: false }, withKnown)(text)) {
    const last = joined.at(-1)
    if (last && start <= last.end)
      joined[joined.length - 1] = { start: last.start, end: Math.max(end, last.end) }
    else joined.push({ start, end })
  }
  return joined
}
