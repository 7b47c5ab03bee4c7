import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { connectMcp, SampleHome, type Served, serve, turn } from '@verbatim/sample-logs'
import { type BenchHome, MiB, RARE_PHRASE, RARE_WORDS } from './homes.js'
import { ms, row, sideBySide, times, verbatim } from './measure.js'

const ROUNDS = 41

export interface Found {
  readonly ref: string
  readonly sessionId: string
  readonly byteOffset: number
}

export async function matchesOn(server: Served, query: string, token?: string): Promise<Found[]> {
  const { status, body } = await server.call(`/api/search?query=${encodeURIComponent(query)}`, { token })
  assert.equal(status, 200, JSON.stringify(body))
  return body.matches as Found[]
}

export async function httpSearch(bench: BenchHome): Promise<void> {
  const [query = ''] = RARE_WORDS
  verbatim(bench, 'index', '--all')
  const [server, client] = await Promise.all([serve(bench.home, '--all'), connectMcp(bench.home, '--all')])
  const [http, mcp] = await sideBySide(
    ROUNDS,
    async () => assert.equal((await matchesOn(server, query)).length, 1),
    () => client.callTool({ name: 'search_evidence', arguments: { query } }),
  )
  await Promise.all([server.stop(), client.close()])
  row(
    'Rare word over HTTP',
    `${ms(http)}; **${times(http / mcp)}** MCP's ${ms(mcp)}`,
    '1.5x at most',
    http <= 1.5 * mcp,
  )
}

/** The requests that the viewer makes to show a hit in its transcript, and then in its whole text. */
async function opener(server: Served, query: string): Promise<() => Promise<void>> {
  const [{ ref, sessionId, byteOffset }] = (await matchesOn(server, query)) as [Found]
  const paths = [
    `read?ref=${ref}&maxBytes=16`,
    `sessions/${sessionId}`,
    `sessions/${sessionId}/turns?around=${ref}`,
    `read?ref=${ref}&offset=${byteOffset}`,
  ]
  return async () => {
    for (const path of paths) assert.equal((await server.call(`/api/${path}`)).status, 200)
  }
}

export async function openingHits(small: BenchHome, huge: BenchHome): Promise<void> {
  const outputs = new SampleHome()
  for (const [size, name] of [
    [100_000, 'small'],
    [50 * MiB, 'large'],
  ] as const) {
    const half = 'a line of output\n'.repeat(size / 34)
    outputs.add('claude-code', turn({ output: `${half}the ${name} needle\n${half}`, cut: 'side-file' }), {
      keepsTruth: false,
    })
  }
  const servers = await Promise.all([serve(small.home, '--all'), serve(huge.home, '--all'), serve(outputs)])
  const [inSmall, inHuge, inShort, inLong] = await sideBySide(
    ROUNDS,
    await opener(servers[0], RARE_PHRASE),
    await opener(servers[1], RARE_PHRASE),
    await opener(servers[2], 'small needle'),
    await opener(servers[2], 'large needle'),
  )
  await Promise.all(servers.map((server) => server.stop()))
  rmSync(outputs.path, { recursive: true })
  for (const [work, large, little, label] of [
    ['Opening a hit in a 1 GiB session', inHuge, inSmall, '1 MiB'],
    ['Opening a hit in a 50 MiB output', inLong, inShort, '100 KB'],
  ] as const)
    row(
      work,
      `${ms(large)}; **${times(large / little)}** the ${ms(little)} in ${label}`,
      'about as long',
      large <= 1.5 * little,
    )
}
