import { isTokenCharacterAt, isWordCharacterAt, nextCharacter, tokenAt } from './characters.js'
import type { Query } from './query.js'

/** A range of UTF-16 units. */
export interface Hit {
  readonly start: number
  readonly end: number
}

/** Gives the first hit that starts at or after `from`; of several that start together, the longest. */
export type Finder = (text: string, from: number) => Hit | undefined

/** One expression proposes where a term starts, and the mode's own rule confirms it. */
export function createFinder(
  terms: readonly string[],
  { matchMode, caseSensitive }: Pick<Query, 'matchMode' | 'caseSensitive'>,
): Finder {
  const fold = (text: string): string => (matchMode === 'token' && !caseSensitive ? text.toLowerCase() : text)
  const wanted = new Set(terms.map(fold))
  const flags = caseSensitive ? '' : 'iu'
  const sources = [...wanted]
    .sort((a, b) => [...b].length - [...a].length)
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    // U+0130 is the one letter whose lower case is two characters, and /iu does not know them as equal.
    .map((source) => (matchMode === 'token' ? source.replaceAll('i\u0307', '\u0130') : source))
  const anyTerm = new RegExp(sources.join('|'), `g${flags}`)
  const eachTerm = matchMode === 'word' ? sources.map((source) => new RegExp(source, `y${flags}`)) : []

  function confirmedEnd(text: string, start: number): number | undefined {
    if (matchMode === 'token') {
      if (isTokenCharacterAt(text, start - 1)) return undefined
      const token = tokenAt(text, start)
      return wanted.has(fold(token)) ? start + token.length : undefined
    }
    if (isWordCharacterAt(text, start - 1)) return undefined
    return eachTerm.find((term) => {
      term.lastIndex = start
      return term.test(text) && !isWordCharacterAt(text, term.lastIndex)
    })?.lastIndex
  }

  return (text, from) => {
    anyTerm.lastIndex = from
    for (let found = anyTerm.exec(text); found; found = anyTerm.exec(text)) {
      const end = matchMode === 'literal' ? anyTerm.lastIndex : confirmedEnd(text, found.index)
      if (end !== undefined) return { start: found.index, end }
      anyTerm.lastIndex = nextCharacter(text, found.index)
    }
    return undefined
  }
}

/** Every hit from `from` on, those that overlap included. */
export function* allHits(find: Finder, text: string, from: number): Generator<Hit, undefined> {
  for (let hit = find(text, from); hit; hit = find(text, nextCharacter(text, hit.start))) yield hit
}
