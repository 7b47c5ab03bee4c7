import type { PartSource } from '@verbatim/log-format'
import { createMatcher, type Hit, MAX_TERMS, type Matcher, parseQuery } from '@verbatim/matcher'
import { findSecrets } from '@verbatim/matcher/secrets'
import { type Found, Search, type SearchOptions, type StoredPart } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import type { Problem } from '../sessions/discover.js'
import { ownRangesIn } from './own-calls.js'
import { secretsIn } from './retained-text.js'
import { checkPeriod } from './times.js'

export interface SearchRequest {
  /** Any of these; with `allOf`, all of them in one part. One empty term matches every part. */
  readonly terms: readonly string[]
  readonly allOf?: boolean
  readonly regex?: boolean
  readonly word?: boolean
  /** `smart` ignores case unless a term has a capital. */
  readonly case: 'match' | 'ignore' | 'smart'
  readonly tools?: readonly string[]
  readonly sources?: readonly PartSource[]
  readonly errorsOnly?: boolean
  /** Unix milliseconds, both inclusive. */
  readonly since?: number
  readonly until?: number
  /** Search and show the text as it is. Otherwise credentials are masked first, so no hit depends on one. */
  readonly reveals?: boolean
  /** Leave out Verbatim's own calls and results, and what the user kept from the model. */
  readonly isForModel?: boolean
  /** Sessions whose hits come before all others. */
  readonly first?: readonly string[]
}

export interface Plan {
  readonly request: SearchRequest
  readonly search: Search
  /** What is known beforehand to be out of this search's sight. */
  readonly problems: readonly Problem[]
  /** Whether a hit is in the period that was asked for. */
  isInPeriod(found: Found): boolean
}

export async function planSearch(request: SearchRequest): Promise<Plan> {
  const { terms, allOf, tools, sources, errorsOnly, since = -Infinity, until = Infinity } = request
  checkPeriod(since, until)
  if (terms.length > MAX_TERMS)
    throw new AppError(`Search for at most ${MAX_TERMS} terms at once; there are ${terms.length}.`)
  const any = await matcherFor(terms, request)
  const everyOf =
    allOf && terms.length > 1 ? await Promise.all(terms.map((term) => matcherFor([term], request))) : []
  const filter = { toolNames: tools, sources, errorsOnly }
  return {
    request,
    search: new Search(any, filter, 'newest', { ...searchOptionsOf(request), everyOf }),
    problems: maskedQueryProblems(request),
    isInPeriod: ({ part: { recordedAt } }) =>
      recordedAt === undefined || (recordedAt >= since && recordedAt <= until),
  }
}

export function searchOptionsOf({
  reveals,
  isForModel,
}: Pick<SearchRequest, 'reveals' | 'isForModel'>): SearchOptions {
  return {
    byLine: true,
    secretsIn: reveals ? undefined : secretsIn,
    ignoredIn: isForModel ? hiddenFromModel : undefined,
  }
}

function hiddenFromModel(part: StoredPart, text: string): Hit[] {
  return part.isPrivate ? [{ start: 0, end: text.length }] : ownRangesIn(part, text)
}

/** Someone who asks whether a key has leaked must not be told that it is nowhere. This depends on the query alone. */
export function maskedQueryProblems({ terms, reveals }: Pick<SearchRequest, 'terms' | 'reveals'>): Problem[] {
  if (reveals || terms.every((term) => findSecrets(term).length === 0)) return []
  const message =
    'credentials, since they are masked before the search, and the query looks like one. Only `verbatim search --reveal` looks inside them.'
  return [{ path: '', message }]
}

async function matcherFor(terms: readonly string[], request: SearchRequest): Promise<Matcher> {
  const hasCapital = request.terms.some((term) =>
    /\p{Lu}/u.test(request.regex ? term.replace(/\\[pP]\{[^}]*\}|\\./g, '') : term),
  )
  const ignoreCase = request.case === 'ignore' || (request.case === 'smart' && !hasCapital)
  if (request.regex && terms.some(Boolean))
    return (await import('./regex.js')).regexMatcher(terms, { ignoreCase, word: request.word })
  const text = terms.length === 1 ? { query: terms[0] } : { terms }
  return createMatcher(
    parseQuery({
      ...text,
      matchMode: request.word ? 'word' : 'literal',
      caseSensitive: !ignoreCase,
      ignoreColour: true,
      normalize: true,
    }),
  )
}
