import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { AGENTS, connectMcp, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const LOGS = 48
/** Every line holds the pattern's literals and no hit, so the search is long enough to be shared with threads. */
const HAY = 'ticket QZ-12 was moved, and then the ticket was closed\n'.repeat(1000)
const PATTERN = 'QZ-\\d{4}|closed.*ticket'

/** Over 24 MiB. Every sixteenth log has a hit, and one of those is in a side file, behind a colour code. */
function largeHome() {
  const home = new SampleHome()
  for (let at = 0; at < LOGS; at++) {
    const hit = at === 16 ? { output: `${HAY}QZ-\x1b[1m${1000 + at}`, cut: 'side-file' } : `QZ-${1000 + at}`
    const steps = turn(...Array(10).fill(HAY), at % 16 === 0 ? hit : 'nothing')
    home.add(at === 16 ? 'claude-code' : AGENTS[at % AGENTS.length], steps, {
      startAt: Date.UTC(2026, 0, 1 + at),
    })
  }
  return home
}

const numbersIn = (text) => text.match(/10\d\d(?=\s*$)/gm)

test('a store with no index is answered at once, is indexed bit by bit, and gives the same hits throughout', async () => {
  const home = largeHome()
  const indexedLogs = async () => (await home.json('index', 'status'))[0].indexedLogs
  const absent = await home.run('search', 'nowhere')
  expect(absent.status).toBe(1)
  expect(absent.stderr).toMatch(/MiB of logs had no index\. .*verbatim index --all/)
  for (let searches = 0; searches < 20 && (await indexedLogs()) === 0; searches++)
    await home.run('search', 'nowhere')
  expect(await indexedLogs()).toBeGreaterThan(0)

  rmSync(join(home.env.VERBATIM_HOME, 'index'), { recursive: true })
  const cold = await home.run('search', '--regex', PATTERN)
  expect(numbersIn(cold.stdout)).toEqual(['1032', '1016', '1000'])
  await home.run('index')
  const warm = await home.run('search', '--regex', PATTERN)
  expect(warm).toMatchObject({ stdout: cold.stdout, stderr: '' })
})

test('a search that has started threads ends quietly when its reader goes', async () => {
  // A search for everything has the logs indexed on threads first.
  const search = largeHome().start('search', '--limit', '0', '--json', '')
  await once(search.stdout, 'data')
  search.stdout.destroy()
  const [stderr, [status]] = await Promise.all([text(search.stderr), once(search, 'close')])
  expect(stderr).not.toContain('EPIPE')
  expect(status).toBe(0)
})

test('a server with no index pages through every hit', async () => {
  const client = await connectMcp(largeHome())
  const excerpts = []
  let cursor = ''
  do {
    const input = { query: PATTERN, regex: true, limit: 1, cursor }
    const { structuredContent: page } = await client.callTool({ name: 'search_evidence', arguments: input })
    expect(page.unavailable).toEqual([])
    excerpts.push(...page.matches.map(({ excerpt }) => excerpt))
    cursor = page.cursor
  } while (cursor)
  await client.close()
  expect(numbersIn(excerpts.join('\n'))).toEqual(['1032', '1016', '1000'])
})

test('a line that is in every session ends the page early, and the rest is there on request', async () => {
  const home = new SampleHome()
  for (let at = 0; at < 30; at++) home.add('pi', turn('same banner'))
  const few = await home.run('search', 'banner', '--limit', '2')
  expect(few.stdout).toContain('×11')
  expect(few.stderr).toContain('There are more.')
  expect((await home.run('search', 'banner', '--limit', '0')).stdout).toContain('×30')
})

test('small logs take less index than their own size, and are still told apart by it', async () => {
  const home = new SampleHome()
  const logs = Array.from({ length: 40 }, (_, at) =>
    home.add('pi', turn(`${'plain words '.repeat(200)}needle-${at}.`)),
  )
  const [{ indexBytes, logBytes }] = await home.json('index')
  expect(indexBytes).toBeLessThan(logBytes / 2)
  logs[7].append(turn(`${HAY}${HAY}needle-7.`))
  expect(await home.matches('needle-7.')).toMatchObject([
    { logPath: logs[7].path },
    { logPath: logs[7].path },
  ])
  expect(await home.matches('needle-8.')).toMatchObject([{ logPath: logs[8].path }])
})
