import { AppError, codeOf } from '../errors.js'

export type CatalogErrorCode =
  'invalid_input' | 'duplicate' | 'unknown_session' | 'newer_schema' | 'busy' | 'unavailable'

/** The message names the cause and the next step. `code` is stable. */
export class CatalogError extends Error {
  override readonly name = 'CatalogError'

  constructor(
    readonly code: CatalogErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** By SQLite's and PostgreSQL's own codes. */
const KNOWN: readonly (readonly [RegExp, CatalogErrorCode, string])[] = [
  [
    /^(?:SQLITE_CONSTRAINT_(?:UNIQUE|PRIMARYKEY)|23505)$/,
    'duplicate',
    'The catalog has that row already. Use another id, or for a handoff another time or step.',
  ],
  [
    /^(?:SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/,
    'unknown_session',
    'The catalog has no such session. Create it first.',
  ],
  [/^(?:SQLITE_BUSY|40P01|55P03)$/, 'busy', 'Another process is holding the catalog. Try again.'],
]

/** `name` says which catalog, and holds no password. */
export function asCatalogError(cause: unknown, name: string): Error {
  if (cause instanceof CatalogError || cause instanceof AppError) return cause
  const { message } = Object(cause)
  const code = codeOf(cause)
  const known = KNOWN.find(([codes]) => codes.test(code))
  return new CatalogError(
    known?.[1] ?? 'unavailable',
    known?.[2] ?? `The catalog ${name} cannot be used (${message || code}). Check it, and try again.`,
    { cause },
  )
}
