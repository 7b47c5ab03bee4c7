import { allows, type Branch, type Run, type Slot, stretchesOf } from '../branches.js'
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
 * What the raw text must hold if the masked text has a hit of a branch: its runs, without any stretch that can be a
 * mask's own letters. An index of raw text is asked for these, and so misses no hit in masked text.
 *
 * A mask is asked for with a bracket, or as `REDACTED`. Any other stretch of its letters, such as `red` or `redact`, is
 * an ordinary word that the raw text must hold, and the caller must not count a hit of it inside a mask.
 */
export function outsideMasks(branch: Branch): Branch {
  const hasBracket = branch.flat().some(({ character }) => character === '[' || character === ']')
  return branch.flatMap((run) => {
    if (hasBracket && fitsInMask(run)) return []
    const fixedStretches = stretchesOf(run, ({ repeats }) => !repeats)
    const mayBeMask = fixedStretches.flatMap((stretch, at) => [
      ...(at > 0 ? [false] : []),
      ...placesOfMasks(stretch),
    ])
    const mayEnterMask = (slot: Slot): boolean =>
      slot.repeats === true && (allows(slot, '[') || allows(slot, ']'))
    return stretchesOf(run, (slot, at) => !mayBeMask[at] && !mayEnterMask(slot))
  })
}

function fitsInMask(run: Run): boolean {
  return Array.from({ length: MASK.length + 1 - run.length }).some((_, start) => fitsMaskFrom(run, start))
}

/** Whether the slots can be a mask's letters, from one of those on. */
function fitsMaskFrom(slots: Run, firstLetter: number): boolean {
  return slots.every((slot, at) => allows(slot, MASK[firstLetter + at] as string))
}

/** For each of some slots, none of which repeats: whether it can be a letter of a mask that they ask for. */
function placesOfMasks(slots: Run): boolean[] {
  const isBareMask = `[${slots.map(({ character }) => character ?? '?').join('')}]` === MASK
  const mayBeMask = slots.map(() => isBareMask)
  for (let maskStart = 1 - MASK.length; maskStart < slots.length; maskStart++) {
    const start = Math.max(0, maskStart)
    const end = Math.min(slots.length, maskStart + MASK.length)
    const hasBracket = maskStart >= 0 || maskStart + MASK.length <= slots.length
    if (hasBracket && fitsMaskFrom(slots.slice(start, end), start - maskStart))
      mayBeMask.fill(true, start, end)
  }
  return mayBeMask
}
