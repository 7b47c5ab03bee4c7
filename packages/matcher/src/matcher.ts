import { type Branch, branchOf } from './branches.js'
import { type Cleaning, cleanedView, cleanText, type View } from './cleaned-view.js'
import { allHits, createFinder, type Hit } from './finder.js'
import type { Query } from './query.js'
import { type Needs, needsOf } from './signature.js'

export type { Hit }

/** What a search needs of a way to match. Implement it to add one, such as regular expressions. */
export interface Matcher {
  /** What a text's signature must hold for the text to have a hit. */
  readonly needs: Needs
  /** Every hit is a hit of one of these, if they are known. */
  readonly branches?: readonly Branch[]
  /** It matches each text once, at its start. */
  readonly isBrowse?: boolean
  /** The hits that start at or after `from`, in order of their starts. */
  hits(text: string, from?: number): Iterable<Hit>
}

type Search = (text: string, from: number) => Iterable<Hit>

const BROWSE: Matcher = {
  needs: [[]],
  isBrowse: true,
  hits: (_text, from = 0) => (from === 0 ? [{ start: 0, end: 0 }] : []),
}

export function createMatcher(query: Query): Matcher {
  if (query.terms.length === 0) return BROWSE
  const cleanTerms = query.terms.map((term) => cleanText(term, query) || term)
  const texts = [...new Set([...query.terms, ...cleanTerms])]
  const findRaw = createFinder(query.terms, query)
  const isClean = cleanTerms.every((term, index) => term === query.terms[index])
  const findClean = isClean ? findRaw : createFinder(cleanTerms, query)
  const inRaw: Search = (text, from) => allHits(findRaw, text, from)
  return {
    needs: needsOf(texts),
    branches: texts.map((text) => branchOf(text, !query.caseSensitive)),
    hits: inBothViews(query, inRaw, isClean ? inRaw : (text, from) => allHits(findClean, text, from)),
  }
}

export function hasHit(matcher: Pick<Matcher, 'hits'>, text: string): boolean {
  return !matcher.hits(text)[Symbol.iterator]().next().done
}

/** Extends a search of the raw text to its cleaned view. Positions always refer to the raw text. */
export function inBothViews(cleaning: Cleaning, inRaw: Search, inClean: Search = inRaw): Matcher['hits'] {
  return (text, from = 0) => {
    const view = cleanedView(text, cleaning)
    if (!view && inRaw === inClean) return inRaw(text, from)
    return merged(inRaw(text, from), view ? mappedBack(view, inClean, from) : inClean(text, from))
  }
}

function* mappedBack(view: View, search: Search, from: number): Generator<Hit> {
  let low = 0
  for (let high = view.text.length; low < high;) {
    const middle = (low + high) >> 1
    if (view.rawStart(middle) < from) low = middle + 1
    else high = middle
  }
  for (const hit of search(view.text, low))
    yield { start: view.rawStart(hit.start), end: view.rawEnd(hit.end) }
}

function* merged(left: Iterable<Hit>, right: Iterable<Hit>): Generator<Hit> {
  const others = right[Symbol.iterator]()
  let other = others.next()
  for (const hit of left) {
    let end = hit.end
    for (; !other.done && other.value.start <= hit.start; other = others.next()) {
      if (other.value.start < hit.start) yield other.value
      else end = Math.max(end, other.value.end)
    }
    yield { start: hit.start, end }
  }
  for (; !other.done; other = others.next()) yield other.value
}
