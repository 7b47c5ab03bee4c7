import { EventEmitter, once } from 'node:events'
import { statSync } from 'node:fs'
import { scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createLogIndex, createTextEvidence, folderLogs, logFileOf, runTask } from '../index.js'
import { allPages, excerptsOf } from '../test-support/paging.js'
import { ReadCount } from '../test-support/read-count.js'

const MiB = 2 ** 20
const NEEDLES = Array.from({ length: 7 }, (_, at) => `needle ${at}`)
// Threads are started only if there is much to index.
const folder = scratchFolder()
for (const needle of NEEDLES)
  writeSample('pi', turn(...Array(5).fill({ noise: 800_000 }), needle), { folder })

/** Tasks and their results are copied, as they would be on their way to and from a thread. */
function withExecutor(beforeTask = async () => {}) {
  const indexDir = scratchFolder()
  const logs = folderLogs(folder)
  const count = new ReadCount()
  async function run(task, onIndexed) {
    await beforeTask(task)
    return structuredClone(await runTask(structuredClone(task), { logs, indexDir, onIndexed }))
  }
  const index = createLogIndex({ indexDir, executor: { threads: 2, run, stop: async () => {} } })
  const evidence = createTextEvidence({ logs: count.ofSet(logs), index })
  return { evidence, index, count, restart: () => createTextEvidence({ logs, indexDir }) }
}

test("an executor does the indexing, so the call's own thread reads little, and its work is saved", async () => {
  const { evidence, index, count, restart } = withExecutor()
  await evidence.prepare()
  expect(excerptsOf(await evidence.search({ query: 'needle' })).sort()).toEqual(NEEDLES)
  expect(count.bytes).toBeLessThan(3 * MiB)
  await index.stop()
  expect(await restart().status()).toMatchObject({ indexedLogs: 7 })
})

/** Leaves one thread at work on a log, so that the threads' finished work is not saved. `others` is an evidence of three more. */
async function withOneTaskHeld(moreFiles = []) {
  const gate = new EventEmitter()
  let heldBack = null
  const { evidence, index, restart } = withExecutor(async ({ work }) => {
    if (heldBack || work.kind !== 'index') return
    heldBack = work.files.map(({ name }) => name)
    await once(gate, 'open')
  })
  // A search for everything has nothing to sift, and so has the logs indexed first.
  while (!heldBack) await evidence.search({ timeLimitMs: 0 })
  const all = folderLogs(folder)
  const files = [
    ...(await all.list()).files.filter(({ name }) => !heldBack.includes(name)).slice(-3),
    ...moreFiles,
  ]
  async function finish() {
    gate.emit('open')
    await index.stop()
  }
  const others = createTextEvidence({ logs: { ...all, list: () => ({ files }) }, index })
  return { others, logCount: files.length, restart, finish }
}

test('what prepare counts as indexed is stored, although the threads are still at work on other logs', async () => {
  const { others, logCount, restart, finish } = await withOneTaskHeld()
  expect(await others.prepare()).toMatchObject({ indexedLogs: logCount })
  expect((await restart().status()).indexedLogs).toBeGreaterThanOrEqual(logCount)
  await finish()
})

test("a search that saves changes of its own does not spoil the threads' work", async () => {
  // The search indexes this log by itself, and its save then merges the threads' small segments.
  const small = writeSample('pi', turn('hay'), { folder: scratchFolder() })
  const { others, restart, finish } = await withOneTaskHeld([logFileOf(small.path, statSync(small.path))])
  await others.search({ query: 'needle' })
  await finish()
  const { matches, scannedBytes } = await restart().search({ query: 'needle' })
  expect(matches).toHaveLength(7)
  expect(scannedBytes).toBeLessThan(MiB)
})

test('a call does by itself what an executor fails at', async () => {
  const { evidence, index } = withExecutor(() => Promise.reject(new Error('no thread')))
  expect(excerptsOf(await evidence.search({ query: 'needle' })).sort()).toEqual(NEEDLES)
  await index.stop()
})

test('a search gives cursors for as long as the executor is busy, and then every hit', async () => {
  const gate = new EventEmitter()
  const released = once(gate, 'open')
  const { evidence, index } = withExecutor(() => released)
  const pages = await allPages(
    (pagesSoFar) => {
      if (pagesSoFar === 15) gate.emit('open')
      return evidence
    },
    { query: 'needle', timeLimitMs: 5, maxReadBytes: 16 * MiB },
  )
  expect(excerptsOf(...pages.slice(0, 15))).toEqual([])
  expect(excerptsOf(...pages).sort()).toEqual(NEEDLES)
  await index.stop()
})
