import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { SampleHome, serve, turn } from '@verbatim/sample-logs'
import { describe, expect, onTestFinished, test } from 'vitest'

const FILLER = 'some words '.repeat(3000)
/** It matches nothing, and the index cannot help it. */
const SLOW_SEARCH = `/api/search?regex=true&query=${encodeURIComponent('\\w\\s\\w+\\d')}`

/** A server over one indexed log. `bytesRead` counts what it has read since it started to listen. */
async function serving(outputs) {
  const home = new SampleHome()
  const log = home.add('pi', turn(...outputs), { keepsTruth: false })
  await home.run('index')
  const server = await serve(home)
  onTestFinished(() => server.stop())
  const readSoFar = () => Number(/rchar: (\d+)/.exec(readFileSync(`/proc/${server.child.pid}/io`, 'utf8'))[1])
  const atStart = readSoFar()
  return { server, log, bytesRead: () => readSoFar() - atStart }
}

async function untilSearching(bytesRead) {
  while (bytesRead() < 2_000_000) await new Promise(setImmediate)
}

describe.runIf(process.platform === 'linux')('over a large log', () => {
  test('a deep page goes on from its cursor, and does not read the pages before it again', async () => {
    const lines = Array.from({ length: 600 }, (_, n) => `needle ${n}`)
    const { server, log, bytesRead } = await serving(lines.map((line) => `${FILLER}\n${line}`))
    const found = []
    for (let cursor = ''; cursor !== undefined;) {
      const { body } = await server.call(`/api/search?query=needle&limit=20&cursor=${cursor}`)
      found.push(...body.matches.map(({ excerpt }) => excerpt.split('\n').at(-1)))
      expect(body.more).toBe(body.cursor !== undefined)
      cursor = body.cursor
    }
    expect(found).toEqual(lines.toReversed())
    // To start each of the 30 pages from the first match would read the log 15 times.
    expect(bytesRead()).toBeLessThan(4 * log.bytes)
  })

  test('quick requests are answered while a slow search goes on', async () => {
    const { server, bytesRead } = await serving([...Array(2000).fill(FILLER), 'the needle'])
    const leaving = new AbortController()
    const slow = server.call(SLOW_SEARCH, { signal: leaving.signal }).catch((error) => error.name)
    await untilSearching(bytesRead)
    const [list, search] = await Promise.all([
      server.call('/api/sessions'),
      server.call('/api/search?query=needle'),
    ])
    leaving.abort()
    expect([list.body.sessions.length, search.body.matches.length, await slow]).toEqual([1, 1, 'AbortError'])
  })

  test('a search stops reading when its client leaves', async () => {
    const { server, log, bytesRead } = await serving(Array(2000).fill(FILLER))
    const leaving = new AbortController()
    const slow = server.call(SLOW_SEARCH, { signal: leaving.signal }).catch((error) => error.name)
    await untilSearching(bytesRead)
    leaving.abort()
    expect([await slow, (await server.call('/api/sessions')).status]).toEqual(['AbortError', 200])
    for (let before = 0; before !== bytesRead(); await sleep(500)) before = bytesRead()
    expect(bytesRead()).toBeLessThan(log.bytes / 2)
  })
})
