// A core is a stretch of a needle that is always spelled in the same number of bytes. It is looked for in the bytes
// themselves, which is several times as fast as making a string of them for an expression.
import { rarityOf } from './rarity.js'
import { type RawSlot, rarityOfAll } from './raw-slot.js'
import { isPlain } from './spellings.js'

/** One bit of a mask for each. */
const MOST_BYTES = 31
/** From eight bytes on, `indexOf` may give up `memchr` for a slower method. */
const ANCHOR_BYTES = 7
const MOST_ANCHORS = 4

/** Nanoseconds, as measured on logs. Only their proportions matter. */
const COST = {
  byteOfMemchr: 0.02,
  stopOfMemchr: 14,
  returnFromMemchr: 70,
  stepOfSkipping: 5.5,
  byteOfExpression: 0.8,
}
/** A core that is found makes an expression read its line, and the bytes of logs are mostly in lines about this long. */
const LINE_BYTES = 4000

/** The bytes that may stand at each place. */
type Places = readonly (readonly number[])[]

/** `indexOf` returns three times as fast for a byte that is given as a number. */
type Anchor = Buffer | number

interface Method {
  readonly places: Places
  /** Bytes of which each find of the core has one at `anchorAt`. Without them, the search skips. */
  readonly anchors?: readonly Anchor[]
  readonly anchorAt: number
  /** For each byte that is searched. */
  readonly cost: number
  /** Those of the needle that it covers. */
  readonly slots: readonly RawSlot[]
}

export class Core {
  /** For each byte, a bit for each place at which it may stand. */
  readonly #masks = new Int32Array(256)

  private constructor(private readonly method: Method) {
    for (const [at, allowed] of method.places.entries())
      for (const byte of allowed) (this.#masks[byte] as number) |= 1 << at
  }

  /** The one that is cheapest to search by. Undefined if the slots have none. */
  static of(slots: readonly RawSlot[]): Core | undefined {
    const [best] = plainStretchesOf(slots)
      .flatMap((stretch) => methodsFor(stretch, stretch.length === slots.length))
      .sort((a, b) => a.cost - b.cost)
    return best && new Core(best)
  }

  /** Whether searching by it costs less than the needle's expression alone. */
  get isQuick(): boolean {
    return this.method.cost < COST.byteOfExpression
  }

  get slots(): readonly RawSlot[] {
    return this.method.slots
  }

  /**
   * Whether the bytes hold the core at a place that passes a check.
   * @param check Gives the offset at which to go on, or `undefined` if the place passes.
   */
  isIn(bytes: Buffer, check: (offset: number) => number | undefined): boolean {
    const { anchors } = this.method
    const holds = (find: (from: number) => number): boolean => {
      for (let from: number | undefined = 0; from !== undefined;) {
        const offset = find(from)
        if (offset < 0) return false
        from = check(offset)
      }
      return true
    }
    if (!anchors) return holds((from) => skipTo(bytes, from, this.#masks, this.method.places.length))
    return anchors.some((anchor) => holds((from) => this.#findByAnchor(bytes, from, anchor)))
  }

  #findByAnchor(bytes: Buffer, from: number, anchor: Anchor): number {
    const { anchorAt, places } = this.method
    const masks = this.#masks
    for (let at = bytes.indexOf(anchor, from + anchorAt); at >= 0; at = bytes.indexOf(anchor, at + 1)) {
      const start = at - anchorAt
      let fitting = 0
      while (fitting < places.length && ((masks[bytes[start + fitting] ?? 0] as number) >> fitting) & 1)
        fitting++
      if (fitting === places.length) return start
    }
    return -1
  }
}

/**
 * Simplified backward nondeterministic DAWG matching. It looks at the last two bytes of a window, and unless they can
 * stand together somewhere in the core, moves on by nearly the core's length.
 */
function skipTo(bytes: Buffer, from: number, masks: Int32Array, length: number): number {
  const end = bytes.length
  for (let last = from + length - 1; last < end;) {
    let places =
      ((masks[bytes[last] as number] as number) >> 1) & (masks[bytes[last - 1] as number] as number)
    if (places === 0) {
      last += length - 1
      continue
    }
    const start = last - length + 1
    let at = last - 2
    for (; at >= start; at--) {
      places = (places >> 1) & (masks[bytes[at] as number] as number)
      if (places === 0) break
    }
    if (at < start) return start
    last = at + length
  }
  return -1
}

function plainStretchesOf(slots: readonly RawSlot[]): RawSlot[][] {
  const stretches: RawSlot[][] = [[]]
  let bytes = 0
  for (const slot of slots) {
    const length = isPlain(slot) ? (placesOf(slot)?.length ?? 0) : 0
    bytes += length
    if (length === 0 || bytes > MOST_BYTES) {
      stretches.push([])
      bytes = length
    }
    if (length > 0) stretches.at(-1)?.push(slot)
  }
  return stretches.filter((stretch) => stretch.length > 0)
}

/** Undefined if the slot's characters differ in length. Of several wide ones, it allows any mixture of their bytes. */
function placesOf({ ascii, wide }: RawSlot): Places | undefined {
  const spellings = wide && [...ascii, ...wide].map((character) => Buffer.from(character))
  const [first] = spellings ?? []
  if (!spellings || !first || spellings.some(({ length }) => length !== first.length)) return undefined
  return Array.from(first, (_byte, at) => [...new Set(spellings.map((bytes) => bytes[at] as number))])
}

function methodsFor(stretch: readonly RawSlot[], isWholeNeedle: boolean): Method[] {
  const places = stretch.flatMap((slot) => placesOf(slot) as Places)
  const lineShare = isWholeNeedle ? 0 : Math.min(1, LINE_BYTES * 2 ** -rarityOfAll(stretch))
  const common = { places, slots: stretch }
  const confirming = lineShare * COST.byteOfExpression
  const shareOf = (bytes: readonly number[]): number =>
    2 ** -rarityOf(bytes.map((byte) => String.fromCharCode(byte)))
  const methods: Method[] = []
  if (places.length > 2)
    methods.push({ ...common, anchorAt: 0, cost: confirming + COST.stepOfSkipping / places.length })
  for (const [anchorAt, firstBytes] of places.entries()) {
    if (firstBytes.length > MOST_ANCHORS) continue
    const following = places.slice(anchorAt + 1, anchorAt + ANCHOR_BYTES)
    const firstChoice = following.findIndex((allowed) => allowed.length > 1)
    const rest = following.slice(0, firstChoice < 0 ? undefined : firstChoice)
    const stops = shareOf(firstBytes)
    const returns = rest.reduce((share, allowed) => share * shareOf(allowed), stops)
    const searching =
      firstBytes.length * COST.byteOfMemchr + stops * COST.stopOfMemchr + returns * COST.returnFromMemchr
    const anchors = firstBytes.map((byte) => (rest.length === 0 ? byte : Buffer.from([byte, ...rest.flat()])))
    methods.push({ ...common, anchors, anchorAt, cost: confirming + searching })
  }
  return methods
}
