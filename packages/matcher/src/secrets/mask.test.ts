import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchOf, literalsOf } from '../branches.js'
import { compileQuery } from '../text-query.js'
import { MASK, Masked, outsideMasks } from './mask.js'

test('positions map between a masked text and the raw one', () => {
  const masked = new Masked('a=12 b=3456789012345 c', [
    { start: 2, end: 4 },
    { start: 7, end: 20 },
  ])
  expect(masked.text).toBe('a=[REDACTED] b=[REDACTED] c')
  expect([0, 2, 5, 12, 26].map((index) => masked.toRaw(index, 'start'))).toEqual([0, 2, 2, 4, 21])
  expect(masked.piecesOf({ start: 1, end: 18 })).toEqual(['=', ' b=', ''])
  expect([2, 5, 16].map((index) => masked.toRaw(index, 'end'))).toEqual([2, 4, 20])
  expect([0, 2, 3, 4, 21].map((index) => masked.toMasked(index))).toEqual([0, 2, 12, 12, 26])
})

test.each([
  ['ECONNRESET', 'ECONNRESET'],
  ['PASSWORD=[redacted] x', 'PASSWORD=[redacted] x'],
  ['PASSWORD=[REDACTED] x', 'PASSWORD=| x'],
  ['TED] and more [RE', ' and more '],
  ['REDACTED', ''],
  ['redact', 'redact'],
  ['a[0]', 'a[0]'],
])('of %j, the raw text must hold %j', (literal, piece) => {
  expect(literalsOf(outsideMasks(branchOf(literal))).join('|')).toBe(piece)
})

test.each(['\\w+\\]', '[A-Z]{8}\\]', '\\[.*ACT'])(
  '%s has a bracket, and so needs nothing outside a mask',
  async (pattern) => {
    const { matcher } = await compileQuery({ terms: [pattern], regex: true })
    expect(matcher.branches.map(outsideMasks)).toEqual([[]])
  },
)

test('whatever stretch of a masked text is asked for, the raw text holds what the index is asked for', async () => {
  const piece = fc.string({ unit: fc.constantFrom(...'[]REDACTx= '), maxLength: 6 })
  await fc.assert(
    fc.property(
      fc.array(piece, { minLength: 2, maxLength: 4 }),
      fc.nat(30),
      fc.nat(20),
      (pieces, start, length) => {
        const literal = pieces.join(MASK).slice(start, start + length)
        fc.pre(!'REDACTED'.includes(literal))
        for (const asked of literalsOf(outsideMasks(branchOf(literal))))
          expect(pieces.some((each) => each.includes(asked))).toBe(true)
      },
    ),
    { seed: 1, numRuns: 2000 },
  )
})
