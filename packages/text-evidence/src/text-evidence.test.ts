import { EventEmitter, once } from 'node:events'
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bytesReader } from '@verbatim/log-format'
import { AGENTS, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createLogIndex, createTextEvidence, folderLogs, memoryStore } from './index.js'
import { allPages, excerptsOf } from './test-support/paging.js'

const TOKEN = `ghp_${'aB3dE5'.repeat(6)}`

function evidenceOf(agent, steps, options) {
  const folder = scratchFolder()
  const log = writeSample(agent, steps, { folder })
  return { folder, log, evidence: createTextEvidence({ logs: folderLogs(folder), ...options }) }
}

/** A host's own set, of logs that are in no file. */
function heldLogs(logs, more) {
  const held = new Map(logs.map(({ sessionId, path }) => [`held:${sessionId}`, readFileSync(path)]))
  return {
    list: () => ({
      files: [...held].map(([name, bytes]) => ({ name, size: bytes.length, version: '1', modifiedAt: 0 })),
    }),
    open: ({ name }) => ({ name, open: async () => bytesReader(name, held.get(name), '1') }),
    ...more,
  }
}

test.each(AGENTS)(
  'finds a %s output, never reasoning, and reads the whole text by its ref',
  async (agent) => {
    const output = `${'🛒 '.repeat(30_000)}needle`
    const { log, evidence } = evidenceOf(agent, turn({ think: 'needle' }, { output, cut: 'side-file' }))
    const { matches, ...page } = await evidence.search({ query: 'needle' })
    expect(page).toMatchObject({ incomplete: false, nextCursor: null, searched: { logs: 1 } })
    expect(matches).toMatchObject([{ agent, sessionId: log.sessionId, source: 'tool_result' }])
    let text = ''
    for (let byteOffset = 0; byteOffset !== null;) {
      const read = await evidence.read({ ref: matches[0].ref, byteOffset })
      text += read.text
      byteOffset = read.nextByteOffset
    }
    expect(text === log.truth.findLast(({ source }) => source === 'tool_result').text).toBe(true)
  },
)

test('names a file that is no log and a damaged line, and still searches the rest', async () => {
  const { folder, log, evidence } = evidenceOf('pi', turn('needle'))
  appendFileSync(log.path, '{"type":"message", broken\n')
  log.append(turn('hay'))
  writeFileSync(join(folder, 'notes.jsonl'), 'not a log\n')
  const page = await evidence.search({ query: 'needle' })
  expect(excerptsOf(page)).toEqual(['needle'])
  expect(page.incomplete).toBe(true)
  expect(page.problems.map(({ name }) => name)).toEqual([join(folder, 'notes.jsonl'), log.path])
})

test('a ref is refused once its text has changed or its log has gone', async () => {
  const { log, evidence } = evidenceOf('pi', turn('needle'))
  const [{ ref }] = (await evidence.search({ query: 'needle' })).matches
  writeFileSync(log.path, readFileSync(log.path, 'utf8').replace('needle', 'pin'))
  await expect(evidence.read({ ref })).rejects.toMatchObject({ code: 'unknown_ref' })
  rmSync(log.path)
  await expect(evidence.read({ ref })).rejects.toMatchObject({ code: 'unknown_ref' })
})

test('masks a credential in search, read and titles unless a request says reveal', async () => {
  const { evidence } = evidenceOf('pi', [{ prompt: `push with ${TOKEN}` }, { answer: 'Done.' }])
  const [match] = (await evidence.search({ query: 'push' })).matches
  const repliesOf = (reveal) =>
    Promise.all([
      evidence.search({ query: 'push', reveal }),
      evidence.read({ ref: match.ref, reveal }),
      evidence.sessions({ reveal }),
    ])
  expect(match.masked).toBe(true)
  for (const reply of await repliesOf()) expect(JSON.stringify(reply)).not.toContain('aB3dE5')
  for (const reply of await repliesOf(true)) expect(JSON.stringify(reply)).toContain(TOKEN)
})

test('a masked search finds no piece of a credential, and says so if the query is one', async () => {
  const { evidence } = evidenceOf('pi', turn(`push with ${TOKEN}`))
  expect(await evidence.search({ query: 'aB3dE5' })).toMatchObject({ matches: [], incomplete: false })
  expect(await evidence.search({ query: TOKEN })).toMatchObject({
    matches: [],
    incomplete: true,
    problems: [{ code: 'masked_query' }],
  })
  expect((await evidence.search({ query: TOKEN, reveal: true })).matches).toHaveLength(1)
})

test("searches a host's own set into a host's own store, and tells the set what it served", async () => {
  const log = writeSample('native', turn('needle'))
  const served = []
  const logs = heldLogs([log], { name: 'the tenant', onServed: (...event) => served.push(event) })
  const indexStore = memoryStore()
  const page = await createTextEvidence({ logs, indexStore }).search({ query: 'needle' })
  expect(page).toMatchObject({ scopeName: 'the tenant', matches: [{ logPath: `held:${log.sessionId}` }] })
  const later = createTextEvidence({ logs, indexStore })
  expect(await later.status()).toMatchObject({ logs: 1, indexedLogs: 1, isDurable: false })
  expect((await later.read({ ref: page.matches[0].ref })).text).toBe('needle')
  expect(served).toEqual([
    [log.sessionId, 'searched'],
    [log.sessionId, 'read'],
  ])
})

test('several sets, each with its own index, are searched as one', async () => {
  const logs = ['first', 'second'].map((name, at) => ({
    logs: heldLogs([writeSample('pi', turn(`${name} needle 0`, `${name} needle 1`), { startAt: 500 * at })]),
    index: createLogIndex(),
  }))
  const evidence = createTextEvidence({ logs })
  const { matches } = await evidence.search({ query: 'second needle 0' })
  expect(excerptsOf(...(await allPages(() => evidence, { query: 'needle', limit: 1 })))).toEqual([
    'second needle 1',
    'first needle 1',
    'second needle 0',
    'first needle 0',
  ])
  expect((await evidence.read({ ref: matches[0].ref })).text).toBe('second needle 0')
  expect((await evidence.sessions()).sessions).toHaveLength(2)
})

test("two sets under one index see nothing of each other's logs", async () => {
  const index = createLogIndex()
  const mine = evidenceOf('pi', turn('my needle'), { index })
  const theirs = evidenceOf('pi', turn('their needle'), { index })
  const [{ ref }] = (await theirs.evidence.search({ query: 'needle' })).matches
  expect(excerptsOf(await mine.evidence.search({ query: 'needle' }))).toEqual(['my needle'])
  await expect(mine.evidence.read({ ref })).rejects.toMatchObject({ code: 'unknown_ref' })
  await expect(mine.evidence.session(theirs.log.sessionId)).rejects.toMatchObject({ code: 'unknown_session' })
})

test('a call that waits for its source holds up no other call on the same index', async () => {
  const [slow, quick] = ['slow needle', 'quick needle'].map((output) => writeSample('pi', turn(output)))
  const index = createLogIndex()
  const logs = heldLogs([slow])
  const gate = new EventEmitter()
  const waiting = once(gate, 'waiting')
  const released = once(gate, 'open')
  function open(file) {
    gate.emit('waiting')
    return { name: file.name, open: () => released.then(() => logs.open(file).open()) }
  }
  const slowSearch = createTextEvidence({ logs: { ...logs, open }, index }).search({ query: 'needle' })
  await waiting
  const quickPage = await createTextEvidence({ logs: heldLogs([quick]), index }).search({ query: 'needle' })
  gate.emit('open')
  expect(excerptsOf(quickPage, await slowSearch)).toEqual(['quick needle', 'slow needle'])
})

test('calls that index the same logs side by side each find everything', async () => {
  const folder = scratchFolder()
  for (const agent of AGENTS)
    writeSample(agent, turn('needle', ...Array(6).fill({ noise: 200_000 })), { folder })
  const evidence = createTextEvidence({ logs: folderLogs(folder), indexDir: scratchFolder() })
  const pages = await Promise.all(Array.from({ length: 5 }, () => evidence.search({ query: 'needle' })))
  for (const page of pages) expect(page).toMatchObject({ matches: { length: 4 }, incomplete: false })
  expect(await evidence.status()).toMatchObject({ indexedLogs: 4 })
})

test('a call that is not a search fails as unfinished when its time runs out, and later calls go on', async () => {
  const { evidence } = evidenceOf('pi', turn(...Array(5).fill({ noise: 70_000 })))
  const outcomes = []
  while (outcomes.length < 50 && !outcomes.at(-1)?.sessions)
    outcomes.push(await evidence.sessions({ timeLimitMs: 0 }).catch(({ code }) => code))
  expect(outcomes.pop().sessions).toHaveLength(1)
  expect(new Set(outcomes)).toEqual(new Set(['unfinished']))
})

test("an aborted call fails with the signal's reason", async () => {
  const { evidence } = evidenceOf('pi', turn('needle'))
  await expect(evidence.search({}, AbortSignal.abort(new Error('enough')))).rejects.toThrow('enough')
})

test.each([
  ['search', { qeury: 'x' }, 'no option qeury'],
  ['search', { limit: 0 }, 'limit must be'],
  ['search', { maxReadBytes: 10 }, 'maxReadBytes must be'],
  ['search', { agents: ['clod'] }, 'no agent called clod'],
  ['search', { since: 'yesterday' }, 'is not a time'],
  ['read', { ref: 'x', offset: 1 }, 'no option offset'],
  ['sessions', { tag: 'x' }, 'no option tag'],
  ['turns', {}, 'session must be'],
  ['prepare', { force: true }, 'no option force'],
])('%s refuses %o, and says why', async (method, request, words) => {
  await expect(evidenceOf('pi', turn()).evidence[method](request)).rejects.toMatchObject({
    code: 'invalid_options',
    message: expect.stringContaining(words),
  })
})

test('an evidence is not made from unknown or conflicting options', () => {
  const logs = folderLogs(scratchFolder())
  expect(() => createTextEvidence({ logs, indexFolder: 'x' })).toThrow('no option indexFolder')
  expect(() => createTextEvidence({ logs: './logs' })).toThrow('logs must be a LogSet')
  expect(() => createTextEvidence({ logs, indexDir: 'x', indexStore: memoryStore() })).toThrow('not both')
  expect(() => createTextEvidence({ logs, indexDir: 'x', index: createLogIndex() })).toThrow('createLogIndex')
})
