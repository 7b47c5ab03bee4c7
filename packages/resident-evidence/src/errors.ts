import { TokenError } from '@verbatim/cursor-codec'
import { QueryError } from '@verbatim/matcher'
import type * as z from 'zod/mini'

export type ResidentErrorCode =
  | 'invalid_options'
  | 'invalid_query'
  | 'invalid_cursor'
  | 'budget_too_small'
  /** The revision is not a settled step of this pursuit, within the scope. */
  | 'not_settled'
  /** A resolved source, or a page of it, is not of exactly one turn of this tenant and project. */
  | 'scope_mismatch'
  /** The history or a turn's source broke its contract. */
  | 'bad_backend'
  | 'unknown_pursuit'
  /** The pursuit is not in a phase that allows this. */
  | 'wrong_phase'
  | 'agenda_full'
  | 'agenda_damaged'

/** The message names the cause and the next step. `code` is stable. */
export class ResidentError extends Error {
  override readonly name = 'ResidentError'

  constructor(
    readonly code: ResidentErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** Each message in the schema says what the value must be. */
export function parseOptions<Options>(schema: z.ZodMiniType<Options>, input: unknown): Options {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const issue = parsed.error.issues[0]
  throw new ResidentError(
    'invalid_options',
    `${issue?.path.join('.') || 'The value'} must be ${issue?.message}.`,
  )
}

/** Runs a check of the layers below, and gives its errors as this layer's own. */
export function checked<Result>(check: () => Result): Result {
  try {
    return check()
  } catch (cause) {
    if (cause instanceof QueryError) throw new ResidentError('invalid_query', cause.message, { cause })
    throw cause instanceof TokenError ? new ResidentError('invalid_cursor', cause.message, { cause }) : cause
  }
}
