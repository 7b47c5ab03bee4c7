import type { Hit } from '../matcher.js'
import type { Cue } from './cues.js'
import { matchAt, textBefore } from './lines.js'
import { isGenerated, isLiteral } from './literals.js'

/** A host that no later `@` follows, since a password and a user's name may each hold one. */
const HOST = /@(?:[\w[$%{(]|\/\/?\w)(?![^\s/"'@?,]{0,100}@)/y

function hitIn(start: number, secret: string): Hit[] {
  return [{ start, end: start + secret.length }]
}

/** `login` is what lies between a URL's `://` and its `@`. */
function secretOfLogin(login: string, start: number): Hit[] {
  const colon = login.indexOf(':')
  const user = colon < 0 ? login : login.slice(0, colon)
  const password = colon < 0 ? '' : login.slice(colon + 1)
  // A path or a query has begun, so the `@` is in that.
  if (/[/?#[]/.test(user) || /^(?:\d{1,5}|\$\{?\w+\}?|\{\w+\}|port)[/?#]/i.test(password)) return []
  const isTokenAlone = /^(?:x-oauth-basic|x|api_token)?$/i.test(password)
  if (isTokenAlone)
    return user.length >= 12 && !/[@.]/.test(user) && isGenerated(user) ? hitIn(start, user) : []
  return isLiteral(password) ? hitIn(start + colon + 1, password) : []
}

/** `user:password@tcp(host)`, `user:password@host:5432` and Oracle's `user/password@host`. */
function secretWithoutScheme(text: string, run: string, at: number): Hit[] {
  const isOracle = /jdbc:oracle:|\b(?:sqlplus|expdp|impdp|sqlldr) /.test(textBefore(text, at))
  const login = (isOracle ? /\w\/(.+)$/ : /(?:^|[=('`])[\w.-]{1,64}:(.+)$/).exec(run)
  const password = login?.[1]
  if (password === undefined || !isLiteral(password)) return []
  const isDriver =
    isOracle || matchAt(/@(?:(?:tcp6?|unix|cloudsql)\(|\([\w.-]{1,100}:\d)/y, text, at) !== null
  const isHostAndPort = matchAt(/@[A-Za-z\d][\w.-]{0,100}(?::\d{2,5}\b|\/\w)/y, text, at) !== null
  const isSecret = isDriver || (isHostAndPort && !/[/:,(]/.test(password) && isGenerated(password))
  return isSecret ? hitIn(at - password.length, password) : []
}

function secretBefore(text: string, at: number): Hit[] {
  const run = matchAt(/(?<=([^\s"]{3,600}))/y, text, at)?.[1]
  if (run === undefined || !/[:/]/.test(run)) return []
  const scheme = /^.*:\\?\/\\?\//.exec(run)
  if (!scheme) return secretWithoutScheme(text, run, at)
  const login = run.slice(scheme[0].length)
  return /['`],|<\/\w+>/.test(login) ? [] : secretOfLogin(login, at - login.length)
}

/** The passwords and tokens that come before the `@` of a URL or of a database driver's address. */
export function loginSecretsIn(text: string): Hit[] {
  const found: Hit[] = []
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1))
    if (matchAt(HOST, text, at)) found.push(...secretBefore(text, at))
  return found
}

/** A cue for a credential that follows a fixed text: the group of a sticky pattern, which ends the match. */
function cueFor(word: string, pattern: RegExp): Cue {
  function read(text: string, at: number): Hit[] {
    const match = matchAt(pattern, text, at)
    const secret = match?.[1]
    return match && secret && isLiteral(secret) ? hitIn(at + match[0].length - secret.length, secret) : []
  }
  return { word, ignoreCase: false, read }
}

export function addressCues(): Cue[] {
  return [
    cueFor('hooks.slack.com/', /hooks\.slack\.com\/(?:services|workflows|triggers)\/([\w/]{20,400})/y),
    cueFor('/api/webhooks/', /\/api\/webhooks\/\d{15,22}\/([\w-]{30,400})/y),
    cueFor('/IncomingWebhook/', /\/IncomingWebhook\/([\w/-]{32,400})/y),
    cueFor('.org/bot', /\.org\/bot(\d{5,16}:[\w-]{30,400})/y),
    // A whole URL that is percent-encoded inside another.
    cueFor('%3A%2F%2F', /%3A%2F%2F[\w.-]{0,100}%3A((?:(?!%2F)[\w.%~!*-]){1,200})(?=%40)/y),
    // A line of a .pgpass file.
    cueFor(':5432:', /:5432:[A-Za-z_*][\w*-]{0,63}:[\w*.@-]{1,64}:([^\s"']{1,400})/y),
  ]
}
