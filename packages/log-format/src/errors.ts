export type LogErrorCode =
  | 'log_not_found'
  | 'log_unreadable'
  | 'not_a_log'
  | 'log_changed'
  | 'log_locked'
  | 'scope_mismatch'
  | 'invalid_record'
  | 'write_failed'

/** The message names the cause and the next step. `code` is stable. */
export class LogError extends Error {
  override readonly name = 'LogError'

  /** `instanceof` goes by name, so that it holds when a host and a format each bring their own copy of this package. */
  static override [Symbol.hasInstance](value: unknown): value is LogError {
    return value instanceof Error && value.name === 'LogError'
  }

  constructor(
    readonly code: LogErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
