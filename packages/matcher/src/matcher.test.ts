import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import {
  bitsOfTag,
  createMatcher,
  excerptsOf,
  mayMatch,
  needsOf,
  parseQuery,
  QueryError,
  refineQuery,
  SignatureWriter,
} from './index.js'

const found = (input, text) =>
  [...createMatcher(parseQuery(input)).hits(text)].map((hit) => text.slice(hit.start, hit.end))
const signaturesOf = (text) => {
  const writer = new SignatureWriter()
  writer.add(text)
  return writer.finish()
}
const pieces = fc.constantFrom(
  ...'abkKsSi_ .1',
  'K',
  'ſ',
  'İ',
  'Σ',
  'ς',
  'ß',
  'é',
  'e\u0301',
  '\u0345',
  '語',
  '😀',
  '𐐀',
  '𐐨',
  '\x1b[31m',
  '\n',
)
const texts = (maxLength) => fc.array(pieces, { maxLength, size: 'max' }).map((list) => list.join(''))

describe('a query', () => {
  test.each([
    [{ query: '', terms: ['a'] }, /not both/],
    [{ terms: [] }, /1 to 16/],
    [{ terms: Array.from({ length: 17 }, (_, n) => `t${n}`) }, /1 to 16/],
    [{ terms: [' '] }, /blank/],
    [{ query: 'a'.repeat(257) }, /256/],
    [{ query: '😀'.repeat(129) }, /256/],
    [{ query: '\ud83d' }, /surrogate/],
    [{ query: 'two words', matchMode: 'token' }, /literal mode/],
    [{ matchMode: 'token' }, /empty query/],
    [{ query: 7 }, /string/],
    [{ caseSensitive: 'no' }, /true or false/],
  ])('%j is refused with its cause', (input, cause) => {
    expect(() => parseQuery(input)).toThrow(QueryError)
    expect(() => parseQuery(input)).toThrow(cause)
  })

  test('has one form whatever the order and repeats of its terms', () => {
    expect(parseQuery({ terms: ['b', 'a', 'b'] })).toEqual(parseQuery({ terms: ['a', 'b'] }))
  })

  test('is refined only to a strict subset of its tokens', () => {
    const query = parseQuery({ terms: ['a', 'b'], matchMode: 'token' })
    expect(refineQuery(query, ['b']).terms).toEqual(['b'])
    for (const terms of [[], ['a', 'b'], ['c']]) expect(() => refineQuery(query, terms)).toThrow(QueryError)
    expect(() => refineQuery(parseQuery({ terms: ['a', 'b'] }), ['a'])).toThrow(/token mode/)
  })
})

describe('matching', () => {
  test.each([
    [{ query: 'a.c(' }, 'abc( a.c(', ['a.c(']],
    [{ query: 'k', caseSensitive: false }, 'K \u212a', ['K', '\u212a']],
    [{ query: 'gen', matchMode: 'token' }, '重跑gen gen-x gen_y', ['gen']],
    [{ query: 'İX', matchMode: 'token', caseSensitive: false }, 'ix İx', ['İx']],
    [{ query: 's', matchMode: 'token', caseSensitive: false }, 'ſ S', ['S']],
    [{ terms: ['a b', 'a bc d'], matchMode: 'word' }, 'a bc dd, a b.', ['a b']],
    [{ query: 'x FAIL' }, 'x \x1b[31mFAIL', []],
    [{ query: 'x FAIL', ignoreColour: true }, 'x \x1b[31mFAIL\x1b[0m', ['x \x1b[31mFAIL']],
    [{ query: 'FAIL', matchMode: 'word', ignoreColour: true }, '\x1b[31mFAIL\x1b[0m', ['FAIL']],
    [{ query: '[31m', ignoreColour: true }, '\x1b[31mFAIL', ['[31m']],
    [{ query: 'café' }, 'cafe\u0301', []],
    [{ query: 'café', normalize: true }, 'cafe\u0301!', ['cafe\u0301']],
    [{ query: 'cafe\u0301', normalize: true }, 'café!', ['café']],
    [{ query: '한', normalize: true }, '한'.normalize('NFD'), ['한'.normalize('NFD')]],
    [{ query: 'é x', normalize: true, ignoreColour: true }, '\x1b[1me\u0301\x1b[0m x', ['e\u0301\x1b[0m x']],
  ])('%j in %j', (input, text, hits) => {
    expect(found(input, text)).toEqual(hits)
  })

  test('every character finds its decomposed form, and the reverse', () => {
    for (let point = 0x80; point < 0x30000; point++) {
      const character = String.fromCodePoint(point)
      const decomposed = character.normalize('NFD')
      if (
        decomposed === character ||
        (/^\p{sc=Hangul}/u.test(character) && point % 97 > 0) ||
        (point >= 0x16d40 && point <= 0x16d7f)
      )
        continue
      expect(
        [
          found({ query: character, normalize: true }, decomposed),
          found({ query: decomposed, normalize: true }, character),
        ],
        character,
      ).toEqual([[decomposed], [character]])
    }
  })

  test('tokens are those that splitting the text and lower-casing gives', async () => {
    await fc.assert(
      fc.property(texts(60), fc.nat(), (text, pick) => {
        const tokens = text.match(/[\p{L}\p{N}_]+/gu) ?? ['a']
        const query = tokens[pick % tokens.length]
        const expected = (text.match(/[\p{L}\p{N}_]+/gu) ?? []).filter(
          (token) => token.toLowerCase() === query.toLowerCase(),
        )
        expect(found({ query, matchMode: 'token', caseSensitive: false }, text)).toEqual(expected)
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

test('excerpts cover every hit, split no character, and resume where they stopped', async () => {
  await fc.assert(
    fc.property(texts(1500), texts(2).filter(Boolean), fc.boolean(), (text, query, cleaned) => {
      const matcher = createMatcher(
        parseQuery({ query, caseSensitive: false, ignoreColour: cleaned, normalize: cleaned }),
      )
      const excerpts = [...excerptsOf(matcher, text)]
      for (const hit of matcher.hits(text)) {
        expect(excerpts.some(({ start, end }) => start <= hit.start && hit.end <= end)).toBe(true)
      }
      excerpts.forEach(({ start, end, hit, next }, index) => {
        expect(text.slice(start, end).isWellFormed() && end - start <= 512 && hit.start - start <= 120).toBe(
          true,
        )
        expect([...excerptsOf(matcher, text, next)]).toEqual(excerpts.slice(index + 1))
      })
    }),
    { seed: 2, numRuns: 150 },
  )
})

test('browsing gives one excerpt, of an empty text too', () => {
  const browse = createMatcher(parseQuery({}))
  for (const text of ['', 'x'.repeat(2000)]) {
    const [only, ...rest] = excerptsOf(browse, text)
    expect([only.start, only.end, rest]).toEqual([0, Math.min(512, text.length), []])
    expect([...excerptsOf(browse, text, only.next)]).toEqual([])
  }
})

describe('a signature', () => {
  test('folds alike every two characters that either case rule holds equal', () => {
    const fold = (text) => needsOf([`ab${text}yz`]).join()
    const all = Array.from({ length: 0x1f000 }, (_, point) => String.fromCodePoint(point))
    const cased = all.filter((character) => /\p{Cased}/u.test(character))
    const haystack = cased.join('')
    for (const character of cased) {
      const twins = [character.toLowerCase(), ...haystack.match(new RegExp(character, 'giu'))]
      expect(new Set(twins.map(fold)).size, character).toBe(1)
    }
  })

  test('never rules out a text that has a hit', async () => {
    const options = fc.record({
      caseSensitive: fc.boolean(),
      ignoreColour: fc.boolean(),
      normalize: fc.boolean(),
    })
    await fc.assert(
      fc.property(texts(40), fc.nat(30), options, fc.nat(3), (text, start, rules, spelling) => {
        const typed = [...text].slice(start, start + 9).join('')
        const query = [typed, typed.toUpperCase(), typed.normalize('NFD'), typed.replaceAll('\x1b[31m', '')][
          spelling
        ]
        const matcher = createMatcher(parseQuery({ query, ...rules }))
        fc.pre([...matcher.hits(text)].length > 0)
        expect(mayMatch(signaturesOf(text)[0], matcher.needs)).toBe(true)
      }),
      { seed: 3, numRuns: 2000 },
    )
  })

  test('of much text is several, and still rules out what is absent', () => {
    const text = Array.from({ length: 60_000 }, (_, n) => (Math.imul(n, 2654435761) >>> 0).toString(36)).join(
      ' ',
    )
    const signatures = signaturesOf(text)
    const holds = (query) =>
      signatures.some((signature) => mayMatch(signature, createMatcher(parseQuery({ query })).needs))
    expect(signatures.length).toBeGreaterThan(3)
    for (let start = 16_300; start < text.length - 200; start += 16_384)
      expect(holds(text.slice(start, start + 200))).toBe(true)
    expect(holds('a phrase that is nowhere in all of this text, at some length')).toBe(false)
  })

  test('holds the tags that it was given', () => {
    const writer = new SignatureWriter()
    writer.tag('turn 1')
    const [signature] = writer.finish()
    expect([mayMatch(signature, [bitsOfTag('turn 1')]), mayMatch(signature, [bitsOfTag('turn 2')])]).toEqual([
      true,
      false,
    ])
  })
})
