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
  /** The hit that the excerpt was cut for. */
  readonly hit: Hit
  /** That hit, and the later ones that get no excerpt of their own because this one shows them. */
  readonly hits: readonly Hit[]
  readonly next: Resume
}

export interface ExcerptOptions {
  /**
   * For a reader who wants each matching line, as grep gives it. A later hit then gets an excerpt of its own
   * unless its whole line is in this one, and no matching line is repeated as another excerpt's context.
   */
  readonly byLine?: boolean
}

/** Cuts a text's hits into excerpts that never split a character. Positions count UTF-16 units. */
export function* excerptsOf(
  matcher: Pick<Matcher, 'hits'>,
  text: string,
  resume?: Resume,
  { byLine = false }: ExcerptOptions = {},
): Generator<Excerpt, undefined> {
  const remaining = matcher.hits(text, resume?.from)[Symbol.iterator]()
  const nextHit = (): Hit | undefined => remaining.next().value
  let covered = resume?.covered || -1
  let hit = nextHit()
  while (hit && hit.end <= covered) hit = nextHit()

  while (hit) {
    let start = Math.max(0, hit.start - EXCERPT_LEAD)
    if (byLine && text[covered - 1] === '\n' && covered <= hit.start) start = Math.max(start, covered)
    if (isInsidePair(text, start)) start++
    let end = Math.min(text.length, start + EXCERPT_UNITS)
    if (isInsidePair(text, end)) end--
    covered = Math.max(hit.end, byLine ? endOfWholeLines(text, hit, end) : end)

    const hits = [hit]
    let later = nextHit()
    for (; later && later.end <= covered; later = nextHit()) hits.push(later)
    if (byLine && later && later.start < end) end = Math.min(end, covered)
    yield { start, end, hit, hits, next: { from: nextCharacter(text, hit.start), covered } }
    hit = later
  }
}

/** Where the line that `end` cuts begins. If that is the hit's own line, or no line is cut, it is `end`. */
function endOfWholeLines(text: string, hit: Hit, end: number): number {
  const lastBreak = text.slice(hit.end, end).lastIndexOf('\n')
  return end === text.length || lastBreak < 0 ? end : hit.end + lastBreak + 1
}
