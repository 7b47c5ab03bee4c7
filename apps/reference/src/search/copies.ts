import { basename } from 'node:path'
import type { Matcher } from '@verbatim/matcher'
import type { Found } from '@verbatim/session-evidence/engine'
import type { ScopedLog } from '../sessions/scope.js'

/** What tells whether a hit is a copy of another. */
export interface Likeness {
  readonly event: string
  readonly part: string
  /** The text around each hit in the excerpt. */
  readonly surroundings: readonly string[]
}

const AROUND_UNITS = 40
/** Copies wrap and escape a text in their own ways, so what is compared stops at line ends, quotes and escapes. */
const BOUNDARY = /\\[nrt]|[\n\r\t"\\]/
const REMEMBERED_EVENTS = 100_000

/** Shows each event once, however many records or logs hold a copy of it. */
export class Copies {
  #recent = new Map<string, string>()
  #older = new Map<string, string>()
  readonly #forkParents: ReadonlySet<string>

  constructor(logs: readonly ScopedLog[]) {
    this.#forkParents = new Set(
      logs.flatMap(({ summary: { session } }) =>
        session.forkedFrom === undefined ? [] : basename(session.forkedFrom),
      ),
    )
  }

  likenessOf({ part, text, excerpt }: Found, { file, summary }: ScopedLog, matcher: Matcher): Likeness {
    const { forkedFrom, sessionId } = summary.session
    const isInFamily =
      forkedFrom !== undefined ||
      this.#forkParents.has(sessionId) ||
      this.#forkParents.has(basename(file.path))
    // A key that leans on a time is not unique enough to be compared between unrelated logs.
    const isLocal = part.eventKey === undefined || (part.eventKey.includes('@') && !isInFamily)
    const shown = text.slice(excerpt.start, excerpt.end)
    const hits = [
      excerpt.hit,
      ...[...matcher.hits(shown)].map(({ start, end }) => ({
        start: start + excerpt.start,
        end: end + excerpt.start,
      })),
    ]
    const around = ({ start, end }: Found['excerpt']['hit']): string =>
      `${text
        .slice(Math.max(0, start - AROUND_UNITS), start)
        .split(BOUNDARY)
        .at(
          -1,
        )}${text.slice(start, Math.min(end, start + AROUND_UNITS))}${text.slice(end, end + AROUND_UNITS).split(BOUNDARY)[0]}`
    return {
      event: `${isLocal ? summary.key.slice(0, 12) : ''} ${part.eventKey ?? `${part.seq} ${part.part}`}`,
      part: `${file.path} ${part.seq} ${part.part}`,
      surroundings: matcher.isBrowse
        ? [text.slice(text.lastIndexOf('\n', text.length - 2) + 1).slice(-AROUND_UNITS)]
        : hits.map(around),
    }
  }

  /** False if another part of the same event has already shown all of these hits. */
  isNew({ event, part, surroundings }: Likeness): boolean {
    let isNew = false
    for (const around of surroundings) {
      const key = `${event} ${around}`
      const shownBy = this.#recent.get(key) ?? this.#older.get(key)
      if (shownBy === undefined) this.#recent.set(key, part)
      isNew ||= (shownBy ?? part) === part
    }
    if (this.#recent.size > REMEMBERED_EVENTS) [this.#older, this.#recent] = [this.#recent, new Map()]
    return isNew
  }
}
