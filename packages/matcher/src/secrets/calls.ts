import type { Hit } from '../matcher.js'
import { type Cue, startsWord } from './cues.js'
import { argumentListAt } from './lists.js'
import { isCredential, isGenerated, PASSWORD } from './literals.js'
import { isQuoteAt, valueAt } from './values.js'

/** Functions that take a password by its place among their arguments. */
interface Call {
  /** Their names, with spaces between. */
  readonly functions: string
  readonly argumentsBefore: number
  /** Other functions have the same name, so the value must look generated. */
  readonly isAmbiguous?: boolean
}

const CALLS: readonly Call[] = [
  { functions: 'getConnection mysqli mysqli_connect mysql_connect PDO', argumentsBefore: 2 },
  {
    functions: 'NetworkCredential UsernamePasswordCredentials PasswordAuthentication SetBasicAuth',
    argumentsBefore: 1,
  },
  { functions: 'getConnection login', argumentsBefore: 1, isAmbiguous: true },
]
const LONGEST_CALL = 1000

function readCall(text: string, at: number, name: string, { argumentsBefore, isAmbiguous }: Call): Hit[] {
  if (!startsWord(text, at)) return []
  const { starts } = argumentListAt(text, at + name.length + '('.length, at + LONGEST_CALL)
  const start = starts[argumentsBefore]
  if (start === undefined || !isQuoteAt(text, start)) return []
  const value = valueAt(text, start, { lead: '' })
  if (isAmbiguous && (starts.length > argumentsBefore + 1 || !isGenerated(value.head))) return []
  return isCredential(value.head, PASSWORD) ? [value.range()] : []
}

export function callCues(): Cue[] {
  return CALLS.flatMap((call) =>
    call.functions.split(' ').map((name) => ({
      word: `${name}(`,
      ignoreCase: false,
      read: (text: string, at: number) => readCall(text, at, name, call),
    })),
  )
}
