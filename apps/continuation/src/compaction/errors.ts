import { AppError } from '@verbatim/retention/errors'

export type CompactionErrorCode =
  | 'invalid_range'
  | 'protected_atom'
  | 'invalid_query'
  | 'unknown_id'
  | 'not_ready'
  | 'stale_review'
  | 'locked'
  | 'would_lose'

/** The message names the cause and the next step. `code` is stable. */
export class CompactionError extends AppError {
  override readonly name = 'CompactionError'

  constructor(
    override readonly code: CompactionErrorCode,
    message: string,
  ) {
    super(message)
  }
}
