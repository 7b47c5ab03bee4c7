/** A failure that the person or model can act on. The message is one line: the cause, then the next step. */
export class AppError extends Error {
  /** `instanceof` does not reach across bundles. */
  readonly isAppError = true
}

/** It is not there, or it is out of scope: the caller cannot tell which. */
export class NotFound extends AppError {}

/** A store or a database is not answering. The same request may work later. */
export class Unavailable extends AppError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
