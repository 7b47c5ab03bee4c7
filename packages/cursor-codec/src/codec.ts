import { createHmac, timingSafeEqual } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type $ZodType, safeParse } from 'zod/v4/core'
import { TokenError } from './errors.js'

export const MAX_TOKEN_LENGTH = 32_768
const MAX_PAYLOAD_BYTES = 262_144
const TAG_BYTES = 12
const HEADER_BYTES = 2
// The first byte. In base64url both begin with a letter, so a token is never taken for a command's option.
const PLAIN = 0x54
const DEFLATED = 0x55

export interface TokenCodecOptions<Value> {
  /** What the tokens are for. It names them in errors, and a token made for one purpose fails for another. */
  readonly purpose: string
  /** 0 to 255. Raise it when the value changes its shape or meaning. */
  readonly version: number
  /** From `zod` or `zod/mini`. The value must survive JSON. */
  readonly schema: $ZodType<Value>
  /** A secret that makes tokens unforgeable. Without it they detect damage and misuse only. */
  readonly key?: string | Uint8Array | undefined
}

/** The context is any JSON value. It is not stored in the token: both sides must know it. */
export interface TokenCodec<Value> {
  encode(value: Value, context?: unknown): string
  /** @throws {TokenError} */
  decode(token: string, context?: unknown): Value
}

export function createTokenCodec<Value>(options: TokenCodecOptions<Value>): TokenCodec<Value> {
  const { purpose, version, schema, key } = options
  if (!Number.isInteger(version) || version < 0 || version > 255) {
    throw new RangeError('A token version is a whole number from 0 to 255.')
  }
  if (key?.length === 0) throw new RangeError('The token key is empty. Pass a secret, or leave the key out.')

  function tagOf(body: Uint8Array, context: unknown): Buffer {
    const binding = JSON.stringify([purpose, context], withSortedKeys)
    return createHmac('sha256', key ?? '')
      .update(binding)
      .update(body)
      .digest()
      .subarray(0, TAG_BYTES)
  }

  function checked(read: () => unknown): Value {
    let cause: unknown
    try {
      const parsed = safeParse(schema, read())
      if (parsed.success) return parsed.data
      cause = parsed.error
    } catch (error) {
      cause = error
    }
    const error = new TokenError(
      'token_payload',
      `The ${purpose} does not hold what a ${purpose} should. Get a new one.`,
    )
    throw Object.assign(error, { cause })
  }

  return {
    encode(value, context) {
      const json = Buffer.from(JSON.stringify(value) ?? '')
      checked(() => JSON.parse(json.toString()))
      const deflated = json.length > 96 ? deflateRawSync(json) : json
      const [layout, payload] = deflated.length < json.length ? [DEFLATED, deflated] : [PLAIN, json]
      const body = Buffer.concat([Uint8Array.of(layout, version), payload])
      const token = Buffer.concat([body, tagOf(body, context)]).toString('base64url')
      if (token.length > MAX_TOKEN_LENGTH || json.length > MAX_PAYLOAD_BYTES) {
        throw new TokenError('token_payload', `The value is too large for a ${purpose}. Put less in it.`)
      }
      return token
    },

    decode(token, context) {
      const bytes = Buffer.from(
        typeof token === 'string' && token.length <= MAX_TOKEN_LENGTH ? token : '',
        'base64url',
      )
      const isKnownLayout = bytes[0] === PLAIN || bytes[0] === DEFLATED
      // Node's decoder skips stray characters and spare bits; encoding again leaves each token one spelling.
      if (
        !isKnownLayout ||
        bytes.length <= HEADER_BYTES + TAG_BYTES ||
        bytes.toString('base64url') !== token
      ) {
        throw new TokenError(
          'token_malformed',
          `That is not a whole ${purpose}. Pass it exactly as it was given.`,
        )
      }
      const body = bytes.subarray(0, -TAG_BYTES)
      if (!timingSafeEqual(bytes.subarray(-TAG_BYTES), tagOf(body, context))) {
        throw new TokenError(
          'token_mismatch',
          `The ${purpose} was altered, or was made for another request. Pass it as it was given, with the same scope and options.`,
        )
      }
      if (body[1] !== version) {
        throw new TokenError(
          'token_version',
          `The ${purpose} is of version ${body[1]}, not ${version}. Get a new one.`,
        )
      }
      const payload = body.subarray(HEADER_BYTES)
      const limit = { maxOutputLength: MAX_PAYLOAD_BYTES }
      return checked(() =>
        JSON.parse(String(body[0] === DEFLATED ? inflateRawSync(payload, limit) : payload)),
      )
    },
  }
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value
  // JSON shows every Map or Set as {}, which would bind a token to nothing.
  if (Symbol.iterator in value)
    throw new TypeError('A token context must be plain JSON. Pass an array or an object.')
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
