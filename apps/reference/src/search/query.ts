import type { PartSource } from '@verbatim/log-format'
import { createMatcher, hasHit, MAX_TERMS, type Matcher, parseQuery } from '@verbatim/matcher'
import { guarded } from '@verbatim/matcher/secrets'
import { type Found, type PartFilter, Search } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import { namedSecretsOf } from '../masking/arguments.js'
import { isOwnCall } from './own-calls.js'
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
  /** `reveal` shows credentials. `mask` hides them. `guard` also drops hits inside them, for a caller who may not know them. */
  readonly secrets: 'reveal' | 'mask' | 'guard'
  /** Leave out Verbatim's own calls and results. */
  readonly skipsOwnCalls?: boolean
  /** Sessions whose hits come before all others. */
  readonly first?: readonly string[]
}

export interface Plan {
  readonly request: SearchRequest
  readonly search: Search
  /** What the engine's filter cannot decide, since it takes the part's text. */
  accepts(found: Found): Promise<boolean>
}

export async function planSearch(request: SearchRequest, narrowed: PartFilter = {}): Promise<Plan> {
  const { terms, allOf, tools, sources, errorsOnly, since = -Infinity, until = Infinity } = request
  checkPeriod(since, until)
  if (terms.length > MAX_TERMS)
    throw new AppError(`Search for at most ${MAX_TERMS} terms at once; there are ${terms.length}.`)
  const any = await matcherFor(terms, request)
  const each =
    allOf && terms.length > 1 ? await Promise.all(terms.map((term) => matcherFor([term], request))) : []
  const filter = { toolNames: tools, sources, errorsOnly, ...narrowed }
  const search = new Search(
    any,
    filter,
    'newest',
    each.length > 0 ? each.map((matcher) => matcher.needs) : undefined,
  )
  const verdicts = new WeakMap<object, boolean>()

  async function judge(found: Found): Promise<boolean> {
    const time = found.part.recordedAt
    if (time !== undefined && (time < since || time > until)) return false
    if (request.skipsOwnCalls && isOwnCall(found)) return false
    for (const matcher of each) if (!(await isInPart(matcher, found))) return false
    return true
  }
  return {
    request,
    search,
    async accepts(found) {
      if (request.secrets === 'guard' && isInNamedSecret(found)) return false
      if (!verdicts.has(found.part)) verdicts.set(found.part, await judge(found))
      return verdicts.get(found.part) as boolean
    },
  }
}

/** The matcher guards the credentials that the text alone shows. */
function isInNamedSecret({ part, text, excerpt: { hit } }: Found): boolean {
  return namedSecretsOf(part).some((secret) => {
    const at = text.indexOf(secret, hit.start - secret.length + 1)
    return at >= 0 && at < hit.end
  })
}

async function matcherFor(terms: readonly string[], request: SearchRequest): Promise<Matcher> {
  const matcher = await plainMatcherFor(terms, request)
  return request.secrets === 'guard' ? guarded(matcher) : matcher
}

async function plainMatcherFor(terms: readonly string[], request: SearchRequest): Promise<Matcher> {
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

async function isInPart(matcher: Matcher, { text, large }: Found): Promise<boolean> {
  if (hasHit(matcher, text)) return true
  for await (const slice of large?.candidates([matcher.needs], 0) ?? [])
    if (large && hasHit(matcher, (await large.window(slice)).text)) return true
  return false
}
