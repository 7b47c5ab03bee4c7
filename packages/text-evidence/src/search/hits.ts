import type { Hit as Range } from '@verbatim/matcher'
import { type Found, factsOf, type OpenLog, type PartFacts } from '@verbatim/session-evidence/engine'
import type { ScopedLog } from '../logs/log-set.js'
import { stepOf, withoutHiddenCall } from '../logs/steps.js'
import { withShortArguments } from './short-arguments.js'

export interface Match extends PartFacts {
  /** Where the excerpt starts, in UTF-8 bytes of the part's text. */
  readonly byteOffset: number
  readonly excerpt: string
  /** A credential in the excerpt is masked. */
  readonly masked?: true
  /** In a scope that is made of steps. */
  readonly step?: number
}

export interface Hit {
  readonly match: Match
  /** Where each hit is in the excerpt. There is at least one. */
  readonly highlights: readonly Range[]
  /** Whether the excerpt's first line, and its last, goes on beyond it. */
  readonly isCut: { readonly before: boolean; readonly after: boolean }
}

export async function hitOf(log: OpenLog, scoped: ScopedLog, found: Found, reveal: boolean): Promise<Hit> {
  const { part, large, loaded, text, masks, excerpt, byteOffset } = found
  const { start, end } = excerpt
  return {
    match: {
      ...withShortArguments(
        await factsOf(log, withoutHiddenCall(scoped, part), large, { reveal, near: loaded.lines }),
      ),
      byteOffset,
      excerpt: text.slice(start, end).toWellFormed(),
      masked: masks.some((mask) => mask.start < end && mask.end > start) || undefined,
      step: stepOf(scoped, part),
    },
    highlights: excerpt.hits.map((hit) => ({
      start: hit.start - start,
      end: Math.min(end, hit.end) - start,
    })),
    isCut: {
      before: byteOffset > 0 && text[start - 1] !== '\n',
      after: end < text.length && text[end - 1] !== '\n' && text[end] !== '\n',
    },
  }
}
