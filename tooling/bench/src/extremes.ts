import assert from 'node:assert/strict'
import { appendFileSync, rmSync } from 'node:fs'
import { COMMAND, filesUnder, turn } from '@verbatim/sample-logs'
import { type BenchHome, MiB, RARE_PHRASE } from './homes.js'
import { ms, row, run, sideBySide } from './measure.js'
import { dropIndex } from './stores.js'

/** Searches to the end with a small heap, from no index, and checks the answer. */
async function underSmallHeap(
  bench: BenchHome,
  work: string,
  path: string,
  unavailable: number,
): Promise<void> {
  dropIndex(bench)
  const [time] = await sideBySide(1, () => {
    const output = run(bench, process.execPath, [
      '--max-old-space-size=256',
      COMMAND,
      'search',
      RARE_PHRASE,
      '--json',
      '--log',
      path,
    ])
    const summary = JSON.parse(output.trimEnd().split('\n').at(-1) as string)
    assert.deepEqual([summary.matches, summary.unavailable.length], [1, unavailable], work)
  })
  row(`${work}, heap capped at 256 MiB`, `searched to the end in ${ms(time)}`)
}

export async function extremes(bench: BenchHome): Promise<void> {
  await underSmallHeap(bench, 'A 5 GiB log', bench.first.path, 0)
  const filler = 'a line of ordinary build output → done\n'
  const cases = {
    'A log with a 2 GiB line': () => {
      const log = bench.home.add('pi', turn())
      for (let piece = 0; piece < 128; piece++) appendFileSync(log.path, Buffer.alloc(16 * MiB, 'x'))
      appendFileSync(log.path, '\n')
      return log.append(turn(RARE_PHRASE))
    },
    'A record of 63 MiB': () => bench.home.add('pi', turn(filler.repeat((63 * MiB) / 42) + RARE_PHRASE)),
    'A side file of 1 GiB': () => {
      const log = bench.home.add('claude-code', turn({ output: filler, cut: 'side-file' }))
      const [side = ''] = filesUnder(log.path.replace('.jsonl', ''))
      for (let piece = 0; piece < 64; piece++) appendFileSync(side, Buffer.alloc(16 * MiB, filler))
      appendFileSync(side, RARE_PHRASE)
      return log
    },
  }
  for (const [work, make] of Object.entries(cases)) {
    const { path } = make()
    const remove = (): void => {
      for (const each of [path, path.replace('.jsonl', '')]) rmSync(each, { recursive: true, force: true })
    }
    await underSmallHeap(bench, work, path, work.includes('line') ? 1 : 0).finally(remove)
  }
}
