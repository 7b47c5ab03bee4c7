import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AGENTS, SampleHome, turn } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'

const indexFiles = (home) => {
  const folder = join(home.env.VERBATIM_HOME, 'index')
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []
}

test('a search sees new logs, appends and side files at once, and the index is private and holds no text', async () => {
  const home = new SampleHome()
  const log = home.add(
    'claude-code',
    [{ prompt: 'unmistakable' }, { output: `${'.'.repeat(500)} hit side`, cut: 'side-file' }],
    { startAt: Date.now() - 60_000 },
  )
  expect((await home.json('search', 'hit')).at(-1)).toMatchObject({
    matches: 1,
    openTurns: 1,
    incomplete: true,
    unavailable: [],
  })
  log.append(turn('hit appended'))
  home.add('pi', turn('hit new'))
  expect(await home.json('index', 'status')).toMatchObject([{ logs: 2, indexedLogs: 0 }])
  expect(await home.matches('hit')).toHaveLength(3)
  const folder = join(dirname(log.path), log.sessionId, 'tool-results')
  const sideFile = join(folder, readdirSync(folder)[0])
  rmSync(sideFile)
  expect((await home.json('search', 'hit')).at(-1)).toMatchObject({ matches: 2, truncatedByAgent: 1 })
  writeFileSync(sideFile, 'restored')
  expect(await home.excerpts('restored')).toEqual(['restored'])
  expect(await home.json('index', 'rebuild')).toMatchObject([{ logs: 2, indexedLogs: 2 }])
  for (const path of indexFiles(home))
    expect([statSync(path).mode & 0o777, readFileSync(path).includes('unmistakable')]).toEqual([0o600, false])
})

describe('with enough logs for the indexing threads', () => {
  const home = new SampleHome()
  const expected = []
  for (let n = 0; n < 40; n++) {
    const filler = Array.from({ length: 20 }, () => ({ noise: 50_000 }))
    home.add(AGENTS[n % 4], turn(...filler, { say: `needle ${n}` }, ...filler), { startAt: 1e12 + n * 1e6 })
    expected.unshift(`needle ${n}`)
  }
  const search = () => home.excerpts('needle', '--limit', '0')
  const dropIndex = () => rmSync(join(home.env.VERBATIM_HOME, 'index'), { recursive: true, force: true })

  test('commands that run at once, one of them killed, all answer rightly', async () => {
    const victim = home.start('index')
    const ended = once(victim, 'close')
    const others = [search(), search(), search()]
    while (indexFiles(home).length === 0) await sleep(5)
    victim.kill('SIGKILL')
    await ended
    expect(await Promise.all(others)).toEqual([expected, expected, expected])
    expect(await search()).toEqual(expected)
  })

  test.each([
    ['zeroed', (path) => writeFileSync(path, Buffer.alloc(statSync(path).size))],
    ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 2000))],
    ['deleted', (path) => rmSync(path)],
  ])('segments that are %s are made again', async (_how, damage) => {
    await home.run('index')
    for (const path of indexFiles(home).filter((name) => name.endsWith('.segment'))) damage(path)
    expect(await search()).toEqual(expected)
  })

  test('a cache that cannot be written still gives right answers, and index says why it cannot work', async () => {
    dropIndex()
    home.write('verbatim/index', 'a file where the folder should be')
    expect(await search()).toEqual(expected)
    expect(await home.run('index')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/cannot be written/),
    })
  })
})
