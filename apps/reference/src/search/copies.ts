import { basename } from 'node:path'
import { crc32 } from 'node:zlib'
import { holdsRandomId } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import type { Found } from '@verbatim/session-evidence/engine'
import { COMPRESSED } from '../sessions/discover.js'
import type { ScopedLog } from '../sessions/scope.js'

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
const REMEMBERED_LINES = 100_000

/** Shows each event once, however many records or logs hold a copy of it. */
export class Copies {
  /** For each line of each event, how often each part has shown it. The older half is dropped when both are full. */
  #recent = new Map<string, Map<string, number>>()
  #older = new Map<string, Map<string, number>>()
  /** By the names that a fork may know them by. It is made at first use, since most searches meet no fork. */
  #logsByName: Map<string, ScopedLog> | undefined

  constructor(private readonly logs: readonly ScopedLog[]) {}

  likenessOf({ part, text, excerpt }: Found, log: ScopedLog): Likeness {
    const { eventKey, seq } = part
    const isBrowsed = excerpt.hit.end === 0
    // A key such as `call_0` means one event only among a session and its forks.
    const reach =
      eventKey === undefined ? log.summary.key : holdsRandomId(eventKey) ? 'everywhere' : this.#lineageOf(log)
    return {
      event: `${reach} ${eventKey ?? `${seq} ${part.part}`}`,
      part: `${log.file.path} ${seq} ${part.part}`,
      lines: isBrowsed ? [lastLineOf(text)] : excerpt.hits.map((hit) => lineAround(text, hit)),
    }
  }

  /** False if another part of the same event has already shown each of these lines, and as many times. */
  isNew({ event, part, lines }: Likeness): boolean {
    let isNew = false
    for (const { asItStands, unquoted } of lines) {
      const times = this.#count(`${event} plain ${asItStands}`, part)
      const spellings = [`${event} plain ${asItStands}`, `${event} quoted ${asItStands}`]
      if (unquoted !== undefined) {
        this.#count(`${event} quoted ${unquoted}`, part)
        spellings.push(`${event} plain ${unquoted}`)
      }
      isNew ||= !spellings.some((key) => this.#wasShownByAnother(key, part, times))
    }
    if (this.#recent.size > REMEMBERED_LINES) {
      this.#older = this.#recent
      this.#recent = new Map()
    }
    return isNew
  }

  #timesByPart(key: string): Map<string, number> | undefined {
    return this.#recent.get(key) ?? this.#older.get(key)
  }

  #count(key: string, part: string): number {
    const timesByPart = this.#timesByPart(key) ?? new Map<string, number>()
    const times = (timesByPart.get(part) ?? 0) + 1
    timesByPart.set(part, times)
    this.#recent.set(key, timesByPart)
    return times
  }

  #wasShownByAnother(key: string, part: string, times: number): boolean {
    for (const [other, shown] of this.#timesByPart(key) ?? [])
      if (other !== part && shown >= times) return true
    return false
  }

  /** A name that a log shares with the logs that it was forked from, and with all their other forks. */
  #lineageOf(log: ScopedLog): string {
    const visited = new Set([log])
    let root = log
    for (const { summary } of visited) {
      if (summary.session.forkedFrom === undefined) break
      this.#logsByName ??= logsByName(this.logs)
      const name = basename(summary.session.forkedFrom, COMPRESSED)
      const parent = this.#logsByName.get(name)
      if (!parent) return name
      root = parent
      visited.add(parent)
    }
    return root.summary.key
  }
}

function logsByName(logs: readonly ScopedLog[]): Map<string, ScopedLog> {
  const byName = new Map<string, ScopedLog>()
  for (const log of logs) {
    byName.set(basename(log.file.path, COMPRESSED), log)
    if (log.summary.session.logId === undefined) byName.set(log.summary.session.sessionId, log)
  }
  return byName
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
