import { crc32 } from 'node:zlib'
import { bytesReader } from '@verbatim/log-format'
import { Random } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { BlockIndex } from '../block-index/block-index.js'
import { memoryStore } from '../block-index/store.js'
import { Budget, BudgetExhausted } from '../budget.js'
import { textInReader } from '../refs/retained-text.js'
import { LargeText } from './large-text.js'
import { secretsInReader } from './secrets.js'

const KiB = 1024

/** What stored refs hold: every credential found a mebibyte at a time, and then one pass over the bytes. */
async function digestInRefs(bytes) {
  const secrets = await secretsInReader({ reader: bytesReader('', bytes, '') }, 0, bytes.length)
  if (secrets.length === 0) return undefined
  const zeroed = Buffer.from(bytes)
  for (const { start, end } of secrets) zeroed.fill(0, start, end)
  return { places: crc32(secrets.map(({ start, end }) => `${start} ${end} `).join('')), words: crc32(zeroed) }
}

function secretOf(random) {
  const keyLines = Array.from({ length: 1 + random.below(190) }, () => random.hex(64)).join('\n')
  const rows = Array.from({ length: 150 }, () => `${'語'.repeat(60)},Zq9${random.hex(12)}`).join('\n')
  return random.pick([
    `ghp_${random.hex(36)}`,
    `DB_PASSWORD=Zq9${random.hex(14)}`,
    `-----BEGIN PRIVATE KEY-----\n${keyLines}\n-----END PRIVATE KEY-----`,
    // Its last rows are within a rule's reach of the header in characters, and far beyond that in bytes.
    `name,password\n${rows}`,
  ])
}

/** Credentials lie across, start at or end at the edges of steps. */
function textOf(random) {
  const filler = random.pick(['plain words\n', 'δέλτα 語 😀\n', Buffer.from([0x61, 0xff, 0x80, 0x0a])])
  const bytes = Buffer.alloc(random.pick([1024, 1100, 1300]) * KiB, filler)
  for (let edge = 256 * KiB; edge <= bytes.length; edge += 256 * KiB) {
    const secret = Buffer.from(`\n${secretOf(random)}\n`)
    const before = random.pick([
      1,
      secret.length - 1,
      random.below(secret.length),
      random.below(secret.length),
    ])
    if (random.next() < 0.8) secret.copy(bytes, edge - before)
  }
  return bytes
}

/** Each call has a budget of 512 KiB, and starts from the entry as the call before it saved it. */
async function digestOverCalls(bytes) {
  let saved = JSON.stringify({ version: '1', slices: 0, digest: '', runs: [] })
  for (let calls = 1; calls < 20; calls++) {
    const budget = new Budget(512 * KiB)
    const entry = JSON.parse(saved)
    const reader = budget.meter(bytesReader('', bytes, '1'))
    const text = new LargeText(reader, entry, new BlockIndex(memoryStore(), budget), () => {
      saved = JSON.stringify(entry)
    })
    try {
      return { digest: await text.maskedDigest(), calls, entry: JSON.parse(saved) }
    } catch (error) {
      if (!(error instanceof BudgetExhausted)) throw error
    }
  }
  throw new Error('The digest does not advance.')
}

const seeds = Array.from({ length: 25 * Number(process.env.FUZZ_SCALE ?? 1) }, (_, seed) => seed + 1)

test.each(seeds)(
  'a masked digest taken over many small calls is the one that refs hold (seed %d)',
  async (seed) => {
    const bytes = textOf(new Random(seed))
    const expected = await digestInRefs(bytes)
    const { digest, calls, entry } = await digestOverCalls(bytes)
    expect(digest).toEqual(expected)
    expect(calls).toBeGreaterThan(3)
    expect([entry.maskedDigest, entry.maskedProgress]).toEqual([expected ?? null, undefined])
    expect(await textInReader({ reader: bytesReader('', bytes, '') }).maskedDigest()).toEqual(expected)
  },
)

test('a text with no credential has no masked digest, and its entry says so', async () => {
  const { digest, entry } = await digestOverCalls(Buffer.alloc(700 * KiB, 'plain words\n'))
  expect([digest, entry.maskedDigest]).toEqual([undefined, null])
})
