import * as fc from 'fast-check'
import { RE2JS } from 're2js'
import { expect, test } from 'vitest'
import { literalsOf } from '../branches.js'
import { createPrefilter } from '../prefilter.js'
import { planOf } from './plan.js'
import { regexMatcher } from './regex.js'

const literalsOfBranches = (pattern) => planOf(RE2JS.compile(pattern)).map(({ branch }) => literalsOf(branch))

test.each([
  ['ECONN\\w+', [['ECONN']]],
  ['open.*refused', [['open', 'refused']]],
  ['\\d+ tests? failed', [[' tests failed'], [' test failed']]],
  [
    '(timeout|refused)\\s+x',
    [
      ['timeout', 'x'],
      ['refused', 'x'],
    ],
  ],
  ['a\\.b\\x41[long text]', [['a.bA']]],
  ['\\Qa|b\\E|(?P<name>hello)', [['a|b'], ['hello']]],
  ['\\d{4}|word', [[], ['word']]],
])('the branches of %s hold %j', (pattern, literals) => {
  expect(literalsOfBranches(pattern)).toEqual(literals)
})

test('a branch that matches nothing asks for no text', () => {
  const { branches } = regexMatcher(['timeout|', '(refused)?'], { ignoreCase: false })
  expect(branches.map(literalsOf)).toEqual([['timeout'], ['refused']])
})

test('a pattern with endless choices keeps the literals around them', () => {
  const branches = literalsOfBranches('start(ab|cd){20}x{0,200}end')
  expect(branches.length).toBeLessThanOrEqual(8)
  for (const literals of branches) expect(literals.join()).toMatch(/^start.*end$/)
})

test.each([
  ['\\pL{1000}', 'é'.repeat(1000)],
  ['(\\pL|\\pN\\pS){1,100}!', 'é1+!'],
  ['[a-z]{1000}[0-9]{1000}x{600}', `${'a'.repeat(1000)}${'1'.repeat(1000)}${'x'.repeat(600)}`],
  [Array.from({ length: 200 }, (_, at) => `${at}z`).join('|'), '99z'],
])('a pattern with many or large classes and choices is matched: %#', (pattern, text) => {
  expect([...regexMatcher([pattern], { ignoreCase: true }).hits(`- ${text}`)]).toEqual([
    { start: 2, end: 2 + text.length },
  ])
})

const TOKENS = [
  ...'aabbAK ()||?*+.[]^$,{}1',
  ...[
    '(?:',
    '(?i)',
    '{0}',
    '{2}',
    '{0,2}',
    '*?',
    '\\b',
    '\\x61',
    '\\141',
    '\\]',
    '\\.',
    '\\n',
    '\\s',
    '\\d',
    '\\w',
  ],
  ...['[^]a]', '[[:alpha:]]', '\\pL', '(a|b)', '(ab)', '(?:a*)', 'é', '😀'],
]

test('each match of any pattern is found, and meets one of its branches', async () => {
  const unit = fc.constantFrom(...'aaabbAk\u212a].{1 \néÉ😀')
  const texts = await fc.sample(fc.string({ unit, maxLength: 9 }), { seed: 1, numRuns: 80 })
  const compiled = (pattern, flags) => {
    try {
      return RE2JS.compile(pattern, flags)
    } catch {
      return fc.pre(false)
    }
  }
  function hitsOfRe2(expression, text) {
    const hits = []
    for (const matcher = expression.matcher(text); matcher.find();)
      if (matcher.end() > matcher.start()) hits.push({ start: matcher.start(), end: matcher.end() })
    return hits
  }
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...TOKENS), { minLength: 1, maxLength: 8 }),
      fc.boolean(),
      (tokens, ignoreCase) => {
        const pattern = tokens.join('')
        const expression = compiled(pattern, RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0))
        const matcher = regexMatcher([pattern], { ignoreCase })
        const mayHold = createPrefilter(matcher.branches)
        expect(texts.filter((text) => hitsOfRe2(expression, text).length > 0 && !mayHold([text]))).toEqual([])
        const composed = texts.filter((text) => text === text.normalize())
        expect(composed.map((text) => [...matcher.hits(text)])).toEqual(
          composed.map((text) => hitsOfRe2(expression, text)),
        )
      },
    ),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 2000 * Number(process.env.FUZZ_SCALE ?? 1) },
  )
}, 600_000)
