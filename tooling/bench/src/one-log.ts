import assert from 'node:assert/strict'
import { appendFileSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import {
  createSessionEvidenceSource,
  MAX_READ_BYTES,
  type Preparable,
  type SessionEvidenceSource,
} from '@verbatim/session-evidence'
import { type BenchHome, RARE_PHRASE } from './homes.js'
import { ms, ratioRow, row, run, sideBySide, times, verbatim } from './measure.js'
import { dropIndex } from './stores.js'

function freshSource({ first, home }: BenchHome): SessionEvidenceSource & Preparable {
  const indexDir = join(home.path, 'library-index')
  rmSync(indexDir, { recursive: true, force: true })
  return createSessionEvidenceSource({
    scope: { tenantId: 't', projectId: 'p', sessionId: first.sessionId },
    logPath: first.path,
    indexDir,
  })
}

/** All that this process has read, by Linux's own count. */
function kernelBytes(): number {
  return Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'utf8'))?.[1])
}

async function findNeedle(source: SessionEvidenceSource): Promise<{ calls: number; most: number }> {
  let most = 0
  for (let calls = 1, cursor: string | undefined; ; calls++) {
    const before = kernelBytes()
    const page = await source.search({ query: RARE_PHRASE, cursor })
    most = Math.max(most, kernelBytes() - before)
    if (page.matches.length > 0) return { calls, most }
    assert.ok(page.nextCursor, 'the needle was not found')
    cursor = page.nextCursor
  }
}

export async function boundedCalls(bench: BenchHome): Promise<void> {
  const source = freshSource(bench)
  const [cold, indexed] = [await findNeedle(source), await findNeedle(source)]
  row(
    'Needle at the end of a 100 MiB log',
    `**${cold.calls}** calls cold, **${indexed.calls}** indexed`,
    '15 and 1',
    cold.calls <= 15 && indexed.calls === 1,
  )
  row(
    "Most that one call read, by the kernel's count",
    `${cold.most} bytes cold, ${indexed.most} indexed`,
    `${MAX_READ_BYTES}`,
    cold.most <= MAX_READ_BYTES,
  )
  const lines = readFileSync(bench.first.path, 'utf8').trimEnd().split('\n')
  const parseAll = (): void => {
    for (const line of lines) JSON.parse(line)
  }
  const [indexing, parsing] = await sideBySide(5, () => freshSource(bench).prepare(), parseAll)
  row(
    'Indexing that log on one thread',
    `${ms(indexing)}; **${times(parsing / indexing)}** the speed of \`JSON.parse\` (${ms(parsing)})`,
    '0.25x',
    parsing / indexing >= 0.25,
  )
}

export async function hugeLog(bench: BenchHome, label: string, target?: number): Promise<void> {
  const { path } = bench.first
  const source = freshSource(bench)
  await source.prepare()
  const search = async (): Promise<void> => {
    const { matches, nextCursor } = await source.search({ query: RARE_PHRASE })
    assert.deepEqual([matches.length, nextCursor], [1, null])
  }
  const [own, other] = await sideBySide(21, search, () =>
    assert.equal(run(bench, 'rg', ['-cF', RARE_PHRASE, path]), '1\n'),
  )
  ratioRow(`Rare phrase in an indexed 1 GiB log ${label}, one library call`, own, other, target)
}

export async function afterAppend(bench: BenchHome): Promise<void> {
  const { path } = bench.first
  dropIndex(bench)
  verbatim(bench, 'index', '--all')
  const { size } = statSync(path)
  const record = `${JSON.stringify({ type: 'user', message: { role: 'user', content: 'More to come. '.repeat(730) } })}\n`
  const command = (): void => assert.ok(verbatim(bench, 'search', '--all', RARE_PHRASE))
  try {
    const [, after, without] = await sideBySide(11, () => appendFileSync(path, record), command, command)
    row(
      'Command after a 10 KiB append to that log',
      `${ms(after)}; **${times(after / without)}** the ${ms(without)} with no append`,
      '2x at most',
      after / without <= 2,
    )
  } finally {
    truncateSync(path, size)
  }
}
