import { stripColour } from '@verbatim/matcher'
import type { Hit, Match } from './hits.js'

/** Separate events that look the same: the newest, and how many there are. */
export interface Group {
  readonly match: Match
  readonly snippet: string
  count: number
}

/** A search for something that repeats without end stops after this many repeats for each group asked for. */
const REPEATS_A_GROUP = 100

/** Gathers hits with the same snippet, up to a number of groups. */
export class Groups {
  readonly #all = new Map<string, Group>()
  readonly #skipped = new Set<string>()
  #repeats = 0

  constructor(
    private limit: number,
    private readonly snippetOf: (hit: Hit) => string,
  ) {}

  /** False, and the hit is left out, once there are enough. */
  add(hit: Hit): boolean {
    const { match } = hit
    const snippet = this.snippetOf(hit)
    const key = keyOf(match, snippet)
    if (this.#skipped.has(key)) return true
    const known = this.#all.get(key)
    if (known) return ++this.#repeats <= REPEATS_A_GROUP * this.limit && ++known.count > 0
    if (this.#all.size >= this.limit) return false

    this.#all.set(key, { match, snippet, count: 1 })
    return true
  }

  /** For a hit that an earlier page showed: its repeats are left out too. */
  skip(hit: Hit): void {
    this.#skipped.add(keyOf(hit.match, this.snippetOf(hit)))
  }

  get waiting(): number {
    return this.#all.size
  }

  /** The groups so far. Their counts are final: a later repeat starts a new group. */
  take(): Group[] {
    const groups = [...this.#all.values()]
    this.limit -= groups.length
    this.#all.clear()
    return groups
  }
}

function keyOf({ source, toolName, isError }: Match, snippet: string): string {
  return `${source} ${toolName} ${isError} ${snippet}`
}

/** The line that the hit is on and the lines around it, without colour codes, and with … where it is cut. */
export function snippetOf(
  { match: { excerpt }, anchor, isCut }: Hit,
  size: { before: number; after: number; units: number },
): string {
  const lead = stripColour(excerpt.slice(0, anchor))
  const text = lead + stripColour(excerpt.slice(anchor))
  const leadLines = lead
    .split('\n')
    .slice(-size.before - 1)
    .join('\n')
  const start = lead.length - Math.min(leadLines.length, Math.floor(size.units / 3))
  const end = Math.min(
    start + size.units,
    lead.length +
      text
        .slice(lead.length)
        .split('\n', size.after + 1)
        .join('\n').length,
  )
  const isStartCut = start > 0 ? text[start - 1] !== '\n' : isCut[0]
  const isEndCut = end < text.length ? text[end] !== '\n' : isCut[1]
  const body = text
    .slice(start, end)
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
    .replace(/^\s*\n/, '')
    .trimEnd()
  return `${isStartCut ? '…' : ''}${body}${isEndCut ? '…' : ''}`
}
