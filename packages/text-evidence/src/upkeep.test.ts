import { appendFileSync } from 'node:fs'
import { filesHolding, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createTextEvidence, folderLogs } from './index.js'
import { hashOf } from './testing/folders.js'
import { excerptsOf } from './testing/paging.js'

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

test('forget refuses a session that it does not know', async () => {
  await expect(twoSessions().evidence.forget('nobody')).rejects.toMatchObject({ code: 'unknown_session' })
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
