import { Budget, BudgetExhausted } from '@verbatim/session-evidence/engine'

export interface CallLimits {
  readonly maxReadBytes?: number
  readonly timeLimitMs?: number
  readonly signal?: AbortSignal
}

/** It ends a call as a spent budget does, and like that never reaches a caller. */
export class OutOfTime extends BudgetExhausted {}

/** What one call may spend. The time limit is looked at only after a step of work, so every call gets somewhere. */
export class Call {
  readonly budget: Budget
  /** The steps of work that the next call need not repeat. */
  steps = 0
  #deadline: number

  constructor({ maxReadBytes, timeLimitMs = Infinity, signal }: CallLimits = {}) {
    this.budget = new Budget(maxReadBytes, signal)
    this.#deadline = Date.now() + timeLimitMs
  }

  get msLeft(): number {
    return this.#deadline === Infinity ? Infinity : this.#deadline - Date.now()
  }

  endWithin(ms: number): void {
    this.#deadline = Math.min(this.#deadline, Date.now() + ms)
  }

  /** @throws {OutOfTime} */
  readonly step = (): void => {
    this.steps++
    if (this.msLeft <= 0) throw new OutOfTime()
  }
}
