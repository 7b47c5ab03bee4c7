import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ByteReader } from '@verbatim/log-format'

export const MIN_READ_BYTES = 1024 * 1024
export const MAX_READ_BYTES = 8 * 1024 * 1024
/** Room for all that a call reads around one record: the log's head, the index, and a slice of a side file. */
export const RECORD_ROOM_BYTES = 512 * 1024
/** Kept back until the end of a call, when the index takes the log's fingerprint. */
export const CLOSING_BYTES = 8 * 1024
/** The least that a call reads besides a record. */
export const LEAST_ROOM_BYTES = 2 * CLOSING_BYTES
const BYTES_BETWEEN_PAUSES = 1024 * 1024

/** Thrown in place of the read that would pass the ceiling. It never reaches a caller. */
export class BudgetExhausted extends Error {}

/** Counts every byte that one operation reads, and is where its abort takes effect. */
export class Budget {
  spent = 0
  #isClosing = false
  #nextPause = BYTES_BETWEEN_PAUSES

  constructor(
    readonly limit = Infinity,
    readonly signal?: AbortSignal,
  ) {}

  get left(): number {
    return this.limit - this.spent - (this.#isClosing ? 0 : CLOSING_BYTES)
  }

  /** Whether one call can read a record of this length, with all that it reads around one. */
  affords(recordBytes: number): boolean {
    return recordBytes + RECORD_ROOM_BYTES <= this.limit
  }

  /** Does work that leaves the index fit to be saved. It may use the bytes that were kept back, and no abort stops it. */
  async closing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#isClosing = true
    try {
      return await work()
    } finally {
      this.#isClosing = false
    }
  }

  meter(reader: ByteReader): ByteReader {
    return {
      name: reader.name,
      stamp: reader.stamp,
      currentStamp: () => reader.currentStamp(),
      close: () => reader.close(),
      read: async (offset, length, spare) => {
        if (length > this.left) throw new BudgetExhausted()
        this.spent += length
        if (this.spent >= this.#nextPause) {
          // File reads do not leave the thread, so timers and aborts get their turn here.
          this.#nextPause = this.spent + BYTES_BETWEEN_PAUSES
          await nextTurn()
        }
        if (!this.#isClosing) this.signal?.throwIfAborted()
        return length === 0 ? Buffer.alloc(0) : reader.read(offset, length, spare)
      },
    }
  }
}
