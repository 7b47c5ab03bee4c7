import { foldedBytes } from './case-folding.js'
import { cleanText, stripColour } from './cleaned-view.js'

export const SIGNATURE_BITS = 32_768
export const SIGNATURE_BYTES = SIGNATURE_BITS / 8

/** Alternatives, each a list of bits. A signature may hold a hit if it has every bit of one of them. */
export type Needs = readonly (readonly number[])[]

const GRAM_BYTES = 4
const GOLDEN_RATIO = 0x9e3779b1
const TAG_BITS = 10
/** The most bits that one query asks for, shared among its terms. More would cost more than they rule out. */
const QUERY_BITS = 320
const TERM_BITS = 48
const PIECE_UNITS = 16_384
/** Longer than any term, so that a hit lies wholly in one piece. */
const PIECE_OVERLAP = 1024
const FULL_AFTER_UNITS = 3 * PIECE_UNITS
const FULL_DENSITY = 0.4

/**
 * Collects the case-folded 4-grams of texts, raw and cleaned. Much text gives several signatures, since a
 * full one rules nothing out; any one hit is wholly in one of them.
 */
export class SignatureWriter {
  #current = new Uint8Array(SIGNATURE_BYTES)
  readonly #signatures = [this.#current]
  readonly #tags = new Set<string>()
  #units = 0

  add(text: string): void {
    const plain = stripColour(text)
    for (const view of plain === text ? [text] : [text, plain]) {
      this.#addView(view)
      const composed = cleanText(view, { ignoreColour: false, normalize: true })
      if (composed !== view) this.#addView(composed)
    }
  }

  /** Marks every signature with a fact that is not text. `bitsOfTag` gives its bits. */
  tag(name: string): void {
    this.#tags.add(name)
  }

  finish(): Uint8Array[] {
    for (const name of this.#tags) {
      for (const bit of bitsOfTag(name)) {
        for (const signature of this.#signatures) (signature[bit >> 3] as number) |= 1 << (bit & 7)
      }
    }
    return this.#signatures
  }

  #addView(text: string): void {
    for (let start = 0; start < text.length; start += PIECE_UNITS) {
      if (this.#units >= FULL_AFTER_UNITS && densityOf(this.#current) > FULL_DENSITY) {
        this.#current = new Uint8Array(SIGNATURE_BYTES)
        this.#signatures.push(this.#current)
        this.#units = 0
      }
      const end = Math.min(text.length, start + PIECE_UNITS + PIECE_OVERLAP)
      markGrams(this.#current, text, start, end)
      this.#units += end - start
    }
  }
}

const ASCII_LOWER = Uint8Array.from({ length: 128 }, (_, unit) =>
  unit >= 65 && unit <= 90 ? unit + 32 : unit,
)

/**
 * The loop that indexing spends its time in. The gram is a rolling 32-bit word, so ASCII costs a lookup, a
 * multiplication and a store, and nothing is allocated. The first three words are short grams: harmless extras.
 */
function markGrams(signature: Uint8Array, text: string, start: number, end: number): void {
  let gram = 0
  for (let index = start; index < end; index++) {
    const unit = text.charCodeAt(index)
    if (unit < 128) {
      gram = (gram << 8) | (ASCII_LOWER[unit] as number)
      const bit = bitOfGram(gram)
      ;(signature[bit >> 3] as number) |= 1 << (bit & 7)
      continue
    }
    const codePoint = text.codePointAt(index) as number
    if (codePoint > 0xffff) index++
    const bytes = foldedBytes(codePoint)
    for (let at = 0; at < bytes.length; at++) {
      gram = (gram << 8) | (bytes[at] as number)
      const bit = bitOfGram(gram)
      ;(signature[bit >> 3] as number) |= 1 << (bit & 7)
    }
  }
}

function bitOfGram(gram: number): number {
  return Math.imul(gram ^ (gram >>> 15), GOLDEN_RATIO) >>> 17
}

function densityOf(signature: Uint8Array): number {
  let count = 0
  for (let word of new Int32Array(signature.buffer)) {
    word -= (word >>> 1) & 0x55555555
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333)
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
  }
  return count / SIGNATURE_BITS
}

/** What a text that holds any of these literals has. A literal of under four bytes needs nothing. */
export function needsOf(literals: readonly string[]): Needs {
  const distinct = [...new Set(literals)]
  const share = Math.min(TERM_BITS, Math.ceil(QUERY_BITS / distinct.length))
  return distinct.map((literal) => {
    const bits = new Set<number>()
    let gram = 0
    let length = 0
    for (const character of literal.slice(0, PIECE_OVERLAP / 2)) {
      if (!character.isWellFormed()) break
      for (const byte of foldedBytes(character.codePointAt(0) as number)) {
        gram = (gram << 8) | byte
        if (++length >= GRAM_BYTES) bits.add(bitOfGram(gram))
      }
    }
    // An even spread over the literal rules out more than its first grams would.
    const step = Math.max(1, bits.size / share)
    return [...bits].filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step))
  })
}

export function bitsOfTag(name: string): number[] {
  let low = 1
  let high = 2
  for (let index = 0; index < name.length; index++) {
    low = Math.imul(low ^ name.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ low, GOLDEN_RATIO) ^ (high >>> 13)
  }
  return Array.from({ length: TAG_BITS }, (_, index) => bitOfGram((low + Math.imul(index, high | 1)) | 0))
}

/** False only if no text in the signature can match. */
export function mayMatch(signature: Uint8Array, needs: Needs): boolean {
  return needs.some((bits) => bits.every((bit) => ((signature[bit >> 3] as number) >> (bit & 7)) & 1))
}
