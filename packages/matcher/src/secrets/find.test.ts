import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { mask } from './mask.js'

// Made up here, so that the repository holds nothing that looks like a credential.
let draws = 0
const random = {
  hex: (length) =>
    createHash('shake256', { outputLength: length }).update(`${draws++}`).digest('hex').slice(0, length),
}
const body = (length) =>
  `a1${Buffer.from(random.hex(2 * length), 'hex')
    .toString('base64')
    .replace(/[+/]/g, 'Q')}`.slice(0, length)
const keyLines = Array.from({ length: 25 }, () => body(64))
const [begin, end] = ['BEGIN', 'END'].map((edge) => `-----${edge} RSA PRIVATE KEY-----`)

test.each([
  ['key ', `sk-ant-api03-${body(80)}`, ' ok'],
  ['\\n', `ghp_${body(36)}`, ''],
  ['id=', `AKIA${body(16).toUpperCase()}`, ''],
  ['', `xoxb-${body(30)}`, ''],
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
