import { type Branch, branchOf, literalsOf } from './branches.js'
import { foldBeyondAscii } from './case-folding.js'
import { cleanText, stripColour } from './cleaned-view.js'

export const SIGNATURE_BITS = 32_768
export const SIGNATURE_BYTES = SIGNATURE_BITS / 8
export const SHORT_SIGNATURE_BITS = 4096

/** Alternatives, each a list of bits. A signature may hold a hit if it has every bit of one of them. */
export type Needs = readonly (readonly number[])[]

const GRAM_BYTES = 4
const GOLDEN_RATIO = 0x9e3779b1
const ASCII_LOWER = 0x20202020
const COMPOSED = { ignoreColour: false, normalize: true }
const TAG_BITS = 10
/** The most bits that one query asks for, shared among its branches. More would cost more than they rule out. */
const QUERY_BITS = 320
const BRANCH_BITS = 48
const LEAST_BRANCH_BITS = 8
/** The tag of each signature from a writer that gave more than one. */
const ONE_OF_SEVERAL = 'one of several'
const PIECE_UNITS = 16_384
/** Longer than any term, so that a hit lies wholly in one piece. */
const PIECE_OVERLAP = 1024
const FULL_AFTER_UNITS = 2 * PIECE_UNITS
const FULL_DENSITY = 0.33
const SHORT_DENSITY = 0.45

/**
 * Collects the case-folded 4-grams of texts, raw and cleaned. Much text gives several signatures, since a
 * full one rules nothing out; any one literal is wholly in one of them.
 */
export class SignatureWriter {
  #current = new Uint8Array(SIGNATURE_BYTES)
  readonly #signatures = [this.#current]
  readonly #tags = new Set<string>()
  #units = 0

  add(text: string): void {
    const plain = stripColour(text)
    this.#addBothForms(text)
    if (plain !== text) this.#addBothForms(plain)
  }

  /** Marks every signature with a fact that is not text. `bitsOfTag` gives its bits. */
  tag(name: string): void {
    this.#tags.add(name)
  }

  finish(): Uint8Array[] {
    if (this.#signatures.length > 1) this.tag(ONE_OF_SEVERAL)
    for (const name of this.#tags) {
      for (const bit of bitsOfTag(name)) {
        for (const signature of this.#signatures) (signature[bit >> 3] as number) |= 1 << (bit & 7)
      }
    }
    return this.#signatures
  }

  #addBothForms(text: string): void {
    const composed = cleanText(text, COMPOSED)
    this.#addView(text)
    if (composed !== text) this.#addView(composed)
  }

  #addView(text: string): void {
    for (let start = 0; start < text.length; start += PIECE_UNITS) {
      if (this.#units >= FULL_AFTER_UNITS && densityOf(this.#current) > FULL_DENSITY) {
        this.#current = new Uint8Array(SIGNATURE_BYTES)
        this.#signatures.push(this.#current)
        this.#units = 0
      }
      const end = Math.min(text.length, start + PIECE_UNITS + PIECE_OVERLAP)
      const { view, count } = loadGrams(text.slice(start, end))
      markGrams(this.#current, view, count)
      this.#units += end - start
    }
  }
}

/** Folding makes a unit at most six bytes. */
let scratch: { readonly bytes: Buffer; readonly view: DataView } | undefined

/** Puts a text's folded bytes in the scratch buffer, and gives how many grams start there. */
function loadGrams(text: string): { readonly view: DataView; readonly count: number } {
  if (!scratch) {
    const bytes = Buffer.allocUnsafeSlow(6 * (PIECE_UNITS + PIECE_OVERLAP))
    scratch = { bytes, view: new DataView(bytes.buffer) }
  }
  let length = scratch.bytes.write(text)
  const folded = length === text.length ? text : foldBeyondAscii(text)
  if (folded !== text) length = scratch.bytes.write(folded)
  return { view: scratch.view, count: length - GRAM_BYTES + 1 }
}

/**
 * The loop that indexing spends its time in. A gram is one unaligned load, so no step waits for the last, and
 * setting one bit in each byte folds ASCII case.
 */
function markGrams(signature: Uint8Array, view: DataView, count: number): void {
  for (let at = 0; at < count; at++) {
    const bit = bitOfGram(view.getInt32(at, true) | ASCII_LOWER)
    ;(signature[bit >> 3] as number) |= 1 << (bit & 7)
  }
}

function bitOfGram(gram: number): number {
  return Math.imul(gram, GOLDEN_RATIO) >>> 17
}

function densityOf(signature: Uint8Array): number {
  let count = 0
  for (let word of new Int32Array(signature.buffer)) {
    word -= (word >>> 1) & 0x55555555
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333)
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
  }
  return count / (8 * signature.length)
}

/**
 * The signature in an eighth of the room, where bit `n` stands at `n % SHORT_SIGNATURE_BITS`. Undefined if that would
 * be too full to rule much out.
 */
export function shortSignatureOf(signature: Uint8Array): Uint8Array | undefined {
  const words = new Int32Array(signature.buffer, signature.byteOffset, signature.length / 4)
  const short = new Int32Array(SHORT_SIGNATURE_BITS / 32)
  for (let at = 0; at < words.length; at++) (short[at % short.length] as number) |= words[at] as number
  const bytes = new Uint8Array(short.buffer)
  return densityOf(bytes) <= SHORT_DENSITY ? bytes : undefined
}

/** What a text that holds any of these literals has. A literal of under four bytes needs nothing. */
export function needsOf(literals: readonly string[]): Needs {
  return needsOfBranches([...new Set(literals)].map((literal) => branchOf(literal))).flat()
}

/** For each branch, what a text with a hit of that branch has. */
export function needsOfBranches(branches: readonly Branch[]): Needs[] {
  const share = Math.max(LEAST_BRANCH_BITS, Math.min(BRANCH_BITS, Math.ceil(QUERY_BITS / branches.length)))
  return branches.map((branch) => {
    const bitsOfLiterals = literalsOf(branch)
      .map(bitsOfLiteral)
      .filter((bits) => bits.length > 0)
      .sort((a, b) => b.length - a.length)
    const longest = spread(bitsOfLiterals[0] ?? [], share)
    if (bitsOfLiterals.length <= 1) return [longest]
    // Where a text has several signatures, each literal may be in another.
    return [spread(bitsOfLiterals.flat(), share), [...bitsOfTag(ONE_OF_SEVERAL), ...longest]]
  })
}

function bitsOfLiteral(literal: string): number[] {
  const { view, count } = loadGrams(literal.slice(0, PIECE_OVERLAP / 2).replace(/[\ud800-\udbff]$/, ''))
  const bits = Array.from({ length: count }, (_, at) => bitOfGram(view.getInt32(at, true) | ASCII_LOWER))
  return [...new Set(bits)]
}

/** At most so many of the bits. An even spread over a literal rules out more than its first grams would. */
function spread(bits: readonly number[], count: number): number[] {
  const step = Math.max(1, bits.length / count)
  return bits.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step))
}

export function bitsOfTag(name: string): number[] {
  let low = 1
  let high = 2
  for (let index = 0; index < name.length; index++) {
    low = Math.imul(low ^ name.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ low, GOLDEN_RATIO) ^ (high >>> 13)
  }
  const bits: number[] = []
  for (let index = 0; index < TAG_BITS; index++) bits.push(bitOfGram((low + Math.imul(index, high | 1)) | 0))
  return bits
}

/** False only if no text in the signature can match. */
export function mayMatch(signature: Uint8Array, needs: Needs): boolean {
  return needs.some((bits) => bits.every((bit) => ((signature[bit >> 3] as number) >> (bit & 7)) & 1))
}
