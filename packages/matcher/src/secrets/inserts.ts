import type { Hit } from '../matcher.js'
import type { Cue } from './cues.js'
import { matchAt, REACH_UNITS, skip } from './lines.js'
import { argumentListAt, SPACING } from './lists.js'
import { isCredential, type Named } from './literals.js'
import { kindOfName } from './names.js'
import { isQuoteAt, valueAt } from './values.js'

/** An SQL `INSERT` up to its first value. The group is its columns. */
const INSERT = new RegExp(
  String.raw`insert (?:\w{2,12} ){0,2}into\s{1,40}[^\s(]{1,200}${SPACING}\(([^()]{1,2000})\)${SPACING}values?${SPACING}\(`,
  'iy',
)
const TO_NEXT_ROW = new RegExp(String.raw`${SPACING},${SPACING}\(`, 'y')
/** A function around a value, as in `crypt('…', gen_salt('bf'))`. */
const WRAPPER = /\w{1,40}\(/y

function columnOf(written: string): Named | undefined {
  const name = /(\w{1,100})\W{0,100}$/.exec(written.slice(-200))?.[1] ?? ''
  const kind = kindOfName(name)
  return kind && { name, kind, lead: '' }
}

function secretsInField(text: string, at: number, column: Named): Hit[] {
  const start = skip(WRAPPER, text, at)
  if (!isQuoteAt(text, start)) return []
  const value = valueAt(text, start, { lead: '' })
  return isCredential(value.head, column) ? [value.range()] : []
}

function readInsert(text: string, at: number): Hit[] {
  const insert = matchAt(INSERT, text, at)
  const columns = insert?.[1]?.split(',').map(columnOf)
  if (!insert || !columns?.some(Boolean)) return []
  const found: Hit[] = []
  let rowStart = at + insert[0].length
  while (true) {
    const { starts, end } = argumentListAt(text, rowStart, at + REACH_UNITS)
    for (const [place, start] of starts.entries()) {
      const column = columns[place]
      if (column) found.push(...secretsInField(text, start, column))
    }
    if (end === undefined) return found
    rowStart = skip(TO_NEXT_ROW, text, end)
    if (rowStart === end) return found
  }
}

/** A cue for the values that an SQL `INSERT` gives to the columns that are named as credentials. */
export function insertCues(): Cue[] {
  return [{ word: 'insert ', ignoreCase: true, read: readInsert }]
}
