import type { Hit } from '../matcher.js'
import { type Cue, startsWord } from './cues.js'
import { CONTINUATION, leadOf, matchAt, skip } from './lines.js'
import { listedWords } from './lists.js'
import { isCredential, isGenerated, PASSWORD } from './literals.js'
import { type Value, valueAt } from './values.js'

/** Programs that take a password in a way that does not name it. Options such as `--password` need no entry. */
interface Command {
  /** Their names, or the starts of them, with spaces between. */
  readonly programs: string
  /** What comes just before the password, among the words after the program's name. */
  readonly before: RegExp
  /** The word starts with a user's name, and this follows it. */
  readonly afterUser?: string
  /** The names are whole, since many other words start with them. */
  readonly isWholeName?: boolean
}

/** A word of a command that is no option, with the spaces after it. */
const OPERAND = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'-]\S*)\s+`
const HTPASSWD_OPTIONS = String.raw`^(?=.*\s-\w*b)(?:\s+-\w*[Cr]\s+\d+|\s+-\w*[^\WCr])+\s+`

const COMMANDS: readonly Command[] = [
  // `-p3306:3306` is a port that docker publishes for a container named mysql.
  { programs: 'mysql mariadb', before: /\s-p(?![\d.]+:\d|\s|ort\b)/ },
  {
    programs: 'docker podman nerdctl buildah skopeo helm oras crane',
    before: /\slogin\s(?:.*?\s)?-p[\s=]+/s,
  },
  { programs: 'login', before: /^\s(?:.*?\s)?-p\s+/s },
  { programs: 'sshpass', before: /^\s+(?:-[ve]\s+)?-p\s*/ },
  { programs: 'redis-cli valkey-cli keydb-cli', before: /\s(?:-a|AUTH|auth)\s+/ },
  { programs: 'mongo cqlsh twine', before: /\s-p\s*(?![\d.]+:\d|\s|ort\b)/ },
  { programs: 'sqlcmd bcp isql mosquitto_ ipmitool', before: /\s-P\s*/ },
  { programs: 'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd', before: /\s-w\s*/ },
  { programs: 'add-generic-password add-internet-password', before: /\s-w\s+/ },
  { programs: 'zip unzip', before: /^(?:\s+-\w+)*\s-P\s*/ },
  { programs: '7z unrar', before: /\s-p(?!\s)/ },
  { programs: 'secret', before: /^\s+set\s(?:.*?\s)?(?:--value|--body|-b)[\s=]+/s },
  { programs: 'put-parameter', before: /^(?=.*SecureString).*?\s--value[\s=]+/s },
  { programs: 'alias', before: /^\s+set\s+\S+\s+https?:\S+\s+\S+\s+/ },
  { programs: 'vault', before: /^\s+(?:login|operator unseal)\s+(?!\w+=)/ },
  { programs: 'http', before: /^\s(?:\S+\s+){0,3}?(?:-a|--auth)[\s=]+/, afterUser: ':' },
  { programs: 'PASSWORD', before: /^\s+FOR\s+\S+\s*=\s*(?:PASSWORD\()?(?=')/ },
  { programs: 'openssl', before: /\s-k\s+/ },
  { programs: '--with-token --password-stdin', before: /\s<<<\s*/ },
  // The file comes before the user, unless `-n` prints the entry.
  {
    programs: 'htpasswd',
    before: new RegExp(
      String.raw`${HTPASSWD_OPTIONS}(?:(?<=\s-\w*n.*)|(?<!\s-\w*n.*)${OPERAND})${OPERAND}(?=\S)`,
    ),
  },
  // Prose speaks of "net user growth", so a switch must follow, or the word must mix letters with other characters.
  {
    programs: 'net NET',
    before: new RegExp(
      String.raw`^\s+user\s+${OPERAND}(?!/)(?=${OPERAND}/[a-z]|(?=\S*[a-z])\S*[\d!@#$])`,
      'i',
    ),
    isWholeName: true,
  },
  { programs: 'rabbitmqctl', before: /\s(?:add_user|change_password|authenticate_user)\s+\S+\s+/ },
  { programs: 'mysqladmin', before: /\spassword\s+/ },
  { programs: 'ssh-keygen', before: /\s-[NP]\s+/ },
  { programs: 'ConvertTo-SecureString', before: /^\s+(?:-String\s+)?(?=["'])/ },
  { programs: 'curl', before: /\s(?:-[A-Za-z]{0,4}[uU]|--user|--proxy-user)[\s=]*/, afterUser: ':' },
  { programs: 'smbclient rpcclient', before: /\s(?:-U|--user)[\s=]*/, afterUser: '%' },
  { programs: 'lftp', before: /\s-u\s+/, afterUser: ',' },
  {
    programs: 'IDENTIFIED identified',
    before: /^\s+(?:WITH\s+\S+\s+)?BY\s+(?:PASSWORD\s+)?(?=\\*'|\w+;|\w*\d\w*\s+[A-Z]{3}|"[^"]*"[;\s])/i,
  },
]

/** The rest of one command, over continued lines. A `|`, `;` or `&` in quotes does not end it. */
const ARGUMENTS = /(?:\\\r?\n|"[^"\n]{0,200}"|'[^'\n]{0,200}'|[^\n|;&]){0,400};?/y
const CONTINUATIONS = new RegExp(CONTINUATION, 'g')

function argumentsAt(text: string, at: number, program: string): string {
  // A second mention of the program reads on from there, so repeats cost no more than other text.
  const ahead = text.slice(at, at + 1000)
  const repeat = ahead.indexOf(` ${program}`)
  const words = repeat < 0 ? ahead : ahead.slice(0, repeat + 1)
  const command = words.slice(0, skip(ARGUMENTS, words, 0))
  return command.replace(CONTINUATIONS, (continuation) => ' '.repeat(continuation.length))
}

/** The value that `before` points to, in a command that is written for a shell. */
function valueInLine(text: string, name: Hit, program: string, before: RegExp): Value | undefined {
  const option = before.exec(argumentsAt(text, name.end, program))
  if (!option) return undefined
  return valueAt(text, name.end + option.index + option[0].length, {
    lead: leadOf(text, name.start),
    separator: /;(?:\s|$)/y,
  })
}

/** The same in a command that is written as a list. Its words are joined, so that one pattern serves both. */
function valueInList(text: string, name: Hit, before: RegExp): Value | undefined {
  const words = listedWords(text, name.end)
  if (words.length === 0) return undefined
  const written = words.map(({ head }) => ` ${head.replace(/\s/g, '_') || '$'}`)
  const option = before.exec(written.join(''))
  if (!option) return undefined
  let offset = option.index + option[0].length
  for (const word of words) {
    const units = ' '.length + Math.max(1, word.head.length)
    if (offset < units) return tailOf(word, Math.max(0, offset - ' '.length))
    offset -= units
  }
  return undefined
}

/** A listed word without its first units. Its quotes are the list's, so they do not make a value of an option. */
function tailOf(word: Value, units: number): Value {
  const start = word.start + units
  const range = (): Hit => ({ start, end: word.range().end })
  return { start, head: word.head.slice(units), isQuoted: units > 0, range }
}

function readCommand(text: string, at: number, program: string, command: Command): Hit[] {
  const { before, afterUser, isWholeName } = command
  if (!startsWord(text, at)) return []
  const name = { start: at, end: skip(isWholeName ? /\.exe/y : /[\w.-]{0,16}/y, text, at + program.length) }
  const next = text.charAt(name.end)
  const listed = /[\r\n"',\\\]]/.test(next) ? valueInList(text, name, before) : undefined
  const value = listed ?? (/\s/.test(next) ? valueInLine(text, name, program, before) : undefined)
  if (!value) return []
  if (!value.isQuoted && value.head.startsWith('-')) return []
  const userUnits = afterUser ? value.head.indexOf(afterUser) + 1 : 0
  if (afterUser && userUnits === 0) return []
  const password = value.head.slice(userUnits)
  // Some services take a key in the place of the user's name, with no password.
  const user = value.head.slice(0, userUnits - 1)
  if (afterUser && password === '' && isGenerated(user))
    return [{ start: value.start, end: value.start + user.length }]
  return isCredential(password, PASSWORD) ? [{ start: value.start + userUnits, end: value.range().end }] : []
}

const PIPE_TO_PASSWORD =
  /["']? ?\| ?(?:sudo -S\b|(?:sudo )?(chpasswd)|[^\n|]{0,200}(?:--password-stdin|--with-token|passwd --stdin))/y

/** `echo … | docker login --password-stdin`, and other programs that read a password from a pipe. */
function readEcho(text: string, at: number): Hit[] {
  const start = skip(/(?:echo(?: -n)?|printf(?: ["']?%s["']?)?) +/y, text, at)
  if (start === at || !text.slice(start, start + 250).includes('|')) return []
  const value = valueAt(text, start, { lead: leadOf(text, at) })
  const pipe = matchAt(PIPE_TO_PASSWORD, text, value.start + value.head.length)
  if (!pipe) return []
  const userUnits = pipe[1] ? value.head.indexOf(':') + 1 : 0
  const isSecret = isCredential(value.head.slice(userUnits), PASSWORD)
  return isSecret ? [{ start: value.start + userUnits, end: value.range().end }] : []
}

export function commandCues(): Cue[] {
  const cues: Cue[] = ['echo ', 'printf '].map((word) => ({ word, ignoreCase: false, read: readEcho }))
  for (const command of COMMANDS)
    for (const program of command.programs.split(' ')) {
      const read = (text: string, at: number): Hit[] => readCommand(text, at, program, command)
      cues.push({ word: program.padEnd(3), ignoreCase: false, read })
    }
  return cues
}
