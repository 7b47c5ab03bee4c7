import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import * as z from 'zod/mini'
import type { Position } from '../scan/search.js'
import { schemaOf } from './options.js'

const count = () => z.int().check(z.gte(0))

const position = (): z.ZodMiniType<Position> =>
  z.object({
    next: z.object({
      seq: count(),
      part: z.int(),
      from: z.optional(count()),
      covered: z.optional(count()),
      version: z.optional(count()),
    }),
    at: z.object({ offset: count(), seq: count(), state: z.string() }),
    passing: z.optional(z.object({ offset: count(), reached: count(), isMeasured: z.boolean() })),
    asked: z.optional(z.array(count())),
    stuckOn: z.optional(count()),
    isPlain: z.optional(z.boolean()),
    hasSeenTurn: z.optional(z.boolean()),
    indexed: z.optional(count()),
    losses: z.optional(count()),
    repairs: z.optional(count()),
  })

const cursor = () =>
  z.object({
    /** The log at the first page. */
    log: z.object({ size: count(), version: count(), edges: count() }),
    turn: z.optional(z.enum(['open', 'closed'])),
    position: position(),
  })

// Models copy addresses, so this one is a tuple: field names would double its length.
const address = () =>
  z.tuple([
    /** The log's size. */
    count(),
    /** The line's number, offset and length, and the part's number. */
    count(),
    count(),
    count(),
    count(),
    /** The line's hash, or its spill: the hash, size and skeleton's length of that, and the line's edges. */
    z.union([z.string(), z.tuple([z.string(), count(), count(), count()])]),
    /** The facts that came from earlier records: the tool's name, and 1 for an error. */
    z.string(),
    count(),
    /** The side file's version, or 0 if the text was not in one. */
    count(),
    /** 1 if the scope was known to be closed. */
    count(),
  ])

export type Cursor = z.infer<ReturnType<typeof cursor>>
export type Address = z.infer<ReturnType<typeof address>>

export interface Tokens {
  readonly cursors: TokenCodec<Cursor>
  readonly addresses: TokenCodec<Address>
}

export function createTokens(key: string | Uint8Array | undefined): Tokens {
  return {
    cursors: createTokenCodec({ purpose: 'cursor', version: 1, schema: schemaOf(cursor), key }),
    addresses: createTokenCodec({ purpose: 'part address', version: 1, schema: schemaOf(address), key }),
  }
}
