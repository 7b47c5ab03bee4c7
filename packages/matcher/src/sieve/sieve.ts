import type { Branch } from '../branches.js'
import { type Disguises, disguisesIn } from './disguises.js'
import { type Haystack, type Needle, needlesOf } from './needles.js'

/** Some of a query's branches, one bit each. From the 33rd on, a branch shares the bit of an earlier one. */
export type BranchSet = number

export const ALL_BRANCHES: BranchSet = -1

export function bitOfBranch(branchNumber: number): BranchSet {
  return 1 << (branchNumber % 32)
}

/**
 * Rules out raw bytes at about the speed of reading them, without decoding them. The bytes are JSON whose strings are
 * the text, or plain text. It can say "maybe" wrongly, and never says "no" wrongly.
 */
export class Sieve {
  /** The disguises that could hide a hit. */
  readonly disguises: Disguises
  readonly #needlesOfBranches: readonly (readonly Needle[])[]

  constructor(branches: readonly Branch[]) {
    this.#needlesOfBranches = branches.map(needlesOf)
    this.disguises = this.#needlesOfBranches.flat().reduce((all, { disguises }) => all | disguises, 0)
  }

  /**
   * Those of some branches that the bytes may hold a hit of.
   * @param disguises At least those of `this.disguises` that the bytes have.
   */
  branchesIn(bytes: Buffer, among = ALL_BRANCHES, disguises = disguisesIn(bytes, this.disguises)): BranchSet {
    return this.#branchesIn(haystackOf(bytes, disguises, true), among)
  }

  /** For a part of some bytes that have passed, such as one line. `among` and `disguises` are those of the whole. */
  passesPart(part: Buffer, among: BranchSet, disguises: Disguises): boolean {
    return this.#branchesIn(haystackOf(part, disguises, false), among) !== 0
  }

  #branchesIn(haystack: Haystack, among: BranchSet): BranchSet {
    const mayBeIn = (needle: Needle): boolean => needle.mayBeIn(haystack)
    let found = 0
    for (let number = 0; number < this.#needlesOfBranches.length; number++) {
      const bit = bitOfBranch(number)
      if (among & ~found & bit && this.#needlesOfBranches[number]?.every(mayBeIn)) found |= bit
    }
    return found
  }
}

/** `isCertain`: the bytes are taken to have all the `possible` disguises, and are not looked at for them. */
function haystackOf(bytes: Buffer, possible: Disguises, isCertain: boolean): Haystack {
  let latin1: string | undefined
  function asLatin1(): string {
    latin1 ??= bytes.toString('latin1')
    return latin1
  }
  const mayHaveAnyOf = (wanted: Disguises): boolean => (wanted & possible) !== 0
  const hasAnyOf = isCertain
    ? mayHaveAnyOf
    : (wanted: Disguises): boolean => disguisesIn(bytes, wanted & possible) !== 0
  return { bytes, asLatin1, mayHaveAnyOf, hasAnyOf }
}
