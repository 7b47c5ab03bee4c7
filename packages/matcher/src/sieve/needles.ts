// Turns what a branch requires of a text into searches of the raw bytes that hold the text, as JSON or as it is.
import { allows, type Branch, type Run, stretchesOf } from '../branches.js'
import { Core } from './core.js'
import {
  type Disguises,
  ESCAPED_PUNCTUATION,
  ESCAPED_WORD,
  KIND,
  kindOf,
  NUMBER,
  seamsBetween,
  TWIN,
  TWINS,
  WIDE,
} from './disguises.js'
import { type RawSlot, rarityOfAll, rawSlotOf } from './raw-slot.js'
import { hasKnownSpelling, isWhiteSpace, sourceOfSlots } from './spellings.js'

const NEEDLES_A_BRANCH = 3
const NEEDLE_SLOTS = 32
/** In bits. A needle that is more common than this is in nearly every line. */
const LEAST_RARITY = 3
/** What the text of a JSON number can hold. One that is too large reads as `Infinity`. */
const NUMBER_ALPHABETS = [[...'0123456789.e+-'], [...'-Infity']]
const LINE_FEED = 0x0a
/** In plain text, no needle is spelled in more bytes. */
const REACH_BYTES = 1024

/** Some bytes that are being sifted. What is costly to learn of them is learned on demand. */
export interface Haystack {
  readonly bytes: Buffer
  asLatin1(): string
  /** It costs nothing to ask. */
  mayHaveAnyOf(disguises: Disguises): boolean
  hasAnyOf(disguises: Disguises): boolean
}

/** A stretch of a run, which raw bytes must hold unless they have a disguise of it. */
export class Needle {
  readonly disguises: Disguises
  readonly #spansLines: boolean
  /** These are made at first use, since the index rules most branches out of most blocks. */
  #core: Core | null | undefined
  #disguisesOfCore: Disguises = 0
  #expression: RegExp | undefined

  constructor(private readonly slots: readonly RawSlot[]) {
    this.disguises = disguisesOf(slots)
    this.#spansLines = slots.some(({ slot }) => isWhiteSpace(slot))
  }

  mayBeIn(haystack: Haystack): boolean {
    if (this.#core === undefined) {
      this.#core = Core.of(this.slots) ?? null
      this.#disguisesOfCore = disguisesOf(this.#core?.slots ?? [])
    }
    const { bytes } = haystack
    if (!this.#core) return this.#matches(haystack.asLatin1()) || haystack.hasAnyOf(this.disguises)
    if (!this.#core.isQuick) {
      if (this.#matches(haystack.asLatin1())) return true
      if (!haystack.mayHaveAnyOf(this.disguises)) return false
      return haystack.hasAnyOf(
        this.#core.isIn(bytes, () => undefined) ? this.disguises : this.#disguisesOfCore,
      )
    }
    const isWhole = this.#core.slots.length === this.slots.length
    let hasCore = false
    const isFound = this.#core.isIn(bytes, (offset) => {
      hasCore = true
      return isWhole ? undefined : this.#checkLineAt(bytes, offset)
    })
    // Bytes without the core are ruled out, whatever might hide the rest of the needle.
    return isFound || haystack.hasAnyOf(hasCore ? this.disguises : this.#disguisesOfCore)
  }

  /** Undefined if the needle is on that line, or starts or ends there. Otherwise where to look on. */
  #checkLineAt(bytes: Buffer, offset: number): number | undefined {
    const reach = this.#spansLines ? REACH_BYTES : 0
    const lineStart = bytes.lastIndexOf(LINE_FEED, offset) + 1
    const lineEnd = bytes.indexOf(LINE_FEED, offset) + 1 || bytes.length
    const around = bytes.toString('latin1', Math.max(0, lineStart - reach), lineEnd + 2 * reach)
    return this.#matches(around) ? undefined : startOfLineAt(bytes, lineEnd + reach)
  }

  #matches(latin1: string): boolean {
    this.#expression ??= new RegExp(sourceOfSlots(this.slots))
    return this.#expression.test(latin1)
  }
}

function startOfLineAt(bytes: Buffer, offset: number): number {
  return offset >= bytes.length ? offset : bytes.lastIndexOf(LINE_FEED, offset - 1) + 1
}

/** The rarest first. None if nothing that the branch requires can be looked for in raw bytes. */
export function needlesOf(branch: Branch): Needle[] {
  return branch
    .flatMap((run) => stretchesOf(run, hasKnownSpelling))
    .map(rarestPartOf)
    .filter((slots) => rarityOfAll(slots) >= LEAST_RARITY)
    .sort((a, b) => rarityOfAll(b) - rarityOfAll(a))
    .slice(0, NEEDLES_A_BRANCH)
    .map((slots) => new Needle(slots))
}

/** A needle has no white space at either end, since the other side of that may be in another string. */
function rarestPartOf(run: Run): RawSlot[] {
  const slots = run.map(rawSlotOf)
  let rarest: RawSlot[] = []
  for (let start = 0; start === 0 || start + NEEDLE_SLOTS <= slots.length; start += NEEDLE_SLOTS / 4) {
    const part = slots.slice(start, start + NEEDLE_SLOTS)
    if (rarityOfAll(part) > rarityOfAll(rarest)) rarest = part
  }
  const canEnd = ({ slot, ascii }: RawSlot): boolean =>
    !slot.repeats && !isWhiteSpace(slot) && !ascii.includes(' ')
  return rarest.slice(Math.max(0, rarest.findIndex(canEnd)), rarest.findLastIndex(canEnd) + 1)
}

function disguisesOf(slots: readonly RawSlot[]): Disguises {
  let disguises = mayHoldNumber(slots) ? NUMBER : 0
  let kindsBefore = 0
  for (const { slot, ascii, wide } of slots) {
    const kinds = ascii.reduce((all, character) => all | kindOf(character.charCodeAt(0)), 0)
    const hasWide = wide?.length !== 0
    const hasTwin = [...TWINS].some(([twin, plain]) => allows(slot, twin) || allows(slot, plain))
    if (kinds & ~KIND.other) disguises |= ESCAPED_WORD
    if (kinds & (KIND.other | KIND.space)) disguises |= ESCAPED_PUNCTUATION
    if (hasWide) disguises |= WIDE
    if (hasTwin) disguises |= TWIN
    // The needle's expression finds a colour code in or beside white space by itself.
    if (isWhiteSpace(slot)) kindsBefore = 0
    else {
      if (slot.repeats) kindsBefore |= kinds
      disguises |= seamsBetween(kindsBefore, kinds)
      if (!slot.repeats) kindsBefore = kinds
    }
  }
  return disguises
}

/** A number is a line of a text, so only a whole piece of the needle between two line breaks can be in one. */
function mayHoldNumber(slots: readonly RawSlot[]): boolean {
  const pieces = stretchesOf(
    slots.map(({ slot }) => slot),
    (slot) => !(isWhiteSpace(slot) && allows(slot, '\n')),
  )
  const isSpelledIn = (piece: Run, alphabet: readonly string[]): boolean =>
    piece.every((slot) => slot.repeats || alphabet.some((character) => allows(slot, character)))
  return pieces.some((piece) => NUMBER_ALPHABETS.some((alphabet) => isSpelledIn(piece, alphabet)))
}
