export type TokenErrorCode =
  /** Not a token at all, or cut short. */
  | 'token_malformed'
  /** Made by another version of the codec's owner. */
  | 'token_version'
  /** Altered, or made for another purpose, context or key. */
  | 'token_mismatch'
  /** The value does not fit the schema, or is too large for a token. */
  | 'token_payload'

export class TokenError extends Error {
  override readonly name = 'TokenError'

  constructor(
    readonly code: TokenErrorCode,
    message: string,
  ) {
    super(message)
  }
}
