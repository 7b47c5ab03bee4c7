import { createTokenCodec } from '@verbatim/cursor-codec'
import * as z from 'zod/mini'
import { AppError } from '../app-error.js'
import type { Grant } from './grant.js'
import type { Hit, Match } from './hits.js'

// A cursor names the last match that was shown or counted. The search runs again and goes on after it, so appends and restarts do not
// shift a page, and any server can take it.

const WRONG = 'The cursor is not of this search, or its log has changed. Search again without it.'
type Place = Pick<Match, 'ref' | 'byteOffset'>
const placeOf = ({ ref, byteOffset }: Place): string => `${ref}.${byteOffset}`

export function cursorsFor(
  { signing }: Grant,
  search: object,
): { after(match: Place): string; open(cursor: string | undefined): string | undefined } {
  const codec =
    signing && createTokenCodec({ purpose: 'search', version: 1, schema: z.string(), key: signing.key })
  const context = JSON.stringify([signing?.scope, search])
  return {
    after: (match) => codec?.encode(placeOf(match), context) ?? placeOf(match),
    open(cursor) {
      try {
        return cursor && codec ? codec.decode(cursor, context) : cursor || undefined
      } catch {
        throw new AppError(WRONG)
      }
    },
  }
}

export async function* hitsAfter(hits: AsyncIterable<Hit>, place: string | undefined): AsyncGenerator<Hit> {
  let isSkipping = place !== undefined
  for await (const hit of hits) {
    if (!isSkipping) yield hit
    else isSkipping = placeOf(hit.match) !== place
  }
  if (isSkipping) throw new AppError(WRONG)
}
