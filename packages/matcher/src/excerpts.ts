import { isInsidePair, nextCharacter } from './characters.js'
import type { Hit, Matcher } from './matcher.js'

export const EXCERPT_UNITS = 512
export const EXCERPT_LEAD = 120

/** Where excerpts go on: with the hits that start at or after `from` and end after `covered`. */
export interface Resume {
  readonly from: number
  readonly covered: number
}

export interface Excerpt {
  readonly start: number
  readonly end: number
  /** The hit that the excerpt was cut for. Later hits that lie wholly inside it get no excerpt of their own. */
  readonly hit: Hit
  readonly next: Resume
}

/** Cuts a text's hits into excerpts that never split a character. Positions count UTF-16 units. */
export function* excerptsOf(matcher: Matcher, text: string, resume?: Resume): Generator<Excerpt, undefined> {
  let covered = resume?.covered || -1
  for (const hit of matcher.hits(text, resume?.from)) {
    if (hit.end <= covered) continue
    let start = Math.max(0, hit.start - EXCERPT_LEAD)
    if (isInsidePair(text, start)) start++
    let end = Math.min(text.length, start + EXCERPT_UNITS)
    if (isInsidePair(text, end)) end--
    covered = Math.max(end, hit.end)
    yield { start, end, hit, next: { from: nextCharacter(text, hit.start), covered } }
  }
}
