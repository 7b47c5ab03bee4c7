import { TokenError } from '@verbatim/cursor-codec'
import { LogError, type LogErrorCode } from '@verbatim/log-format'
import { QueryError } from '@verbatim/matcher'

export type EvidenceErrorCode =
  | 'invalid_options'
  | 'invalid_query'
  | 'invalid_cursor'
  | 'invalid_address'
  | 'invalid_ref'
  | 'invalid_offset'
  | 'unknown_ref'
  | 'unknown_session'
  | 'ambiguous_session'
  | 'private_text'
  | 'unfinished'
  | 'turn_open'
  | 'budget_too_small'
  | 'index_lost'
  | 'text_unavailable'
  | LogErrorCode

/** The message names the cause and the next step. `code` is stable. */
export class EvidenceError extends Error {
  override readonly name = 'EvidenceError'
  /** With `budget_too_small`: a `maxReadBytes` that is enough, if there is one. */
  readonly requiredBytes?: number

  constructor(
    readonly code: EvidenceErrorCode,
    message: string,
    options?: ErrorOptions & { requiredBytes?: number },
  ) {
    super(message, options)
    this.requiredBytes = options?.requiredBytes
  }
}

/** Gives the errors of the layers below as this layer's own, so that a caller has one class to know. */
export function asEvidenceError(cause: unknown, tokenCode: 'invalid_cursor' | 'invalid_address'): unknown {
  if (cause instanceof LogError || cause instanceof QueryError)
    return new EvidenceError(cause.code, cause.message, { cause })
  return cause instanceof TokenError ? new EvidenceError(tokenCode, cause.message, { cause }) : cause
}
