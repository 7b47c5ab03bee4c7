import { crc32 } from 'node:zlib'
import { holdsRandomId } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import type { Found, StoredPart } from '@verbatim/session-evidence/engine'
import type { Lineages } from '../logs/lineages.js'
import type { ScopedLog } from '../logs/log-set.js'

/** What tells whether an excerpt is a copy of another. */
export interface Likeness {
  readonly event: string
  readonly part: string
  /** One for each hit in the excerpt. */
  readonly lines: readonly HitLine[]
}

/** Checksums of the line that a hit is on. One copy of an event may hold another's text inside a JSON string. */
interface HitLine {
  readonly asItStands: number
  /** If the hit is inside a quoted string: its line of that string, with the escapes undone. */
  readonly unquoted?: number
}

/** How much of a line is compared, on each side of a hit. */
const COMPARED_UNITS = 160
const BROWSED_UNITS = 40
/** How far apart one log's copies of an event can be. */
export const NEAR_LINES = 64
const REMEMBERED_LINES = 100_000

/** The same on all copies of one event, and on nothing else. */
export function eventOf({ eventKey, seq, part }: StoredPart, log: ScopedLog, lineages: Lineages): string {
  if (eventKey === undefined) return `${log.summary.key} ${seq} ${part}`
  // A key such as `call_0` means one event only among a session and its forks.
  return `${holdsRandomId(eventKey) ? 'everywhere' : lineages.of(log)} ${eventKey}`
}

export async function likenessOf(
  found: Found,
  log: ScopedLog,
  lineages: Lineages,
  logName = log.file.name,
): Promise<Likeness> {
  const { part, text, excerpt } = found
  const isBrowsed = excerpt.hit.end === 0
  return {
    event: eventOf(part, log, lineages),
    part: `${logName} ${part.seq} ${part.part}`,
    lines: isBrowsed ? [lastLineOf(await endOf(found))] : excerpt.hits.map((hit) => lineAround(text, hit)),
  }
}

/** Remembers what has been shown, so that each event is shown once, however many records or logs hold a copy of it. */
export class Copies {
  /** For each line of each event, how often each part has shown it. The older half is dropped when both are full. */
  #recent = new Map<string, Map<string, number>>()
  #older = new Map<string, Map<string, number>>()

  get size(): number {
    return this.#recent.size + this.#older.size
  }

  /** False if another part of the same event has already shown each of these lines, and as many times. */
  isNew({ event, part, lines }: Likeness): boolean {
    const timesHere = new Map<number, number>()
    return lines.some(({ asItStands, unquoted }) => {
      const plain = `${event} plain ${asItStands}`
      const times = (timesHere.get(asItStands) ?? this.#timesByPart(plain)?.get(part) ?? 0) + 1
      timesHere.set(asItStands, times)
      const spellings = [plain, `${event} quoted ${asItStands}`]
      if (unquoted !== undefined) spellings.push(`${event} plain ${unquoted}`)
      return !spellings.some((key) => this.#wasShownByAnother(key, part, times))
    })
  }

  /** For each excerpt that is dealt with, whether it was shown or was a copy. */
  note({ event, part, lines }: Likeness): void {
    for (const { asItStands, unquoted } of lines) {
      this.#count(`${event} plain ${asItStands}`, part)
      if (unquoted !== undefined) this.#count(`${event} quoted ${unquoted}`, part)
    }
    if (this.#recent.size <= REMEMBERED_LINES) return
    this.#older = this.#recent
    this.#recent = new Map()
  }

  #timesByPart(key: string): Map<string, number> | undefined {
    return this.#recent.get(key) ?? this.#older.get(key)
  }

  #count(key: string, part: string): void {
    const timesByPart = this.#timesByPart(key) ?? new Map<string, number>()
    timesByPart.set(part, (timesByPart.get(part) ?? 0) + 1)
    this.#recent.set(key, timesByPart)
  }

  #wasShownByAnother(key: string, part: string, times: number): boolean {
    for (const [other, shown] of this.#timesByPart(key) ?? [])
      if (other !== part && shown >= times) return true
    return false
  }
}

/** Some text that ends as the part does. Of a large part, `found` has only the first slice. */
async function endOf({ text, large }: Found): Promise<string> {
  if (!large || large.slices === 1) return text
  const length = 4 * BROWSED_UNITS
  return String(await large.reader.read(large.reader.stamp.size - length, length))
}

/** Copies of a whole text differ in their headers, and so are compared by their ends. */
function lastLineOf(text: string): HitLine {
  const start = text.lastIndexOf('\n', text.length - 2) + 1
  return { asItStands: crc32(text.slice(start).slice(-BROWSED_UNITS)) }
}

/** A quote or an escaped line feed, which ends a line of a quoted string; or any other escape, which does not. */
const STRING_TOKEN = /"|\\./g
const ESCAPED: Readonly<Record<string, string>> = { t: '\t', r: '\r', u001b: '\x1b' }

function lineAround(text: string, { start, end }: Hit): HitLine {
  // Escapes make a quoted text longer, so more is taken than is compared.
  const reach = 2 * COMPARED_UNITS
  const lead = text.slice(Math.max(0, start - reach), start)
  const before = lead.slice(lead.lastIndexOf('\n') + 1)
  const hit = text.slice(start, Math.min(end, start + COMPARED_UNITS))
  const after = text.slice(end, end + reach).split('\n', 1)[0] as string
  const checksum = (left: string, right: string): number =>
    crc32(`${left.slice(-COMPARED_UNITS)}${hit}${right.slice(0, COMPARED_UNITS)}`.trim())

  const opening = lineEndsIn(before).at(-1)?.end ?? (before.length === reach ? 0 : undefined)
  const closing = lineEndsIn(after)[0]?.start ?? (after.length === reach ? reach : undefined)
  const isQuoted = opening !== undefined && closing !== undefined
  return {
    asItStands: checksum(before, after),
    unquoted: isQuoted
      ? checksum(unescaped(before.slice(opening)), unescaped(after.slice(0, closing)))
      : undefined,
  }
}

function lineEndsIn(quoted: string): Hit[] {
  return [...quoted.matchAll(STRING_TOKEN)]
    .filter(([token]) => token === '"' || token === '\\n')
    .map((found) => ({ start: found.index, end: found.index + found[0].length }))
}

function unescaped(quoted: string): string {
  return quoted.replace(/\\(u001b|.)/g, (_escape, name: string) => ESCAPED[name] ?? name)
}
