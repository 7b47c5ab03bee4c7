import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import * as z from 'zod/mini'
import type { Position } from '../scan/search.js'
import { type Address, addressCodec } from './address-codec.js'
import { count, schemaOf } from './options.js'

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

export type Cursor = z.infer<ReturnType<typeof cursor>>

export interface Tokens {
  readonly cursors: TokenCodec<Cursor>
  readonly addresses: TokenCodec<Address>
}

export function createTokens(key: string | Uint8Array | undefined): Tokens {
  return {
    cursors: createTokenCodec({ purpose: 'cursor', version: 1, schema: schemaOf(cursor), key }),
    addresses: addressCodec(key),
  }
}
