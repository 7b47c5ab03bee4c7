import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { findSecrets, isSecretName } from './find.js'
import { mask } from './mask.js'

// Made up here, so that the repository holds nothing that looks like a credential.
let seed = ''
let draws = 0
const random = {
  hex: (length) =>
    createHash('shake256', { outputLength: length })
      .update(`${seed}${draws++}`)
      .digest('hex')
      .slice(0, length),
}
const body = (length) =>
  `a1${Buffer.from(random.hex(2 * length), 'hex')
    .toString('base64')
    .replace(/[+/]/g, 'Q')}`.slice(0, length)
beforeEach(({ task }) => {
  seed = task.name
  draws = 0
})
const keyLines = Array.from({ length: 25 }, () => body(64))
const [begin, end] = ['BEGIN', 'END'].map((edge) => `-----${edge} RSA PRIVATE KEY-----`)

test.each([
  ['key ', `sk-ant-api03-${body(80)}`, ' ok'],
  ['\\n', `ghp_${body(36)}`, ''],
  ['id=', `AKIA${body(16).toUpperCase()}`, ''],
  ['', `xoxb-${body(30)}`, ''],
  ['bot ', `123456789:AA${body(33)}`, ''],
  ['', `abc8Q~${body(34)}`, ''],
  ['Private-Lines: 25', `\n${keyLines.join('\n')}`, '\nend'],
  ['', `sk_live_${body(24)}`, ''],
  ['jwt ', `eyJ${body(20)}.${body(40)}.${body(30)}`, ''],
  ['', `ghp\x1b[1m_${body(4)}\x1b[0m${body(32)}`, ''],
  ['postgres://app:', 'p@ss.word', '@db:5432/shop'],
  ['redis://:', 'hunter2', '@cache'],
  ['Authorization: Basic ', 'dXNlcjpwYXNz', '\n'],
  ['{"x-api-key": "', body(20), '"}'],
  ['Cookie: ', `sid=${body(20)}; a=b`, '\n'],
  ['curl -s -u admin:', 'hunter2', ' https://example.com'],
  ['mysql --password=', 'swordfish', ' shop'],
  ['export AWS_SECRET_ACCESS_KEY=', `${body(20)}/${body(19)}`, '\n'],
  ['DB_PASSWORD=', 'swordfish', ''],
  ['"password": "', 'swordfish', '",'],
  ['client_secret: ', body(32), ''],
  [begin, `\n${keyLines.join('\n')}\nQQ==\n`, end],
  [begin, `\\n${keyLines.join('\\n')}\\n`, end],
  [begin, keyLines.map((line, n) => `\n  ${n}\t${line}`).join(''), '\n… cut'],
  ['cut …\n', `${keyLines.join('\n')}\nQQ==\n`, end],
])('masks the credential after %j', (before, secret, after) => {
  expect(mask(before + secret + after).text).toBe(`${before}[REDACTED]${after}`)
})

test.each([
  'token = next()',
  'git push -u origin main',
  'const token = tokens[index + 1]; let secret: string; password = input.password2',
  'if (token === "identifier") return { token: "string_literal" }',
  'API_KEY=$API_KEY TOKEN=<your token> PASSWORD=process.env.PASSWORD',
  'max_tokens: 4096, "input_tokens":1234567',
  'http://localhost:3000?email=a@b.c and git@github.com:user/repo.git',
  'Authorization: Bearer $TOKEN',
  'class="sk-fading-circle-spinner-wrapper" task-0123456789abcdefghijklm',
  `if (pem.startsWith("${begin}")) strip("${end}")`,
  `commit ${random.hex(40)}`,
])('leaves %j alone', (text) => {
  expect(mask(text).text).toBe(text)
})

test('masks a credential that either edge of a range cuts', () => {
  const text = `${begin}\n${keyLines.join('\n')}\n${end} then ghp_${body(36)}`
  expect([mask(text, 500, 600).text, mask(text, text.length - 44, text.length - 30).text]).toEqual([
    '[REDACTED]',
    'hen [REDACTED]',
  ])
})

test.each([
  ['glptt-', 40],
  ['hvs.', 90],
  ['dckr_pat_', 27],
  ['ntn_', 46],
  ['pplx-', 48],
  ['vcp_', 24],
  ['glc_', 60],
  ['ATATT3', 186],
  ['pscale_pw_', 43],
  ['sha256~', 43],
])('masks the whole of a token that starts with %s, after any escape', (prefix, length) => {
  for (const before of ['', 'x ', '%3D', '\\u0022', '\\t'])
    expect(mask(`${before}${prefix}${body(length)} ok`).text).toBe(`${before}[REDACTED] ok`)
})

/**
 * The forms in a file of `forms/`, one a line. `§` stands for random letters and digits, `¶` for random letters and
 * `¤` for hex. They are the credentials, unless `«…»` marks more. `⏎` is a line break and `→` a tab.
 */
function formsIn(file: string): string[] {
  const lines = readFileSync(new URL(`forms/${file}`, import.meta.url), 'utf8').split(/\r?\n/)
  return lines
    .filter((line) => line !== '' && !line.startsWith('## '))
    .map((line) => line.replaceAll('⏎', '\n').replaceAll('→', '\t'))
}
const MADE_UP = {
  '§': () => body(14),
  '¶': () => body(40).replace(/\d/g, '').slice(0, 16),
  '¤': () => random.hex(40),
}
/** A form's values depend only on its text and the round, so a new form changes no other. */
function filled(form, round = 0) {
  seed = `${form} ${round} `
  draws = 0
  return form.replace(/[§¶¤]/g, (mark) => MADE_UP[mark]()).replace(/[«»]/g, '')
}
const maskedForms = formsIn('masked.txt')
const keptForms = formsIn('kept.txt')

test.each(maskedForms)('masks exactly the credential in %j, and changes nothing the second time', (form) => {
  const expected = form.replace(/«[^»]*»|[§¶¤]+/g, '[REDACTED]')
  for (let round = 0; round < 3; round++) expect(mask(filled(form, round)).text).toBe(expected)
  expect(mask(expected).text).toBe(expected)
})

test.each(keptForms)('keeps %j', (form) => {
  expect(findSecrets(filled(form))).toEqual([])
})

const charactersOf = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 30 })
const SYMBOLS = [...'abXY019!@#$%^&*()-_=+[]{}:.<>?/|~é密😀', '\ud800', 'token=']

test.each([
  ['DB_PASSWORD=', '\nNEXT=1', [...SYMBOLS, ';', ',', '"', "'"]],
  ["DB_PASSWORD='", "' ./run", [...SYMBOLS, ' ', ';', '"']],
  ['{"password": "', '", "user": "app"}', [...SYMBOLS, ' ', ',', "'", '\\"', '\\\\']],
  ['db:\n  password: ', '\n  user: app', [...SYMBOLS, ' a']],
  ['sshpass -p "', '" ssh host', [...SYMBOLS, ' ', ';']],
  ['postgres://app:', '@db/shop', [...'abXY019!@#$%^&*-_=+:.?~é😀']],
])('the masked text is the same for any value after %j', async (before, after, characters) => {
  const start = body(12)
  await fc.assert(
    fc.property(charactersOf(characters), (rest) => {
      expect(mask(`${before}${start}${rest}z${after}`).text).toBe(`${before}[REDACTED]${after}`)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a value of any length is masked to its end', () => {
  const long = body(64).repeat(4000)
  for (const [before, after] of [
    ['API_TOKEN=', ' ok'],
    ['"token": "', '"'],
    ['ok ghp_', ' ok'],
  ]) {
    const text = before + long + after
    expect(findSecrets(text).map(({ end }) => end)).toEqual([text.length - after.length])
  }
})

test('a window with a margin of 16,000 units is masked as the whole text is', async () => {
  const MARGIN = 16_000
  const pieces = [...maskedForms, ...keptForms, `${begin}\n${keyLines.join('\n')}\n${end}`].map((form) =>
    filled(form),
  )
  const piece = fc.tuple(fc.constantFrom(...pieces), fc.constantFrom('\n', '\n', ' ', '\\n', ''))
  const texts = fc.array(piece, { minLength: 1500, maxLength: 1500 }).map((all) => all.flat().join(''))
  await fc.assert(
    fc.property(texts, fc.nat(999), (text, shift) => {
      const within = (secrets, base) =>
        secrets
          .map((secret) => ({ start: base + secret.start, end: base + secret.end }))
          .filter((secret) => secret.end > shift + MARGIN && secret.start < text.length - shift - MARGIN)
      const whole = within(findSecrets(text), 0)
      expect(whole.length).toBeGreaterThan(0)
      expect(within(findSecrets(text.slice(shift, text.length - shift)), shift)).toEqual(whole)
    }),
    { seed: 1, numRuns: 10 },
  )
})

// Work that grew with the square of the length would take many minutes here.
test.each([
  ['token=', ''],
  ['token=["', ''],
  ['-eyJ', ''],
  ['a:a@a/', ''],
  ['mysql ', ''],
  ['"mysql",', '['],
  ['- --password\n', ''],
  ['login("', ''],
  ['insert into a (password) values (', ''],
  ['a,password\n', ''],
  ['a | password\n--+--\n', ''],
  ['"kind":"Secret"', ''],
  ['password: a1b2c3! \\n', ''],
  [begin, ''],
  [end, ''],
  ['\\', '"a\\npassword='],
  [' ', 'password'],
])(
  'finds a credential after a long repeat of %j',
  (unit, before) => {
    const text = `${before}${unit.repeat(300_000 / unit.length)}\n\nsee ghp_${body(36)}`
    expect(findSecrets(text).at(-1)?.end).toBe(text.length)
  },
  60_000,
)

test('a range never splits a character, and an empty known value is no credential', () => {
  expect(findSecrets('a😀b', ['\ud83d', ''])).toEqual([{ start: 1, end: 3 }])
})

test('colour codes neither hide a credential nor make one', () => {
  const [grey, plain] = ['\x1b[90m', '\x1b[0m']
  expect(mask(`${grey}password${plain}: ${grey}${body(12)}${plain}`).text).toBe(
    `${grey}password${plain}: ${grey}[REDACTED]${plain}`,
  )
  expect(findSecrets(`password: ${grey}string${plain}`)).toEqual([])
  expect(mask(`\x1b]8;;https://a:${body(12)}@h\x07link`).text).toBe('\x1b]8;;https://a:[REDACTED]@h\x07link')
})

test('a name is judged by its words, in any style', () => {
  const secret = ['DB_PASS', 'apiKeyProd', 'client-secret', 'PGPASSWORD', 'Authorization', 'token']
  const other = ['max_tokens', 'passwordFile', 'key', 'bypass', 'nextPageToken', 'PWD', 'author']
  expect([...secret, ...other].filter(isSecretName)).toEqual(secret)
})
