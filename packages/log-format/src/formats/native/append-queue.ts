import type { LockedStore } from './store.js'

/** Gives lines to a store in order, one append at a time. Lines that come during an append share the next one. */
export class AppendQueue {
  #waiting: Buffer[] = []
  /** The append that will take the waiting lines. */
  #next: Promise<void> | undefined
  #latest: Promise<void> = Promise.resolve()
  #failure: unknown

  constructor(
    private readonly append: LockedStore['append'],
    private endOffset: number,
  ) {}

  /** After a failed append the log's end is unknown, and only opening the log again can repair that. */
  throwIfFailed(): void {
    if (this.#failure) throw this.#failure
  }

  /** Resolves once the line is durable. */
  add(line: Buffer): Promise<void> {
    this.throwIfFailed()
    this.#waiting.push(line)
    this.#next ??= this.#latest.then(() => this.#appendWaiting())
    this.#latest = this.#next
    return this.#next
  }

  async #appendWaiting(): Promise<void> {
    const bytes = Buffer.concat(this.#waiting)
    this.#waiting = []
    this.#next = undefined
    try {
      await this.append(bytes, this.endOffset)
      this.endOffset += bytes.length
    } catch (error) {
      this.#failure = error
      throw error
    }
  }
}
