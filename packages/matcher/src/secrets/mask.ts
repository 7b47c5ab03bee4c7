import type { Hit } from '../matcher.js'
import { findSecrets } from './find.js'

export const MASK = '[REDACTED]'
/** How far beyond a range's edges credentials are looked for, so that one that an edge cuts is still found. */
export const CONTEXT_UNITS = 16 * 1024

/** A range of a text with each credential replaced by `MASK`, and the way between its positions and the text's. */
export class Masked {
  readonly text: string
  /** The credentials that touch the range, in the raw text. */
  readonly secrets: readonly Hit[]
  /** Where each of them stands in the masked text. */
  readonly masks: readonly Hit[]
  readonly #start: number

  constructor(raw: string, secrets: readonly Hit[], start = 0, end = raw.length) {
    const masks: Hit[] = []
    let text = ''
    let copiedTo = start
    this.secrets = secrets.filter((secret) => secret.end > start && secret.start < end)
    for (const secret of this.secrets) {
      text += raw.slice(copiedTo, secret.start)
      masks.push({ start: text.length, end: text.length + MASK.length })
      text += MASK
      copiedTo = secret.end
    }
    this.text = text + raw.slice(copiedTo, end)
    this.masks = masks
    this.#start = start
  }

  /** What a range of the masked text holds besides masks: one piece if it touches none. */
  piecesOf({ start, end }: Hit): string[] {
    const pieces: string[] = []
    let from = start
    for (let at = Math.max(0, countBefore(this.masks, start) - 1); at < this.masks.length; at++) {
      const mask = this.masks[at] as Hit
      if (mask.start >= end) break
      if (mask.end <= start) continue
      pieces.push(this.text.slice(from, mask.start))
      from = mask.end
    }
    return [...pieces, this.text.slice(from, end)]
  }

  /** A position inside a mask gives that edge of its credential. */
  toRaw(index: number, edge: keyof Hit): number {
    return translate(index, this.masks, this.secrets, edge) ?? this.#start + index
  }

  /** A position inside a credential gives the end of its mask. */
  toMasked(rawIndex: number): number {
    return translate(rawIndex, this.secrets, this.masks, 'end') ?? Math.max(0, rawIndex - this.#start)
  }
}

/** How many of some ranges, which are in order, start before a position. */
function countBefore(ranges: readonly Hit[], index: number): number {
  let count = 0
  for (let high = ranges.length; count < high;) {
    const middle = (count + high) >> 1
    if ((ranges[middle] as Hit).start < index) count = middle + 1
    else high = middle
  }
  return count
}

/** Carries a position over by the last pair of ranges that starts before it. Undefined if none does. */
function translate(
  index: number,
  from: readonly Hit[],
  to: readonly Hit[],
  edge: keyof Hit,
): number | undefined {
  const count = countBefore(from, index)
  const source = from[count - 1]
  const target = to[count - 1]
  if (!source || !target) return undefined
  return index < source.end ? target[edge] : target.end + index - source.end
}

/** Masks a text, or a range of it. A credential that an edge of the range cuts is masked too, and so are `known` ones. */
export function mask(text: string, start = 0, end = text.length, known: readonly string[] = []): Masked {
  const base = Math.max(0, start - CONTEXT_UNITS)
  const secrets = findSecrets(text.slice(base, end + CONTEXT_UNITS), known).map((secret) => ({
    start: base + secret.start,
    end: base + secret.end,
  }))
  return new Masked(text, secrets, start, end)
}

/**
 * The longest piece of a literal that the raw text must hold if the masked text holds the literal: no part of it
 * can be a mask's own letters. An index of raw text is asked for this piece, and so misses no hit in masked text.
 *
 * A mask is asked for with a bracket, or as `REDACTED`. Any other stretch of its letters, such as `red` or `redact`, is
 * an ordinary word that the raw text must hold, and the caller must not count a hit of it inside a mask.
 */
export function outsideMasks(literal: string): string {
  if (!/[[\]]/.test(literal)) return `[${literal}]` === MASK ? '' : literal
  const upperCase = literal.replace(/[a-z]/g, (letter) => letter.toUpperCase())
  const mayBeMask = new Uint8Array(literal.length)
  for (let maskStart = 1 - MASK.length; maskStart < literal.length; maskStart++) {
    const start = Math.max(0, maskStart)
    const end = Math.min(literal.length, maskStart + MASK.length)
    if (MASK.startsWith(upperCase.slice(start, end), start - maskStart)) mayBeMask.fill(1, start, end)
  }
  let longest = ''
  for (let start = 0; start < literal.length;) {
    const nextMask = mayBeMask.indexOf(1, start)
    const end = nextMask < 0 ? literal.length : nextMask
    if (end - start > longest.length) longest = literal.slice(start, end)
    start = end + 1
  }
  return longest
}
