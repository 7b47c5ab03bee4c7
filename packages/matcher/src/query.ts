import { tokenAt } from './characters.js'

/** Of a query to a one-log or resident source. `compileQuery` takes more. */
const MAX_TERMS = 16
export const MAX_TERM_UNITS = 256

export interface QueryInput {
  /** One phrase. Empty or absent, with no `terms`, it matches every text once. */
  readonly query?: string
  /** Any of these. Their order and repeats do not matter. */
  readonly terms?: readonly string[]
  /**
   * `literal` (default) finds a substring. `word` also wants no letter, accent, number or `_` on either side of it.
   * `token` takes single tokens only, and finds whole tokens.
   */
  readonly matchMode?: 'literal' | 'word' | 'token'
  /** Default true. If false, tokens compare by `toLowerCase()` and the rest as a `/iu` expression does. */
  readonly caseSensitive?: boolean
  /** Also look at the text without its terminal escape codes. Default false. */
  readonly ignoreColour?: boolean
  /** Also compare in Unicode NFC, so that composed and decomposed accents find each other. Default false. */
  readonly normalize?: boolean
}

/** A valid query in canonical form: two that mean the same have the same JSON. */
export interface Query extends Required<Omit<QueryInput, 'query'>> {}

export class QueryError extends Error {
  override readonly name = 'QueryError'
  readonly code = 'invalid_query'
}

const MODES: readonly unknown[] = ['literal', 'word', 'token']

function checkPhrase(text: unknown): void {
  if (typeof text !== 'string') throw new QueryError('A query or term must be a string.')
  if (text.length > MAX_TERM_UNITS)
    throw new QueryError(
      `A query or term has at most ${MAX_TERM_UNITS} UTF-16 units. Search for a part of it.`,
    )
  if (!text.isWellFormed())
    throw new QueryError('The query holds half of a surrogate pair. Pass whole characters.')
}

/** @throws {QueryError} */
export function parseQuery(input: QueryInput, maxTerms = MAX_TERMS): Query {
  const {
    query,
    terms: given,
    matchMode = 'literal',
    caseSensitive = true,
    ignoreColour = false,
    normalize = false,
  } = input
  for (const [name, flag] of Object.entries({ caseSensitive, ignoreColour, normalize })) {
    if (typeof flag !== 'boolean') throw new QueryError(`${name} must be true or false.`)
  }
  if (!MODES.includes(matchMode)) throw new QueryError('matchMode must be literal, word or token.')
  if (given !== undefined && !Array.isArray(given)) throw new QueryError('terms must be a list of strings.')
  if (given && query !== undefined) throw new QueryError('Pass query or terms, not both.')
  const terms = [...new Set<string>(given ?? (query === undefined || query === '' ? [] : [query]))].sort()
  terms.forEach(checkPhrase)
  if (given && terms.some((term) => term.trim() === ''))
    throw new QueryError('A term is blank. Leave it out.')
  if (given && (terms.length < 1 || terms.length > maxTerms)) {
    throw new QueryError(`Pass 1 to ${maxTerms} different terms; there are ${terms.length}.`)
  }
  if (matchMode !== 'literal' && terms.length === 0) {
    throw new QueryError(`An empty query has no ${matchMode} to match. Browse in literal mode.`)
  }
  if (matchMode === 'token' && terms.some((term) => tokenAt(term, 0) !== term)) {
    throw new QueryError(
      'A token holds only letters, numbers and underscores. Use literal mode for a phrase.',
    )
  }
  return { terms, matchMode, caseSensitive, ignoreColour, normalize }
}

/**
 * Narrows a token query to some of its terms.
 * @throws {QueryError} unless `terms` is a strict, non-empty subset.
 */
export function refineQuery(query: Query, terms: readonly string[]): Query {
  if (query.matchMode !== 'token') throw new QueryError('Only a search in token mode can be refined.')
  const refined = parseQuery({ ...query, terms })
  if (
    refined.terms.length >= query.terms.length ||
    refined.terms.some((term) => !query.terms.includes(term))
  ) {
    throw new QueryError('refineTerms must be some, and not all, of the terms of the search.')
  }
  return refined
}
