import { createMatcher, type Matcher } from './matcher.js'
import { parseQuery, QueryError } from './query.js'

/** A query as people and models give one. It is plain data, so it can be stored or sent to a thread. */
export interface TextQuery {
  /** Any of these. One empty term matches every text. */
  readonly terms: readonly string[]
  /** Match only a text that holds every term. */
  readonly allOf?: boolean
  /** Take the terms as RE2 patterns. */
  readonly regex?: boolean
  /** Match whole words only. */
  readonly word?: boolean
  /** Default true. `smart` ignores case unless a term has a capital. */
  readonly caseSensitive?: boolean | 'smart'
}

export interface CompiledQuery {
  /** Finds the hits of all the terms. */
  readonly matcher: Matcher
  /** A text matches only if each of these has a hit in it. Empty unless the query asks for all of several terms. */
  readonly everyOf: readonly Matcher[]
}

const MAX_TERMS = 64
const ESCAPE_IN_PATTERN = /\\[pP]\{[^}]*\}|\\./g

/**
 * Its matchers see through colour codes and Unicode forms. The regex engine is loaded only for a query that needs it.
 * @throws {QueryError}
 */
export async function compileQuery(query: TextQuery): Promise<CompiledQuery> {
  const { terms, allOf } = query
  if (terms.length > MAX_TERMS)
    throw new QueryError(`Search for at most ${MAX_TERMS} terms at once; there are ${terms.length}.`)
  const matcher = await matcherOf(terms, query)
  const needsEach = allOf && terms.length > 1
  const everyOf = needsEach ? await Promise.all(terms.map((term) => matcherOf([term], query))) : []
  return { matcher, everyOf }
}

async function matcherOf(terms: readonly string[], query: TextQuery): Promise<Matcher> {
  const { regex, word } = query
  const caseSensitive = isCaseSensitive(query)
  if (regex && terms.some(Boolean)) {
    const { regexMatcher } = await import('./regex/regex.js')
    return regexMatcher(terms, { ignoreCase: !caseSensitive, word })
  }
  const text = terms.length === 1 ? { query: terms[0] } : { terms }
  const matchMode = word ? 'word' : 'literal'
  const input = { ...text, matchMode, caseSensitive, ignoreColour: true, normalize: true } as const
  return createMatcher(parseQuery(input, MAX_TERMS))
}

function isCaseSensitive({ terms, regex, caseSensitive = true }: TextQuery): boolean {
  if (caseSensitive !== 'smart') return caseSensitive
  return terms.some((term) => /\p{Lu}/u.test(regex ? term.replace(ESCAPE_IN_PATTERN, '') : term))
}
