import { isDeepStrictEqual } from 'node:util'
import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import { parseQuery, refineQuery } from '@verbatim/matcher'
import * as z from 'zod/mini'
import { checked, parseOptions, ResidentError } from '../errors.js'
import { text, whole } from '../schemas.js'
import type { ResidentToolEvidenceScope, ResidentToolEvidenceSearchOptions } from './types.js'

const MAX_TERMS_JSON_BYTES = 512
const strings = z.readonly(z.array(z.string()))

const cursor = z.object({
  query: z.optional(z.string()),
  terms: z.optional(strings),
  tools: strings,
  /** The highest revision that is not done. 0 at the end. */
  revision: whole(0),
  /** The history has listed that revision as a settlement, with this claim. After it, the search goes on at `next`. */
  step: z.optional(
    z.object({
      claimId: z.string(),
      next: whole(0),
      /** The step is half searched. `terms` are those of its cursor, from before any refinement. */
      turn: z.optional(
        z.object({
          sessionId: z.string(),
          turnId: z.string(),
          cursor: z.string(),
          terms: z.optional(strings),
        }),
      ),
    }),
  ),
})
export type Cursor = z.infer<typeof cursor>

export function cursorCodec(key: string | Uint8Array | undefined): TokenCodec<Cursor> {
  return createTokenCodec({ purpose: 'resident cursor', version: 1, schema: cursor, key })
}

const exclusions = z.object({
  excludeSuccessfulTools: z.optional(
    z.array(text(1, 256), 'a list of names').check(z.maxLength(16, 'a list of up to 16 names')),
  ),
})

/** Where a call starts: at the top, or where its cursor says. Options that are given again must be the cursor's. */
export function startOf(
  options: ResidentToolEvidenceSearchOptions,
  codec: TokenCodec<Cursor>,
  scope: ResidentToolEvidenceScope,
): Cursor {
  const { query, terms, refineTerms } = options
  const { excludeSuccessfulTools } = parseOptions(exclusions, options)
  const parsed = checked(() =>
    parseQuery({ query, terms, matchMode: terms === undefined ? 'literal' : 'token' }),
  )
  const asked = {
    query: query || undefined,
    terms: terms && parsed.terms,
    tools: [...new Set(excludeSuccessfulTools)].sort(),
  }
  if (
    (terms || asked.tools.length > 0) &&
    Buffer.byteLength(JSON.stringify([parsed.terms, asked.tools])) > MAX_TERMS_JSON_BYTES
  ) {
    throw new ResidentError(
      'invalid_query',
      `The terms and exclusions come to more than ${MAX_TERMS_JSON_BYTES} bytes of JSON. Use fewer.`,
    )
  }
  const given =
    options.cursor === undefined ? undefined : checked(() => codec.decode(options.cursor as string, scope))
  const differs = (name: keyof typeof asked): boolean => !isDeepStrictEqual(asked[name], given?.[name])
  const isAskedAgain = query !== undefined || terms !== undefined
  if (
    given &&
    ((isAskedAgain && (differs('query') || differs('terms'))) || (excludeSuccessfulTools && differs('tools')))
  ) {
    throw new ResidentError(
      'invalid_cursor',
      'The cursor is of another search. Pass it alone, or start again without it.',
    )
  }
  if (refineTerms === undefined)
    return given
      ? { ...given, revision: Math.min(given.revision, scope.throughRevision) }
      : { ...asked, revision: scope.throughRevision }
  if (!given?.terms)
    throw new ResidentError('invalid_query', 'refineTerms needs the cursor of a search by terms.')
  return {
    ...given,
    terms: checked(() => refineQuery(parseQuery({ terms: given.terms, matchMode: 'token' }), refineTerms))
      .terms,
  }
}
