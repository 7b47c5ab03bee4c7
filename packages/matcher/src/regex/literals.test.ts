import * as fc from 'fast-check'
import { RE2JS } from 're2js'
import { expect, test } from 'vitest'
import { literalsOf } from './literals.js'

test.each([
  ['ECONN\\w+', ['ECONN']],
  ['\\d+ tests? failed', [' failed']],
  ['(timeout|refused)\\s+x', ['timeout', 'refused']],
  ['a\\.b\\x41[long text]', ['a.b']],
  ['(?i)(?P<name>hello)(world)?', ['hello']],
  ['\\d{4}|word', ['', 'word']],
])('%s promises %j', (pattern, literals) => {
  expect(literalsOf(pattern)).toEqual(literals)
})

test('every match of any pattern holds one of its literals', async () => {
  const token = fc.constantFrom(
    ...'aabb()|?*+.[]^{},1',
    '(?:',
    '(?i)',
    '{0}',
    '{2}',
    '{0,1}',
    '\\b',
    '\\x61',
    '\\141',
    '\\]',
    '\\.',
    '[^]a]',
    '[[:alpha:]]',
    '\\pL',
  )
  const texts = await fc.sample(fc.string({ unit: fc.constantFrom(...'aabb].{1'), maxLength: 8 }), {
    seed: 1,
    numRuns: 60,
  })
  const compiled = (pattern) => {
    try {
      return RE2JS.compile(pattern)
    } catch {
      return fc.pre(false)
    }
  }
  await fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 7 }), (tokens) => {
      const expression = compiled(tokens.join(''))
      const literals = literalsOf(tokens.join(''))
      expect(
        texts.filter((text) => expression.test(text) && !literals.some((literal) => text.includes(literal))),
      ).toEqual([])
    }),
    { seed: 1, numRuns: 3000 },
  )
})
