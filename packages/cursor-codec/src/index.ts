export { createTokenCodec, MAX_TOKEN_LENGTH, type TokenCodec, type TokenCodecOptions } from './codec.js'
export { TokenError, type TokenErrorCode } from './errors.js'
