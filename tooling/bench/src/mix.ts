import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp, serve } from '@verbatim/sample-logs'
import { createTextEvidence, FolderWatch, folderLogs } from '@verbatim/text-evidence'
import type { BenchHome } from './homes.js'
import { ms, ripgrep, row, sideBySide, times, verbatim } from './measure.js'
import { HARD_QUERIES, type MixQuery, queryMix } from './queries.js'

const MIX_SIZE = 40
const ROUNDS = 3
const LIMIT = 20
const WORST_TARGET = 0.4

interface Interface {
  readonly name: string
  readonly target?: number
  /** Asks for the newest hits, and says whether there were any. */
  search(query: MixQuery): boolean | Promise<boolean>
}

interface Timing {
  readonly query: MixQuery
  readonly ripgrepTime: number
  /** One for each interface. */
  readonly ownTimes: readonly number[]
}

export interface MixOptions {
  readonly seed: number
  /** A file of patterns, one a line, in place of the seeded mix. */
  readonly patternFile?: string
  readonly showsEach?: boolean
}

/** Times each query through each interface, beside `rg -c` on the same files. */
export async function mix(bench: BenchHome, { seed, patternFile, showsEach }: MixOptions): Promise<void> {
  verbatim(bench, 'index', '--all')
  const [server, client] = await Promise.all([serve(bench.home, '--all'), connectMcp(bench.home, '--all')])
  const evidence = createTextEvidence({
    logs: folderLogs(bench.folders, { watch: new FolderWatch() }),
    indexDir: join(bench.home.path, 'library-index'),
    maxReadBytes: Infinity,
  })
  await evidence.prepare()
  const interfaces: Interface[] = [
    {
      name: 'command',
      target: 2,
      search: ({ pattern, ignoreCase }) =>
        verbatim(bench, 'search', '--all', '--regex', ...(ignoreCase ? ['-i'] : []), '-e', pattern) !== '',
    },
    {
      name: 'MCP',
      target: 6,
      async search({ pattern, ignoreCase }) {
        const input = { query: pattern, regex: true, case_sensitive: !ignoreCase, limit: LIMIT }
        const { structuredContent } = await client.callTool({ name: 'search_evidence', arguments: input })
        return (structuredContent as { matches: unknown[] }).matches.length > 0
      },
    },
    {
      name: 'HTTP',
      async search({ pattern, ignoreCase }) {
        const fields = {
          query: pattern,
          regex: 'true',
          caseSensitive: String(!ignoreCase),
          limit: String(LIMIT),
        }
        const { status, body } = await server.call(`/api/search?${new URLSearchParams(fields)}`)
        assert.equal(status, 200, JSON.stringify(body))
        return (body.matches as unknown[]).length > 0
      },
    },
    {
      name: 'library, on one thread',
      async search({ pattern, ignoreCase }) {
        const request = { query: pattern, regex: true, caseSensitive: !ignoreCase, limit: LIMIT }
        return (await evidence.search(request)).matches.length > 0
      },
    },
  ]
  try {
    const queries = patternFile === undefined ? queryMix(seed, MIX_SIZE) : queriesIn(patternFile)
    const usual = await timingsOf(bench, queries, interfaces, showsEach)
    const hard = await timingsOf(bench, HARD_QUERIES, interfaces, true)
    for (const [at, each] of interfaces.entries()) report(each, at, usual, hard)
  } finally {
    await Promise.all([server.stop(), client.close()])
  }
}

function queriesIn(file: string): MixQuery[] {
  const patterns = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/).filter(Boolean)
  return patterns.map((pattern) => ({ pattern, ignoreCase: false }))
}

async function timingsOf(
  bench: BenchHome,
  queries: readonly MixQuery[],
  interfaces: readonly Interface[],
  showsEach = false,
): Promise<Timing[]> {
  const timings: Timing[] = []
  for (const query of queries) {
    const answers = new Set<boolean>()
    const [ripgrepTime, ...ownTimes] = await sideBySide(
      ROUNDS,
      () => ripgrep(bench, '-c', query.ignoreCase ? '-i' : '-s', '-e', query.pattern),
      ...interfaces.map((each) => async () => answers.add(await each.search(query))),
    )
    // ripgrep also matches reasoning, and across the JSON's escaped line breaks, so its answer may rightly differ.
    assert.equal(answers.size, 1, `The interfaces disagree on ${query.pattern}`)
    timings.push({ query, ripgrepTime, ownTimes })
    const hits = answers.has(true) ? 'hits' : 'no hit'
    if (showsEach) row(labelOf(query), `${ownTimes.map(ms).join(', ')}; ripgrep ${ms(ripgrepTime)}; ${hits}`)
  }
  return timings
}

function report({ name, target }: Interface, at: number, usual: Timing[], hard: Timing[]): void {
  const timeOf = ({ ownTimes }: Timing): number => ownTimes[at] as number
  const ratioOf = (timing: Timing): number => timing.ripgrepTime / timeOf(timing)
  const mean = geometricMean(usual.map(ratioOf))
  const ripgrepMean = geometricMean(usual.map(({ ripgrepTime }) => ripgrepTime))
  row(
    `The mix of ${usual.length}, ${name}`,
    `${ms(geometricMean(usual.map(timeOf)))}; ripgrep ${ms(ripgrepMean)}; **${times(mean)}**`,
    target ? `${target}x` : '',
    target ? mean >= target : undefined,
  )
  const worst = [...usual, ...hard].toSorted((a, b) => ratioOf(a) - ratioOf(b))[0] as Timing
  row(
    `The worst query, ${name}`,
    `${ms(timeOf(worst))}; **${times(ratioOf(worst))}** for ${labelOf(worst.query)}`,
    `${WORST_TARGET}x`,
    ratioOf(worst) >= WORST_TARGET,
  )
}

function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length)
}

function labelOf({ pattern, ignoreCase }: MixQuery): string {
  return `\`${ignoreCase ? '-i ' : ''}${pattern.replaceAll('|', '\\|')}\``
}
