import type { Hit, Matcher } from '../matcher.js'
import { findSecrets } from './find.js'

export const MASK = '[REDACTED]'
/** How far beyond a range's edges credentials are looked for, so that one that an edge cuts is still found. */
export const CONTEXT_UNITS = 16 * 1024
/** So much of a credential's start says only what kind it is. */
const KIND = /^(?:sk-(?:ant-)?|gh[pousr]_|xox[abeprs]-|glpat-|npm_|A[KS]IA|AIza|eyJ)/

export interface Masked {
  readonly text: string
  readonly secrets: readonly Hit[]
}

/** The credentials that touch a range of a text. */
export function secretsAt(text: string, start: number, end: number, known?: readonly string[]): Hit[] {
  const base = Math.max(0, start - CONTEXT_UNITS)
  return findSecrets(text.slice(base, end + CONTEXT_UNITS), known)
    .map((secret) => ({ start: base + secret.start, end: base + secret.end }))
    .filter((secret) => secret.end > start && secret.start < end)
}

/** A range of a text with each of `secrets` replaced. */
export function withMasks(text: string, start: number, end: number, secrets: readonly Hit[]): string {
  let masked = ''
  let at = start
  for (const secret of secrets) {
    if (secret.end <= start || secret.start >= end) continue
    masked += text.slice(at, Math.max(at, secret.start)) + MASK
    at = secret.end
  }
  return masked + text.slice(at, Math.max(at, end))
}

export function mask(text: string, start = 0, end = text.length): Masked {
  const secrets = secretsAt(text, start, end)
  return { text: withMasks(text, start, end, secrets), secrets }
}

/** Drops the hits that would tell something of a credential. With them, a caller could spell one out by guessing. */
export function guarded(matcher: Matcher): Matcher {
  if (matcher.isBrowse) return matcher
  function* hits(text: string, from?: number): Generator<Hit> {
    let secrets: Hit[] = []
    let checkedTo = 0
    for (const hit of matcher.hits(text, from)) {
      if (hit.end > checkedTo) {
        checkedTo = hit.end + CONTEXT_UNITS
        secrets = secretsAt(text, hit.start, checkedTo)
      }
      const kindOf = (start: number): string => KIND.exec(text.slice(start, start + 8))?.[0] ?? ''
      if (!secrets.some(({ start, end }) => hit.start < end && hit.end > start + kindOf(start).length))
        yield hit
    }
  }
  return { ...matcher, hits }
}
