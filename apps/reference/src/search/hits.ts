import { secretsAt, withMasks } from '@verbatim/matcher/secrets'
import type { Found, OpenLog } from '@verbatim/session-evidence/engine'
import { namedSecretsOf } from '../masking/arguments.js'
import { factsOf, type PartFacts } from './part-facts.js'

export interface Match extends PartFacts {
  readonly byteOffset: number
  readonly excerpt: string
  /** A credential in the excerpt is masked. */
  readonly masked?: true
  /** In a search of a pursuit. */
  readonly step?: number
}

export interface Hit {
  readonly match: Match
  /** Where the hit starts and ends in the excerpt, and whether its first and last lines go on beyond it. */
  readonly anchor: number
  readonly anchorEnd: number
  readonly isCut: readonly [before: boolean, after: boolean]
}

export async function hitOf(
  log: OpenLog,
  { part, large, text, excerpt, byteOffset }: Found,
  reveals: boolean,
): Promise<Hit> {
  const secrets = reveals ? [] : secretsAt(text, excerpt.start, excerpt.end, namedSecretsOf(part))
  const shown = withMasks(text, excerpt.start, excerpt.end, secrets).toWellFormed()
  return {
    match: {
      ...(await factsOf(log, part, large)),
      byteOffset,
      excerpt: shown,
      masked: secrets.length > 0 || undefined,
    },
    anchor: withMasks(text, excerpt.start, excerpt.hit.start, secrets).length,
    anchorEnd: withMasks(text, excerpt.start, Math.min(excerpt.end, excerpt.hit.end), secrets).length,
    isCut: [
      byteOffset > 0 && text[excerpt.start - 1] !== '\n',
      excerpt.end < text.length && text[excerpt.end] !== '\n',
    ],
  }
}
