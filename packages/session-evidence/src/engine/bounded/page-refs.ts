// A ref holds a hash of a part's whole text. These make refs within a call's budget, or leave them out.
import { LogError } from '@verbatim/log-format'
import { IndexDamaged } from '../block-index/pages.js'
import { type Budget, BudgetExhausted } from '../budget.js'
import type { LargeText } from '../log/large-text.js'
import type { OpenLog } from '../log/open-log.js'
import type { Block, StoredPart } from '../log/parts.js'
import { refOf } from '../refs/refs.js'
import { retainedTextOf, textInReader } from '../refs/retained-text.js'
import type { Found } from '../scan/search.js'
import { sideVersionOf } from './addresses.js'

/** The largest text whose ref one call can make. Hashing reads a text nearly three times over, and the call needs room too. */
export function affordableBytes(maxReadBytes: number): number {
  return maxReadBytes / 4
}

function isAffordable(large: LargeText, budget: Budget): boolean {
  return large.reader.stamp.size <= affordableBytes(budget.limit)
}

/** Whether an error only means that a text cannot be read whole just now. The scan reports any damage when it gets there. */
function isUnreadable(error: unknown): boolean {
  return error instanceof BudgetExhausted || error instanceof LogError || error instanceof IndexDamaged
}

/** The refs of the matches on one page of a search. */
export class PageRefs {
  readonly #refs = new Map<StoredPart, string | undefined>()
  /** Texts that would take the budget from the scan, and so wait for what it leaves. */
  readonly #waiting: { part: StoredPart; block: Block; sideVersion: number }[] = []

  constructor(private readonly log: OpenLog) {}

  of(part: StoredPart): string | undefined {
    return this.#refs.get(part)
  }

  /**
   * Makes the ref of a hit's part, or leaves it for `finish`.
   * @param canEndPage Whether the hit may be left for the next page, which has a whole budget for it.
   * @throws {BudgetExhausted} To leave it so.
   */
  async add({ part, large, loaded }: Found, canEndPage: () => boolean): Promise<void> {
    if (this.#refs.has(part)) return
    if (large && !large.isHashed && !isAffordable(large, this.log.index.budget)) {
      this.#refs.set(part, undefined)
      this.#waiting.push({ part, block: loaded.block, sideVersion: sideVersionOf(large) })
      return
    }
    try {
      await this.#make(part, large)
    } catch (error) {
      if (!isUnreadable(error) || (error instanceof BudgetExhausted && canEndPage())) throw error
      this.#refs.set(part, undefined)
    }
  }

  /** Spends the rest of the budget on the texts that wait. The index keeps how far that came, for a later call. */
  async finish(): Promise<void> {
    for (const { part, block, sideVersion } of this.#waiting) {
      let large: LargeText | undefined
      try {
        large = await this.log.texts.of(part, block)
        if (large && sideVersionOf(large) === sideVersion) await this.#make(part, large)
      } catch (error) {
        if (!isUnreadable(error)) throw error
      } finally {
        await large?.reader.close()
      }
    }
  }

  async #make(part: StoredPart, large: LargeText | undefined): Promise<void> {
    this.#refs.set(part, await refOf(this.log.head.key, part, retainedTextOf(part, large)))
  }
}

/** For a read whose address holds no hash. A read has no index, so it hashes a text in one go or not at all. */
export async function refIfAffordable(
  log: OpenLog,
  part: StoredPart,
  large: LargeText | undefined,
): Promise<string | undefined> {
  if (large && !isAffordable(large, log.index.budget)) return undefined
  try {
    return await refOf(log.head.key, part, large ? textInReader(large) : retainedTextOf(part))
  } catch (error) {
    if (!isUnreadable(error)) throw error
    return undefined
  }
}
