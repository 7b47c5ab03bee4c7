import { randomBytes } from 'node:crypto'
import { SIGNATURE_BYTES } from '@verbatim/matcher'
import { endOf, type Run } from './entry.js'
import { type Column, encodeSegment, SHORT_PREFIX } from './segment.js'
import type { IndexStore } from './store.js'

/** 8 MiB of full signatures, for 128 MiB of logs. */
export const SEGMENT_COLUMNS = 2048

/** Columns that are not written yet. The signatures of one segment are all full, or all short. */
export class PendingSegment {
  columns: Column[] = []
  /** Of the segment that the columns will be. */
  name = ''
  readonly #isShort: boolean

  constructor(signatures: 'full' | 'short') {
    this.#isShort = signatures === 'short'
  }

  takes({ signature }: Column): boolean {
    const isShort = signature.length < SIGNATURE_BYTES
    return isShort === this.#isShort
  }

  /** Whether a stored segment's columns could be added. */
  isLike(segmentName: string): boolean {
    return segmentName.startsWith(SHORT_PREFIX) === this.#isShort
  }

  /** Takes the columns of one block or slice, and appends their place to `runs`. */
  add(runs: Run[], columns: readonly Column[]): void {
    const firstColumn = this.columns.length
    if (firstColumn === 0)
      this.name = `${this.#isShort ? SHORT_PREFIX : ''}${randomBytes(6).toString('hex')}.segment`
    const segment = this.name
    const last = runs.at(-1)
    if (last?.segment === segment && endOf(last) === firstColumn) last.columns += columns.length
    else runs.push({ segment, firstColumn, columns: columns.length, seq: (columns[0] as Column).seq })
    this.columns.push(...columns)
  }

  async seal(store: IndexStore): Promise<void> {
    if (this.columns.length === 0) return
    const bytes = encodeSegment(this.name, this.columns)
    this.columns = []
    await store.put(this.name, bytes)
  }
}
