import { MAX_READ_BYTES, MIN_READ_BYTES } from '@verbatim/session-evidence'
import { ResidentError } from '../errors.js'

const MAX_RESOLUTIONS = 256

/** One call's shared budget. A receipt is believed only if it is within the allowance that it answers. */
export class Ledger {
  historyBytes = 0
  #spent = 0
  #turnCalls = 0

  constructor(
    private readonly limit: number | undefined,
    private readonly resolutionBytes: number | undefined,
  ) {
    if (limit === undefined) return
    if (resolutionBytes === undefined)
      throw new ResidentError(
        'invalid_options',
        'maxReadBytes needs resolutionReadBytes. Have the host declare it; 0 is allowed.',
      )
    if (limit <= resolutionBytes + MIN_READ_BYTES) {
      throw new ResidentError(
        'budget_too_small',
        `maxReadBytes must be above ${resolutionBytes + MIN_READ_BYTES}, to leave something for the history.`,
      )
    }
  }

  get charge(): { chargedBytes?: number } {
    return this.limit === undefined ? {} : { chargedBytes: this.#spent }
  }

  /** Whether the history would get all that it ever can. */
  get isHistoryUnhindered(): boolean {
    return this.limit === undefined || this.#spent === 0
  }

  /** Whether there is room for `history` bytes, a resolution and the least that a turn is read with. */
  hasRoom(history: number): boolean {
    if (this.#spent === 0 && this.#turnCalls === 0) return true
    return this.#turnCalls < MAX_RESOLUTIONS && this.#left() - this.#resolution() - MIN_READ_BYTES >= history
  }

  /** Without a ceiling, the first turn is read whatever the history cost. */
  hasRoomToConfirm(): boolean {
    return this.limit === undefined || this.hasRoom(1)
  }

  hasRoomForPage(): boolean {
    return this.#turnCalls < MAX_RESOLUTIONS && this.#left() >= MIN_READ_BYTES
  }

  historyAllowance(): { maxReadBytes?: number } {
    return this.limit === undefined
      ? {}
      : { maxReadBytes: this.#left() - this.#resolution() - MIN_READ_BYTES }
  }

  turnAllowance(): { maxReadBytes?: number } {
    return this.limit === undefined && this.#turnCalls === 0
      ? {}
      : { maxReadBytes: Math.max(MIN_READ_BYTES, this.#left()) }
  }

  chargeHistory(receipt: unknown): void {
    this.historyBytes += this.#charge(
      receipt,
      this.historyAllowance().maxReadBytes ?? Number.MAX_SAFE_INTEGER,
      'The history',
    )
  }

  chargeResolution(): void {
    this.#spent += this.#resolution()
  }

  chargeTurn(receipt: unknown): void {
    this.#charge(receipt, this.turnAllowance().maxReadBytes ?? MAX_READ_BYTES, "The turn's source")
    this.#turnCalls++
  }

  /** Nobody knows what a failed step read, so it is taken to have read all that it could. */
  chargeFailure(): void {
    this.#spent = this.limit ?? this.#spent
    this.#turnCalls++
  }

  #charge(receipt: unknown, allowance: number, who: string): number {
    if (typeof receipt !== 'number' || !Number.isInteger(receipt) || receipt < 0 || receipt > allowance) {
      throw new ResidentError(
        'bad_backend',
        `${who} gave a scannedBytes that is not a whole number within its allowance of ${allowance}. Mend it.`,
      )
    }
    this.#spent += receipt
    return receipt
  }

  #left(): number {
    return (this.limit ?? MAX_READ_BYTES) - this.#spent
  }

  #resolution(): number {
    return this.limit === undefined ? 0 : (this.resolutionBytes ?? 0)
  }
}
