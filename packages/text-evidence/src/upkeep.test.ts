import { appendFileSync, cpSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesHolding, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createLogIndex, createTextEvidence, folderLogs } from './index.js'
import { hashOf } from './test-support/folders.js'
import { allPages, excerptsOf } from './test-support/paging.js'

function twoSessions(output = 'first needle') {
  const folder = scratchFolder()
  const indexDir = scratchFolder()
  const first = writeSample('pi', turn(output), { folder })
  writeSample('native', turn('second needle'), { folder })
  return { folder, indexDir, first, evidence: createTextEvidence({ logs: folderLogs(folder), indexDir }) }
}

test('prepare indexes every log and reports its progress, and status sees a log that has grown since', async () => {
  const { first, evidence } = twoSessions()
  const progress = []
  expect(await evidence.status()).toMatchObject({ logs: 2, indexedLogs: 0 })
  const status = await evidence.prepare({ onProgress: (each) => progress.push(each) })
  expect(status).toMatchObject({ logs: 2, indexedLogs: 2, isDurable: true })
  expect(progress.at(-1)).toEqual({ doneBytes: status.logBytes, totalBytes: status.logBytes })
  first.append(turn('more'))
  expect(await evidence.status()).toMatchObject({ indexedLogs: 1 })
  expect(await evidence.prepare({ rebuild: true })).toMatchObject({ indexedLogs: 2 })
})

test('forget leaves nothing of a session in the index or in later replies, and does not touch its log', async () => {
  const { folder, indexDir, first, evidence } = twoSessions(
    `first needle\n${'spilled hay\n'.repeat(700_000)}`,
  )
  const logsHash = hashOf(folder)
  const [{ ref }] = (await evidence.search({ query: 'first needle' })).matches
  expect(filesHolding(indexDir, 'spilled hay')).toHaveLength(1)

  expect(await evidence.forget(first.sessionId)).toEqual([first.path])

  expect(excerptsOf(await evidence.search({ query: 'needle' }))).toEqual(['second needle'])
  expect((await evidence.sessions()).sessions).toHaveLength(1)
  await expect(evidence.read({ ref })).rejects.toMatchObject({ code: 'unknown_ref' })
  expect([...filesHolding(indexDir, 'spilled hay'), ...filesHolding(indexDir, first.sessionId)]).toEqual([])
  expect(hashOf(folder)).toBe(logsHash)
})

test('forget takes only a whole id, can be done twice, and holds when the log is moved', async () => {
  const { folder, first, evidence } = twoSessions()
  for (const id of ['nobody', first.sessionId.slice(0, 8)])
    await expect(evidence.forget(id)).rejects.toMatchObject({ code: 'unknown_session' })
  expect(await evidence.forget(first.sessionId)).toEqual([first.path])
  expect(await evidence.forget(first.sessionId)).toEqual([])
  renameSync(first.path, join(folder, 'moved.jsonl'))
  expect(excerptsOf(await evidence.search({ query: 'needle', cursor: null }))).toEqual(['second needle'])
})

test('forget erases from the index a log that the host has deleted already', async () => {
  const { indexDir, first, evidence } = twoSessions(`${'spilled hay\n'.repeat(700_000)}`)
  await evidence.prepare()
  rmSync(first.path)
  expect(await evidence.forget(first.sessionId)).toEqual([])
  expect(filesHolding(indexDir, 'spilled hay')).toEqual([])
})

test("forget leaves another set's copy of the session in sight, under the same index", async () => {
  const { folder, first } = twoSessions()
  const otherFolder = scratchFolder()
  cpSync(folder, otherFolder, { recursive: true })
  const index = createLogIndex()
  const [own, other] = [folder, otherFolder].map((each) =>
    createTextEvidence({ logs: folderLogs(each), index }),
  )
  await other.prepare()
  expect(await own.forget(first.sessionId)).toEqual([first.path])
  expect(excerptsOf(await own.search({ query: 'first needle' }))).toEqual([])
  expect(excerptsOf(await other.search({ query: 'first needle' }))).toEqual(['first needle'])
})

test('a set that lists no files, and a folder that is a file, each say so', async () => {
  const { first } = twoSessions()
  const bareList = createTextEvidence({ logs: { list: () => [], open() {} } })
  await expect(bareList.status()).rejects.toThrow(/must give \{ files \}/)
  const { problems } = await createTextEvidence({ logs: folderLogs(first.path) }).status()
  expect(problems).toMatchObject([{ message: expect.stringMatching(/is not a folder/) }])
})

test('verify gives a verdict on each log, and finds a damaged line', async () => {
  const { first, evidence } = twoSessions()
  const damagedSeq = first.seq
  appendFileSync(first.path, '{"type":"message", broken\n')
  first.append(turn('more'))
  const findings = []
  expect(await evidence.verify((finding) => findings.push(finding))).toHaveLength(2)
  expect(findings).toMatchObject([{ kind: 'damage', seq: damagedSeq }])
})

test('a read-only index finds what its keeper has not indexed yet, and writes nothing', async () => {
  const { folder, indexDir, first, evidence } = twoSessions()
  await evidence.prepare()
  first.append(turn('third needle'))
  const indexHash = hashOf(indexDir)
  const reader = createTextEvidence({ logs: folderLogs(folder), indexDir, isReadOnly: true })
  expect((await reader.search({ query: 'needle' })).matches).toHaveLength(3)
  expect(hashOf(indexDir)).toBe(indexHash)
})

test.each([
  [1, 0.7],
  [1, 2],
  [2, 1.8],
  [4, 6],
  [1, 9],
])('after prepare, a ceiling of %i MiB searches and reads a record of %f MiB', async (ceiling, size) => {
  const output = `${'spilled hay line\n'.repeat((size * 2 ** 20) / 18)}last needle`
  const { folder, indexDir, evidence: unbounded } = twoSessions(output)
  await unbounded.prepare()
  const evidence = createTextEvidence({ logs: folderLogs(folder), indexDir, maxReadBytes: ceiling * 2 ** 20 })
  await evidence.prepare()
  const pages = await allPages(() => evidence, { query: 'last needle' })
  expect(pages.flatMap((page) => page.unavailable)).toEqual([])
  const [{ ref }] = pages.flatMap((page) => page.matches)
  let text = ''
  for (let byteOffset = 0; byteOffset !== null;) {
    const page = await evidence.read({ ref, byteOffset, maxBytes: 4 * 2 ** 20 })
    text += page.text
    byteOffset = page.nextByteOffset
  }
  expect(text === output).toBe(true)
})

test.each(['list', 'open', 'read'])('an abort ends a call whose host is stuck in %s', async (step) => {
  const logs = folderLogs(twoSessions().folder)
  const controller = new AbortController()
  function stuck() {
    controller.abort(new Error('Given up.'))
    return new Promise(() => {})
  }
  const sourceWith = (open) => ({
    open: (file) => ({ ...logs.open(file), open: () => open(logs.open(file)) }),
  })
  const changes = {
    list: { list: stuck },
    open: sourceWith(stuck),
    read: sourceWith(async (source) => ({ ...(await source.open()), read: stuck })),
  }
  const evidence = createTextEvidence({ logs: { ...logs, ...changes[step] } })
  await expect(evidence.search({ query: 'needle' }, controller.signal)).rejects.toThrow('Given up.')
})
