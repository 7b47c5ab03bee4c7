import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasHit } from '../matcher.js'
import { compileQuery } from '../text-query.js'
import { ALL_BRANCHES, Sieve } from './sieve.js'

async function sieveFor(query) {
  const { matcher } = await compileQuery(query)
  return { matcher, sieve: new Sieve(matcher.branches) }
}

const mayHold = (sieve, raw) => sieve.branchesIn(Buffer.from(raw)) !== 0

test.each([
  ['QZX', 'a qzx, QZ and ZX'],
  ['[A-Z]{4}-\\d{7}', 'ABCD-123456 abcd-1234567'],
  ['(?i)timeout', 'time out, timeou'],
  ['the value', '"the","x","value":"the other value"'],
  ['port\\s*=\\s*\\d{4}', '"port = x\\n= 8080 port: 80"'],
  ['open.*refused', 'refused'],
  ['src/app\\.ts', 'src/app.js app.ts'],
  ['FAIL', '\\u001b[31mPASS\\u001b[0m FAI'],
  ['在庫', '在 庫'],
  ['8080', '"hash":"12e45678","count":808'],
])('%s is ruled out of %j', async (pattern, raw) => {
  const { sieve } = await sieveFor({ terms: [pattern], regex: true })
  expect(mayHold(sieve, raw)).toBe(false)
})

test('only the branches that are asked for are looked for, and those that are there are named', async () => {
  const { sieve } = await sieveFor({ terms: ['north|south|west'], regex: true })
  const bytes = Buffer.from('north by west')
  expect(sieve.branchesIn(bytes, ALL_BRANCHES)).toBe(0b101)
  expect(sieve.branchesIn(bytes, 0b110)).toBe(0b100)
})

const PIECES = [
  ...'aabKks  1005.e-_/<>&;`"\\\n\t\r',
  ...[
    'QZX',
    'timeout',
    'Refused',
    'connection_reset',
    '\u212a',
    '\u017f',
    '\u037e',
    'é',
    'e\u0301',
    'Σ',
    'ς',
    '在',
    '😀',
  ],
  ...['\x1b[31m', '\x1b[0m', '\x1b[1;2m\x1b[K', '\x1b]0;title\x07', '\x1b(B', ' '.repeat(40)],
]
const strings = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(''))
const NUMBERS = ['1e3', '1.50', '1E+21', '0.00000015', '105000000000000000001', '-5', 'true', 'false']
/** A call's argument: a string, a list of words, or a number or a flag as its writer spelled it. */
const values = fc.oneof(
  strings,
  strings,
  fc.array(strings, { maxLength: 3 }),
  fc.record({ spelled: fc.constantFrom(...NUMBERS) }),
)

function textOf(value) {
  if (Array.isArray(value)) return value.filter(Boolean).join(' ')
  return typeof value === 'string' ? value : String(JSON.parse(value.spelled))
}

const escapeOf = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
/** How programs write a JSON string. */
const WRITERS = {
  usual: (text) => JSON.stringify(text),
  python: (text) => JSON.stringify(text).replace(/[^\0-\x7f]/g, escapeOf),
  go: (text) => JSON.stringify(text).replace(/[<>&]/g, escapeOf),
  php: (text) => JSON.stringify(text).replaceAll('/', '\\/'),
  everything: (text) => `"${text.replace(/./gs, escapeOf)}"`,
}
const writers = fc.constantFrom('usual', 'usual', 'usual', ...Object.keys(WRITERS))

function jsonOf(args, write, gap) {
  const spelled = (value) =>
    Array.isArray(value) ? `[${value.map(write).join(`,${gap}`)}]` : (value.spelled ?? write(value))
  return `{${args.map((value, at) => `"f${at}":${gap}${spelled(value)}`).join(`,${gap}`)}${gap}}`
}

/** The text of some arguments, and raw bytes that hold it. */
const spellings = fc
  .record({
    args: fc.array(values, { minLength: 1, maxLength: 3 }),
    form: fc.constantFrom('plain', 'json', 'json', 'json in json', 'entities'),
    inner: writers,
    outer: writers,
    gap: fc.constantFrom('', '', ' ', '\n    '),
  })
  .map(({ args, form, inner, outer, gap }) => {
    const text = args.map(textOf).filter(Boolean).join('\n')
    const entities = { '<': '&lt;', '>': '&gt;', '&': '&amp;' }
    const raw = {
      plain: text,
      json: jsonOf(args, WRITERS[inner], gap.replace('\n', '')),
      'json in json': `{"arguments":${WRITERS[outer](jsonOf(args, WRITERS[inner], gap))}}`,
      entities: WRITERS[outer](text.replace(/[<>&]/g, (character) => entities[character])),
    }[form]
    return { text, raw }
  })

/** Ways to write one character of a hit in a pattern. */
const PATTERN_FORMS = [
  (character) => `\\x{${character.codePointAt(0).toString(16)}}`,
  (character) => `[\\x{${character.codePointAt(0).toString(16)}}#]+`,
  (character) =>
    ['\\s', '\\d', '\\w', '\\pL', '[[:punct:]]', '.'].find((each) => isOf(each, character)) ?? '(?s:.)',
  (character) => (/\s/.test(character) ? '\\s*' : /\w/.test(character) ? '\\w*' : '.*'),
]
function isOf(source, character) {
  return new RegExp(source.replace('\\pL', '\\p{L}').replace('[[:punct:]]', '[!-/:-@]'), 'u').test(character)
}

test('bytes that hold a hit are never ruled out, however they are spelled', async () => {
  let hits = 0
  const queries = fc.record({
    start: fc.nat(20),
    length: fc.integer({ min: 1, max: 14 }),
    isCleaned: fc.boolean(),
    caseSensitive: fc.boolean(),
    forms: fc.option(fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 3), { minLength: 14, maxLength: 14 })),
  })
  await fc.assert(
    fc.property(
      spellings,
      queries,
      async ({ text, raw }, { start, length, isCleaned, caseSensitive, forms }) => {
        // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are control characters
        const seen = isCleaned ? text.replace(/\x1b(?:\[[\d;]*[mK]|\].*?\x07|\(B)/g, '').normalize() : text
        const all = [...(caseSensitive ? seen : seen.toUpperCase())]
        const characters = all.slice(start % (all.length || 1)).slice(0, length)
        const term = characters.map((each, at) => (forms ? PATTERN_FORMS[forms[at]](each) : each)).join('')
        fc.pre(term !== '')
        const { matcher, sieve } = await sieveFor({ terms: [term], regex: forms !== null, caseSensitive })
        if (!hasHit(matcher, text)) return
        hits++
        expect(mayHold(sieve, raw), `${JSON.stringify(term)} in ${raw}`).toBe(true)
      },
    ),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 6000 * Number(process.env.FUZZ_SCALE ?? 1) },
  )
  expect(hits).toBeGreaterThan(4000)
}, 600_000)
