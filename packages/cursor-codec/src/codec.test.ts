import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { createTokenCodec, TokenError } from './index.js'

const options = {
  purpose: 'cursor',
  version: 1,
  schema: z.object({ page: z.int(), note: z.string().optional() }),
}
const codec = createTokenCodec(options)
const codeOf = (action) => {
  try {
    action()
  } catch (error) {
    return error instanceof TokenError ? error.code : error
  }
}

test('any value comes back from a URL-safe token that starts with a letter', async () => {
  await fc.assert(
    fc.property(
      fc.integer(),
      fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
      fc.jsonValue(),
      (page, note, context) => {
        const token = codec.encode({ page, note }, context)
        expect(token).toMatch(/^[A-Za-z][\w-]+$/)
        expect(createTokenCodec(options).decode(token, context)).toEqual({ page, note })
      },
    ),
    { seed: 1 },
  )
})

test('tokens are short, and a repetitive value is compressed', () => {
  expect(codec.encode({ page: 7 }).length).toBeLessThan(36)
  expect(codec.encode({ page: 7, note: 'again '.repeat(500) }).length).toBeLessThan(100)
})

test('a token works only for its own context, purpose, key and version', () => {
  const token = codec.encode({ page: 2 }, { tenant: 'a', user: 'b' })
  const context = { user: 'b', tenant: 'a' }
  expect(codec.decode(token, context)).toEqual({ page: 2 })
  expect(codeOf(() => codec.decode(token, { tenant: 'b', user: 'a' }))).toBe('token_mismatch')
  expect(codeOf(() => codec.decode(token))).toBe('token_mismatch')
  const other = (change) => codeOf(() => createTokenCodec({ ...options, ...change }).decode(token, context))
  expect(other({ purpose: 'address' })).toBe('token_mismatch')
  expect(other({ key: 'secret' })).toBe('token_mismatch')
  expect(other({ version: 2 })).toBe('token_version')
  expect(other({ schema: z.string() })).toBe('token_payload')
})

test('every change to a token is refused with a typed error', async () => {
  const token = codec.encode({ page: 2, note: 'x'.repeat(200) })
  await fc.assert(
    fc.property(fc.nat(token.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, put) => {
      const changed = token.slice(0, at) + put + token.slice(at + cut)
      fc.pre(changed !== token)
      expect(codeOf(() => codec.decode(changed))).toMatch(/^token_(malformed|mismatch)$/)
    }),
    { seed: 2, numRuns: 3000 },
  )
  for (const junk of ['', null, 7, 'V'.repeat(100_000)])
    expect(codeOf(() => codec.decode(junk))).toBe('token_malformed')
})

test('mistakes of the host fail when the token is made', () => {
  expect(codeOf(() => codec.encode({ page: 'two' }))).toBe('token_payload')
  expect(codeOf(() => codec.encode({ page: 1, note: 'x'.repeat(300_000) }))).toBe('token_payload')
  expect(() => codec.encode({ page: 1 }, { tenants: new Set(['a']) })).toThrow(/plain JSON/)
  expect(() => createTokenCodec({ ...options, key: '' })).toThrow(/empty/)
  expect(() => createTokenCodec({ ...options, version: 256 })).toThrow(RangeError)
})
