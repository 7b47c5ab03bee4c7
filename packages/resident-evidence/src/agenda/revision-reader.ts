import { decodeRevision, type Owner, pursuitIn, type Revision, type SettleEvent } from './revision.js'
import type { RevisionStore } from './revision-store.js'

export class OutOfBudget extends Error {}

/** Reads revisions for one operation, counting their bytes and noting those that are missing or damaged. */
export class RevisionReader {
  scannedBytes = 0
  readonly unavailableRevisions: number[] = []
  readonly #read = new Map<number, Revision | undefined>()

  constructor(
    private readonly store: RevisionStore,
    private readonly owner: Owner,
    private readonly maxBytes = Infinity,
    private readonly signal?: AbortSignal,
  ) {}

  get receipt(): { scannedRevisions: number; scannedBytes: number; unavailableRevisions: number[] } {
    return {
      scannedRevisions: this.#read.size,
      scannedBytes: this.scannedBytes,
      unavailableRevisions: [...new Set(this.unavailableRevisions)],
    }
  }

  /** @throws {OutOfBudget} */
  async revision(number: number): Promise<Revision | undefined> {
    if (this.#read.has(number)) return this.#read.get(number)
    const bytes = await this.store.read(number, this.maxBytes - this.scannedBytes)
    this.signal?.throwIfAborted()
    if (bytes === 'too-large') throw new OutOfBudget()
    if (bytes !== 'missing') this.scannedBytes += bytes.length
    const found = bytes === 'missing' ? undefined : decodeRevision(bytes, number, this.owner)
    if (!found) this.unavailableRevisions.push(number)
    this.#read.set(number, found)
    return found
  }

  /** A revision is a settlement only if the one before it shows the same claim running. */
  async settlement(number: number, pursuitId: string): Promise<(SettleEvent & { at: number }) | undefined> {
    const found = await this.revision(number)
    if (found?.event.type !== 'settle' || found.event.pursuitId !== pursuitId || number < 2) return undefined
    const before = pursuitIn(await this.revision(number - 1), pursuitId)
    if (before?.phase === 'running' && before.claim?.id === found.event.claimId)
      return { ...found.event, at: found.at }
    this.unavailableRevisions.push(number)
    return undefined
  }

  /** One move down the chain of a pursuit's settlements: the one at `cursor`, if it is one, and where to look next. */
  async stepDown(
    cursor: number,
    pursuitId: string,
  ): Promise<{ settlement?: SettleEvent & { at: number }; next: number }> {
    const found = await this.revision(cursor)
    const settlement = await this.settlement(cursor, pursuitId)
    const pointer = settlement
      ? settlement.previous
      : found
        ? (pursuitIn(found, pursuitId)?.settledAt ?? 0)
        : cursor
    return { settlement, next: Math.min(pointer, cursor - 1) }
  }
}
