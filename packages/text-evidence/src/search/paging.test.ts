import { readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { AGENTS, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createTextEvidence, folderLogs, memoryStore } from '../index.js'
import { MadeUpLog, START } from '../test-support/made-up-logs.js'
import { allPages, excerptsOf } from '../test-support/paging.js'
import { ReadCount } from '../test-support/read-count.js'

const MiB = 2 ** 20
const HOUR = 3_600_000
const numbered = (count, name = 'needle') => Array.from({ length: count }, (_, at) => `${name} ${at}`)
/** Each output lies in a block of its own. */
const spreadOut = (outputs) => turn(...outputs.flatMap((output) => [output, { noise: 70_000 }]))

/** `restart` gives an evidence that has only the index folder in common with the others. */
function newSet() {
  const folder = scratchFolder()
  const indexDir = scratchFolder()
  const count = new ReadCount()
  const restart = (options) =>
    createTextEvidence({ logs: count.ofSet(folderLogs(folder)), indexDir, ...options })
  return { folder, count, restart }
}

test('hits of logs that overlap in time come interleaved, newest first', async () => {
  const { folder, restart } = newSet()
  for (const [at, name] of ['a', 'b'].entries())
    writeSample('pi', turn(...numbered(2, `needle ${name}`)), { folder, startAt: START + 500 * at })
  const pages = await allPages(() => restart(), { query: 'needle', limit: 3 })
  expect(excerptsOf(...pages)).toEqual(['needle b 1', 'needle a 1', 'needle b 0', 'needle a 0'])
  expect(pages.map(({ stoppedBy }) => stoppedBy)).toEqual(['limit', undefined])
})

test.each(['in one process', 'across restarts'])(
  'a deep page reads no more than an early one, %s',
  async (how) => {
    const { folder, count, restart } = newSet()
    writeSample('pi', spreadOut(numbered(200)), { folder })
    const evidence = restart()
    await evidence.prepare()
    const bytesByPage = []
    const pages = await allPages(
      () => {
        bytesByPage.push(count.bytes)
        count.bytes = 0
        return how === 'in one process' ? evidence : restart()
      },
      { query: 'needle', limit: 20 },
    )
    expect(excerptsOf(...pages)).toEqual(numbered(200).reverse())
    expect(Math.max(...bytesByPage.slice(3))).toBeLessThan(1.1 * bytesByPage[2])
  },
)

test('a page does not open the logs that are older than its hits, nor those that the index rules out', async () => {
  const folder = scratchFolder()
  const outputs = ['needle', 'needle', 'hay', 'needle', 'hay']
  const paths = outputs.map(
    (output, at) => writeSample('pi', turn(output), { folder, startAt: at * HOUR }).path,
  )
  const logs = folderLogs(folder)
  const opened = new Set()
  function open(file) {
    opened.add(file.name)
    return logs.open(file)
  }
  const evidence = createTextEvidence({ logs: { ...logs, open } })
  await evidence.prepare()
  opened.clear()
  await evidence.search({ query: 'needle', limit: 1 })
  expect([...opened]).toEqual([paths[3], paths[1]])
})

test('a search with no time at all ends after finitely many calls, with every hit', async () => {
  const { folder, restart } = newSet()
  for (const agent of AGENTS) writeSample(agent, spreadOut(numbered(3, `needle ${agent}`)), { folder })
  const pages = await allPages(() => restart(), { query: 'needle', timeLimitMs: 0 })
  expect(pages.flatMap(({ matches }) => matches)).toHaveLength(12)
  expect(new Set(pages.map(({ stoppedBy }) => stoppedBy))).toEqual(new Set(['time', undefined]))
})

test.each([{ timeLimitMs: 0 }, { maxReadBytes: MiB }])(
  'a search that loses its index after each page fails, and does not page for ever: %o',
  async (limits) => {
    const { folder, restart } = newSet()
    writeSample('pi', spreadOut(numbered(30)), { folder })
    const paging = allPages(() => restart({ indexDir: undefined }), { query: 'needle', ...limits })
    await expect(paging).rejects.toMatchObject({ code: 'index_lost' })
  },
)

test('a new process gets past a record that takes most of its budget', async () => {
  const { folder, restart } = newSet()
  writeSample('pi', turn(...numbered(4).map((output) => `${output}\n${'hay '.repeat(130_000)}`)), { folder })
  await restart().prepare()
  const pages = await allPages(() => restart(), { query: 'needle', maxReadBytes: MiB })
  expect(excerptsOf(...pages).map((excerpt) => excerpt.slice(0, 8))).toEqual(numbered(4).reverse())
})

test('with more logs under way than a cursor has room for, one process finishes, and new ones fail in the end', async () => {
  const { folder, restart } = newSet()
  const steps = turn('needle', { noise: 5000 })
  for (let at = 0; at < 600; at++) writeSample('pi', steps, { folder, startAt: START + at })
  const options = { indexDir: undefined, indexStore: memoryStore() }
  const evidence = restart(options)
  await evidence.prepare()
  const request = { query: 'needle', limit: 1000, maxReadBytes: MiB }
  expect(excerptsOf(...(await allPages(() => evidence, request)))).toHaveLength(600)
  await expect(allPages(() => restart(options), request)).rejects.toMatchObject({ code: 'budget_too_small' })
})

test('a short cursor stays short however many logs are under way', async () => {
  const { folder, restart } = newSet()
  for (let at = 0; at < 30; at++) writeSample('pi', turn(...numbered(3, `needle ${at}`)), { folder })
  const pages = await allPages(() => restart(), { query: 'needle', limit: 7, shortCursors: true })
  expect(new Set(excerptsOf(...pages)).size).toBe(excerptsOf(...pages).length)
  expect(excerptsOf(...pages)).toHaveLength(90)
  expect(Math.max(...pages.map(({ nextCursor }) => nextCursor?.length ?? 0))).toBeLessThan(250)
})

test('a cursor can be used twice, and gives the same page', async () => {
  const { folder, restart } = newSet()
  writeSample('codex', turn(...numbered(6)), { folder })
  const evidence = restart()
  const { nextCursor: cursor } = await evidence.search({ query: 'needle', limit: 2 })
  const secondPage = async () => (await evidence.search({ query: 'needle', limit: 2, cursor })).matches
  expect(await secondPage()).toEqual(await secondPage())
})

test('a log with no times that grows before its turn has come loses no hit', async () => {
  const { folder, restart } = newSet()
  const undated = new MadeUpLog('claude-code', folder, { isUndated: true }).append(turn('needle, undated'))
  undated.setFileTime(START - HOUR)
  writeSample('pi', turn(...numbered(3)), { folder })
  const pages = await allPages(
    (pagesSoFar) => {
      if (pagesSoFar === 1) undated.append(turn('hay'))
      return restart()
    },
    { query: 'needle', limit: 1, shortCursors: true },
  )
  expect(excerptsOf(...pages).sort()).toEqual([...numbered(3), 'needle, undated'])
})

test('if logs with no times change too much between two pages to be told apart, the page says so', async () => {
  const { folder, restart } = newSet()
  const logs = numbered(12).map((text, seed) => {
    const log = new MadeUpLog('pi', folder, { seed, isUndated: true })
    log.append(turn(text))
    utimesSync(log.path, 1000 + seed, 1000 + seed)
    return log
  })
  const { nextCursor: cursor } = await restart().search({ query: 'needle', limit: 1 })
  for (const log of logs) log.append(turn('more'))
  expect(await restart().search({ query: 'needle', cursor })).toMatchObject({
    incomplete: true,
    unavailable: [expect.stringMatching(/too many logs have changed/)],
  })
})

test('a log that grows while hits of its last moment are being given loses none', async () => {
  const { folder, restart } = newSet()
  const logs = ['a', 'b', 'c'].map((name) =>
    new MadeUpLog('pi', folder, { tick: () => 0 }).append(turn(...numbered(2, `needle ${name}`))),
  )
  const pages = await allPages(
    (pagesSoFar) => {
      for (const log of pagesSoFar === 1 ? logs : []) {
        log.time += HOUR
        log.append(turn('needle, too late'))
      }
      return restart()
    },
    { query: 'needle', limit: 1 },
  )
  expect(excerptsOf(...pages).sort()).toEqual(
    ['a', 'b', 'c'].flatMap((name) => numbered(2, `needle ${name}`)),
  )
})

test('a log that is rewritten between two pages is named as a problem, and the last page is incomplete', async () => {
  const { folder, restart } = newSet()
  const { path } = writeSample('pi', turn(...numbered(3)), { folder, startAt: START + HOUR })
  writeSample('pi', turn(...numbered(3, 'older needle')), { folder })
  const pages = await allPages(
    (pagesSoFar) => {
      if (pagesSoFar === 1) writeFileSync(path, readFileSync(path, 'utf8').replace('needle 0', 'hay'))
      return restart()
    },
    { query: 'needle', limit: 1 },
  )
  expect(pages[1].unavailable).toEqual([expect.stringContaining('rewritten')])
  expect(pages.at(-1)).toMatchObject({ incomplete: true, problems: [] })
})

test.each(['claude-code', 'codex', 'pi'])(
  'history that a %s fork has copied is shown once, across restarts',
  async (agent) => {
    const { folder, restart } = newSet()
    const outputs = numbered(4).flatMap((output) => [output, ...Array(100).fill({ noise: 64 })])
    const parent = new MadeUpLog(agent, folder).append(turn(...outputs))
    new MadeUpLog(agent, folder, { startAt: START + HOUR }).copyHistoryOf(parent).append(turn('needle 4'))
    const pages = await allPages(() => restart(), { query: 'needle', limit: 1, timeLimitMs: 0 })
    expect(excerptsOf(...pages).map((excerpt) => excerpt.slice(-8))).toEqual(numbered(5).reverse())
  },
)

test('copied history is shown in the original, unless the fork is a session that comes first', async () => {
  const { folder, restart } = newSet()
  const parent = new MadeUpLog('pi', folder).append([{ prompt: 'Go on.' }, { answer: 'needle' }])
  const fork = new MadeUpLog('pi', folder, { startAt: START + HOUR })
    .copyHistoryOf(parent)
    .append(turn('hay'))
  const sessionsOf = async (request) =>
    (await restart().search({ query: 'needle', ...request })).matches.map(({ sessionId }) => sessionId)
  expect(await sessionsOf({})).toEqual([parent.sessionId])
  expect(await sessionsOf({ firstSessions: [fork.sessionId] })).toEqual([fork.sessionId])
})

test('a cursor is refused for another query, filter, set or key', async () => {
  const { folder, restart } = newSet()
  const { sessionId } = writeSample('pi', turn(...numbered(3)), { folder })
  const evidence = restart({ tokenKey: 'one key' })
  const { nextCursor: cursor } = await evidence.search({ query: 'needle', limit: 1 })
  const misuses = [
    () => evidence.search({ query: 'needles', cursor }),
    () => evidence.search({ query: 'needle', reveal: true, cursor }),
    () => evidence.search({ query: 'needle', session: sessionId, cursor }),
    () => evidence.search({ query: 'needle', cursor: cursor.slice(0, -2) }),
    () => restart({ tokenKey: 'another key' }).search({ query: 'needle', cursor }),
    () => restart().search({ query: 'needle', cursor }),
    () =>
      restart({ tokenKey: 'one key', logs: folderLogs(scratchFolder()) }).search({ query: 'needle', cursor }),
  ]
  for (const misuse of misuses) await expect(misuse()).rejects.toMatchObject({ code: 'invalid_cursor' })
  const otherLimits = { cursor, limit: 9, maxReadBytes: MiB, session: undefined, query: 'needle' }
  expect(excerptsOf(await restart({ tokenKey: 'one key' }).search(otherLimits))).toEqual([
    'needle 1',
    'needle 0',
  ])
})
