import assert from 'node:assert/strict'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp } from '@verbatim/sample-logs'
import { type BenchHome, COMMON_WORDS_PHRASE, RARE_WORDS } from './homes.js'
import { ms, peakMemory, ratioRow, ripgrep, row, run, sideBySide, times, verbatim } from './measure.js'

const ROUNDS = 11
const [RARE = ''] = RARE_WORDS

export function dropIndex({ home }: BenchHome): void {
  rmSync(join(home.path, 'verbatim', 'index'), { recursive: true, force: true })
}

/** Times a search against `rg -lF`, having checked that the two name the same logs. */
export async function compare(
  bench: BenchHome,
  work: string,
  args: readonly string[],
  target?: number,
): Promise<void> {
  const rows = verbatim(bench, 'search', '--all', '--json', '--limit', '0', ...args)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const logs = [...new Set(rows.flatMap(({ logPath }) => logPath ?? []))].sort()
  assert.ok(logs.length > 0, `${work}: nothing was found`)
  assert.deepEqual(
    logs,
    ripgrep(bench, '-lF', ...args)
      .trim()
      .split('\n')
      .sort(),
    `${work}: the answers differ`,
  )
  const [own, other] = await sideBySide(
    ROUNDS,
    () => verbatim(bench, 'search', '--all', ...args),
    () => ripgrep(bench, '-lF', ...args),
  )
  ratioRow(work, own, other, target)
}

export async function firstIndex(bench: BenchHome, label: string, hasTargets = false): Promise<void> {
  const [scan] = await sideBySide(3, () => ripgrep(bench, '-lF', RARE))
  dropIndex(bench)
  let peak = 0
  const [time] = await sideBySide(1, () => (peak = peakMemory(bench, 'index', '--all')))
  const { indexBytes } = JSON.parse(verbatim(bench, 'index', 'status', '--all', '--json'))
  const share = (100 * indexBytes) / bench.bytes
  const searching = peakMemory(bench, 'search', '--all', RARE)
  const target = (text: string, isMet: boolean): [string?, boolean?] => (hasTargets ? [text, isMet] : [])
  row(
    `${label}: first index`,
    `${ms(time)}; **${Math.round(time / scan)}** ripgrep scans`,
    ...target('70 at most', time / scan <= 70),
  )
  row(`${label}: index size`, `**${share.toFixed(1)}%** of the logs`, ...target('8%', share <= 8))
  row(
    `${label}: peak memory`,
    `**${peak} MiB** indexing, ${searching} MiB searching`,
    '300 MiB',
    Math.max(peak, searching) <= 300,
  )
}

export async function mainStore(bench: BenchHome): Promise<void> {
  dropIndex(bench)
  const early = bench.home.start('search', '--all', 'function')
  const [firstHits] = await sideBySide(1, () => once(early.stdout, 'data'))
  early.stdout.resume()
  await once(early, 'close')
  row('Common word with no index yet: first hits', ms(firstHits))

  await withoutIndex(bench)
  await firstIndex(bench, 'Main store', true)
  await compare(bench, 'Rare word, whole process', [RARE], 2)
  await compare(bench, 'The same with `-i`', ['-i', RARE.toUpperCase()], 2)
  await compare(
    bench,
    'The same with 16 terms',
    RARE_WORDS.flatMap((word) => ['-e', word]),
    2,
  )
  await compare(bench, 'A phrase of common words', [COMMON_WORDS_PHRASE])
  await throughMcp(bench)
  await againstBareNode(bench, 'Main store')
}

async function throughMcp(bench: BenchHome): Promise<void> {
  const client = await connectMcp(bench.home, '--all')
  for (const [work, flag, isExact] of [
    ['Rare word through a running MCP server', '-s', true],
    ['The same, ignoring case', '-i', false],
  ] as const) {
    async function search(): Promise<void> {
      const { structuredContent } = await client.callTool({
        name: 'search_evidence',
        arguments: { query: RARE, case_sensitive: isExact },
      })
      assert.equal((structuredContent as { matches: unknown[] }).matches.length, 1)
    }
    const [own, other] = await sideBySide(2 * ROUNDS, search, () => ripgrep(bench, '-lF', flag, RARE))
    ratioRow(work, own, other, 10)
  }
  await client.close()
}

export async function againstBareNode(bench: BenchHome, label: string): Promise<void> {
  const { ref } = JSON.parse(verbatim(bench, 'search', '--all', '--json', RARE).split('\n')[0] as string)
  const cases: Record<string, string[]> = {
    'Rare word': ['search', '--all', RARE],
    'First 20 hits of a common word': ['search', '--all', 'function'],
    'First 20 hits of a common 3-letter word': ['search', '--all', 'var'],
    'First 20 hits of a regex with no literal': ['search', '--all', '--regex', '\\d{3} \\w{2}\\b'],
    '`sessions --all`': ['sessions', '--all'],
    '`read`': ['read', ref],
  }
  for (const [work, args] of Object.entries(cases)) {
    const [own, bare] = await sideBySide(
      ROUNDS,
      () => assert.ok(verbatim(bench, ...args)),
      () => run(bench, process.execPath, ['-e', '0']),
    )
    row(
      `${label}: ${work}`,
      `${ms(own)}; **${times(own / bare)}** a bare Node's ${ms(bare)}`,
      '2x at most',
      own / bare <= 2,
    )
  }
}

/** A whole command with no index, the indexing that it does afterwards included. */
async function withoutIndex(bench: BenchHome): Promise<void> {
  for (const [work, scope] of [
    ['Rare word with no index yet', ['--all']],
    ['The same in one project, whose sessions must first be told from the others', []],
  ] as const) {
    const [, own, scan] = await sideBySide(
      3,
      () => dropIndex(bench),
      () => verbatim(bench, 'search', ...scope, RARE),
      () => ripgrep(bench, '-cF', RARE),
    )
    row(work, `${ms(own)}; **${(own / scan).toFixed(1)}** ripgrep scans`, '10 at most', own / scan <= 10)
  }
}

/** It takes root, and empties the whole machine's page cache. */
export async function coldCache(bench: BenchHome): Promise<void> {
  verbatim(bench, 'index', '--all')
  const drop = (): void => {
    run(bench, 'sync', [])
    writeFileSync('/proc/sys/vm/drop_caches', '3')
  }
  const [, own, , other] = await sideBySide(
    3,
    drop,
    () => verbatim(bench, 'search', '--all', RARE),
    drop,
    () => ripgrep(bench, '-lF', RARE),
  )
  ratioRow('Rare word, cold page cache', own, other)
}
