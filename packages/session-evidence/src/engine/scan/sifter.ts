import {
  type DecodedLine,
  decodeLine,
  initialState,
  type LogFormat,
  linesOf,
  numberedParts,
} from '@verbatim/log-format'
import { ALL_BRANCHES, type BranchSet, type Disguises, disguisesIn, Sieve } from '@verbatim/matcher'
import type { StoredPart } from '../log/parts.js'
import { decodeBytes } from '../log/utf8.js'
import type { Reading } from './reading.js'

/** Rules out raw bytes for one search. The sieve proposes lines, and only those are decoded and matched. */
export class Sifter {
  readonly #anyTerm: Sieve
  /** A line with a hit passes each of these. */
  readonly #sievesOfLines: readonly Sieve[]

  /**
   * @param everyOf Empty, or a reading for each of the terms that a part must all hold.
   * @param hasFilter The scan passes over most parts without masking or matching them, so that is left to it.
   */
  constructor(
    private readonly reading: Reading,
    private readonly everyOf: readonly Reading[],
    private readonly hasFilter: boolean,
  ) {
    this.#anyTerm = new Sieve(reading.branches)
    this.#sievesOfLines =
      everyOf.length > 0 ? everyOf.map(({ branches }) => new Sieve(branches)) : [this.#anyTerm]
  }

  /** Those of the disguises in some bytes that could hide a hit, or are among `others`. */
  disguisesIn(bytes: Buffer, others: Disguises): Disguises {
    return disguisesIn(bytes, this.#anyTerm.disguises | others)
  }

  /**
   * False only if no part that stands in these whole lines has a hit.
   * @param branches Those that the bytes may hold. @param disguises Those that they have, if the index has noted that.
   */
  mayHoldInLines(format: LogFormat, bytes: Buffer, branches = ALL_BRANCHES, disguises?: Disguises): boolean {
    const readings = this.everyOf.length > 0 ? this.everyOf : [this.reading]
    const mayHaveHit = (part: StoredPart): boolean =>
      readings.every((each) => (this.hasFilter ? each.mayHold([part.text]) : each.mayHaveHitIn(part)))
    for (const line of linesPassing(this.#sievesOfLines, bytes, branches, disguises)) {
      const decoded = decodedAlone(format, line)
      // Which parts are mirrors can depend on the lines around this one.
      const parts = numberedParts(decoded)
      if (decoded.damage || parts.some(mayHaveHit)) return true
    }
    return false
  }

  /** False only if this window of a plain text has no hit. */
  mayHoldInText(bytes: Buffer, branches = ALL_BRANCHES, disguises?: Disguises): boolean {
    return (
      this.#anyTerm.branchesIn(bytes, branches, disguises) !== 0 && this.reading.mayHold([decodeBytes(bytes)])
    )
  }
}

/** The lines that pass every sieve, last first. Most bytes fail as a whole, and are never cut into lines. */
export function* linesPassing(
  sieves: readonly Sieve[],
  bytes: Buffer,
  among: BranchSet = ALL_BRANCHES,
  noted?: Disguises,
): Generator<Buffer> {
  const passes: { sieve: Sieve; branches: BranchSet; disguises: Disguises }[] = []
  for (const sieve of sieves) {
    const disguises = noted ?? disguisesIn(bytes, sieve.disguises)
    const branches = sieve.branchesIn(bytes, among, disguises)
    if (branches === 0) return
    passes.push({ sieve, branches, disguises })
  }
  for (const { bytes: line } of linesOf(bytes).reverse())
    if (passes.every(({ sieve, branches, disguises }) => sieve.passesPart(line, branches, disguises)))
      yield line
}

/** A line's parts have their text, and lack the facts that the lines before it give. */
export function decodedAlone(format: LogFormat, bytes: Buffer): DecodedLine {
  return decodeLine(format, { seq: 1, offset: 0, bytes, isFinished: true }, initialState())
}
