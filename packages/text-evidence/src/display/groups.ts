import { EXCERPT_UNITS } from '@verbatim/matcher'
import type { Hit, Match } from '../search/hits.js'
import { snippetOf } from './snippets.js'

/** Separate hits that look the same: the newest, and how many there are. */
export interface Group {
  readonly match: Match
  readonly snippet: string
  count: number
}

export interface GroupOptions {
  readonly limit: number
  readonly snippetUnits: number
  /** Give each hit a group of its own, even if it looks like another. */
  readonly keepsApart?: boolean
  /** Whether there is room for one more group. It is asked once for each. */
  hasRoomFor?(group: Group): boolean
}

/** A search for something that repeats without end stops after this many repeats for each group asked for. */
const REPEATS_A_GROUP = 100
/**
 * It stops after far fewer if they lie apart, as a text does that opens every session. Each of those costs as much to
 * find as a new match.
 */
const DISTANT_REPEATS_A_GROUP = 5
/** About so many lines of a log are decoded together. */
const LINES_A_PLACE = 32

/** Gathers hits with the same snippet, up to a number of groups. Every hit that it takes is shown or counted. */
export class Groups {
  readonly #waiting = new Map<unknown, Group>()
  #started = 0
  #repeats = 0
  #distantRepeats = 0
  #latestPlace = ''

  constructor(private readonly options: GroupOptions) {}

  /** False, and the hit is left out, once there are enough. */
  add(hit: Hit): boolean {
    const { limit, snippetUnits, keepsApart, hasRoomFor } = this.options
    const { match } = hit
    const snippet = snippetOf(hit, snippetUnits)
    // Lines that differ only beyond where a snippet is cut are not the same.
    const lines = snippet.includes('…') ? snippetOf(hit, 3 * EXCERPT_UNITS) : snippet
    const key = keepsApart ? hit : `${match.source} ${match.toolName} ${match.isError} ${lines}`
    const known = this.#waiting.get(key)
    const place = `${Math.floor(match.seq / LINES_A_PLACE)} ${match.logPath}`
    const isDistant = place !== this.#latestPlace
    this.#latestPlace = place
    if (known) {
      if (this.#repeats >= REPEATS_A_GROUP * limit) return false
      if (isDistant && this.#distantRepeats >= DISTANT_REPEATS_A_GROUP * limit) return false
      if (isDistant) this.#distantRepeats++
      this.#repeats++
      known.count++
      return true
    }
    const group = { match, snippet, count: 1 }
    if (this.#started >= limit || hasRoomFor?.(group) === false) return false
    this.#started++
    this.#waiting.set(key, group)
    return true
  }

  get waiting(): number {
    return this.#waiting.size
  }

  /** The groups so far. Their counts are final: a later repeat starts a new group. */
  take(): Group[] {
    const groups = [...this.#waiting.values()]
    this.#waiting.clear()
    return groups
  }
}
