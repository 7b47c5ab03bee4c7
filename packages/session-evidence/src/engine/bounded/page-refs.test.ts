import { readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { createTokenCodec } from '@verbatim/cursor-codec'
import {
  builtInFormats,
  decodeLine,
  fileSource,
  initialState,
  linesOf,
  readHead,
  reading,
} from '@verbatim/log-format'
import { AGENTS, filesUnder, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { createSessionEvidenceSource, followCursors } from '../../index.js'
import { refOfPart } from '../../refs.js'

const MiB = 2 ** 20
const SECRET = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
const words = (bytes) => 'plain words\n'.repeat(bytes / 12)
const open = (log, options) =>
  createSessionEvidenceSource({ scope: log.scope, logPath: log.path, ...options })

/** The ref of each tool result by its line, from a plain decoding of the log, with no index and no budget. */
async function refsOf(log) {
  const source = fileSource(log.path)
  const head = await reading(source.open(), (reader) => readHead(reader, builtInFormats))
  const state = initialState()
  const parts = linesOf(readFileSync(log.path)).flatMap((line) => decodeLine(head.format, line, state).parts)
  const refs = new Map()
  for (const part of parts.filter(({ source }) => source === 'tool_result'))
    refs.set(part.seq, await refOfPart(source, head, part))
  return refs
}

test.each(AGENTS)('matches and reads of a %s log carry the ref of their part', async (agent) => {
  const log = writeSample(
    agent,
    turn('needle', `needle ${SECRET}`, { output: `needle ${words(90_000)}`, cut: 'side-file' }),
  )
  const refs = await refsOf(log)
  const { matches } = await open(log).search({ query: 'needle' })
  expect(matches.length).toBeGreaterThanOrEqual(3)
  for (const { ref, seq, address } of matches) {
    expect(ref).toMatch(/^v1/)
    expect([ref, (await open(log).read({ address, byteOffset: 2 })).ref]).toEqual([
      refs.get(seq),
      refs.get(seq),
    ])
  }
})

test('a side file of up to a quarter of the budget has its ref, wherever a page ends', async () => {
  const steps = Array.from({ length: 12 }, (_, at) => [
    { noise: 37_000 * at + 1 },
    { output: `needle ${at} ${words(250_000)}`, cut: 'side-file' },
  ])
  const log = writeSample('claude-code', turn(...steps.flat()))
  const { matches } = await followCursors(open(log, { maxReadBytes: MiB }), { query: 'needle' })
  expect(matches.map((match) => match.ref)).toEqual([...(await refsOf(log)).values()])
})

test.each([
  ['no credential', ''],
  ['a credential', SECRET],
])(
  'calls of 1 MiB give the match in a 5 MiB side file with %s at once, and in time its ref',
  async (_what, secret) => {
    const log = writeSample(
      'claude-code',
      turn({ output: `needle ${words(5 * MiB)} ${secret}`, cut: 'side-file' }),
    )
    const indexDir = scratchFolder()
    const pages = []
    do pages.push(await open(log, { indexDir, maxReadBytes: MiB }).search({ query: 'needle' }))
    while (!pages.at(-1).matches[0].ref && pages.length < 40)
    const [first, last] = [pages[0].matches[0], pages.at(-1).matches[0]]
    expect(['ref' in first, last.ref]).toEqual([false, (await refsOf(log)).get(last.seq)])
    expect(Math.max(...pages.map((page) => page.scannedBytes))).toBeLessThanOrEqual(MiB)
    const read = (match) => open(log, { maxReadBytes: MiB }).read(match)
    expect([(await read(first)).ref, (await read(last)).ref]).toEqual([undefined, last.ref])
  },
)

test('what a page leaves of its budget goes to the ref of a large side file', async () => {
  const log = writeSample('claude-code', turn({ output: `needle ${words(2.5 * MiB)}`, cut: 'side-file' }))
  const [{ ref, seq }] = (await open(log).search({ query: 'needle' })).matches
  expect(ref).toBe((await refsOf(log)).get(seq))
})

test.each([
  ['side file', 'claude-code', 'side-file'],
  ['spill', 'pi', undefined],
])('after prepare, the smallest call gives the ref of a large %s', async (_what, agent, cut) => {
  const log = writeSample(agent, turn({ output: `${words(3 * MiB)} needle ${SECRET}`, cut }))
  const source = open(log, { maxReadBytes: MiB })
  await source.prepare()
  const { matches, cacheHit } = await source.search({ query: 'needle' })
  expect([matches[0].ref, cacheHit]).toEqual([(await refsOf(log)).get(matches[0].seq), true])
})

test('a hit before the damage in a side file is given, with no ref', async () => {
  const log = writeSample('native', turn({ output: `needle ${words(400_000)} end`, cut: 'side-file' }))
  const sideFile = filesUnder(dirname(log.path)).find((path) => path.endsWith('.txt'))
  writeFileSync(sideFile, readFileSync(sideFile, 'utf8').replace(' end', ' END'))
  const { matches, unavailable } = await open(log).search({ query: 'needle' })
  expect([matches.map((match) => match.ref), unavailable]).toEqual([
    [undefined],
    [expect.stringMatching(/vouches/)],
  ])
})

test('an address that was made before they held a hash still reads, and the read has the ref', async () => {
  const log = writeSample(
    'claude-code',
    turn(`needle ${SECRET}`, { output: `needle ${words(90_000)}`, cut: 'side-file' }),
  )
  const tuples = createTokenCodec({ purpose: 'part address', version: 1, schema: z.array(z.unknown()) })
  const { matches } = await open(log).search({ query: 'needle' })
  expect(matches).toHaveLength(2)
  for (const { address, ref, excerpt } of matches) {
    const older = tuples.encode(tuples.decode(address, log.scope).slice(0, 10), log.scope)
    const page = await open(log).read({ address: older })
    expect([page.ref, page.text.startsWith(excerpt)]).toEqual([ref, true])
  }
})
