import { scratchFolder, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createTextEvidence, folderLogs } from '../index.js'
import { MadeUpLog, START } from '../test-support/made-up-logs.js'

const HOUR = 3_600_000
const exchange = (name) => [{ prompt: `ask ${name}` }, { answer: `reply ${name}` }]

const folder = scratchFolder()
const logAt = (agent, hours) => new MadeUpLog(agent, folder, { startAt: START + hours * HOUR })
const parent = logAt('codex', 0).append(exchange('parent'))
const fork = logAt('codex', 1).pointTo(parent).append(exchange('fork'))
parent.append(exchange('parent, after the fork'))
const long = logAt('pi', 2).append(Array.from({ length: 30 }, (_, at) => exchange(at)).flat())
const open = logAt('claude-code', (Date.now() - START) / HOUR - 1).append([
  { prompt: 'ask open' },
  { output: 'working' },
])
const labels = async () => new Map([[long.sessionId, { title: 'The long one', tags: ['billing'] }]])
const evidence = createTextEvidence({ logs: { ...folderLogs(folder), labels } })

const idsOf = async (request) => (await evidence.sessions(request)).sessions.map(({ sessionId }) => sessionId)
const textsOf = ({ turns }) => turns.flatMap(({ parts }) => parts.map(({ text }) => text))

async function transcriptOf(request, from = evidence) {
  const texts = []
  await from.transcript(request, async (part) => {
    texts.push(String((await part.page(0, 1000)).bytes))
  })
  return texts
}

test('lists sessions, most recently active first, and says whether there are more', async () => {
  expect(await evidence.sessions({ limit: 3 })).toMatchObject({
    more: true,
    sessions: [
      { sessionId: open.sessionId, agent: 'claude-code', title: 'ask open', turns: 1, isOpen: true },
      { sessionId: long.sessionId, title: 'The long one', tags: ['billing'], turns: 30, isOpen: false },
      { sessionId: fork.sessionId, forkedFrom: parent.sessionId, project: '/srv/shop', updatedAt: fork.time },
    ],
  })
  expect((await evidence.sessions({ limit: 4 })).more).toBe(false)
})

test('narrows the list by agent, time, tag and title', async () => {
  expect(await idsOf({ agents: ['codex'] })).toEqual([fork.sessionId, parent.sessionId])
  expect(await idsOf({ since: START + HOUR, until: START + 2.5 * HOUR })).toEqual([
    long.sessionId,
    fork.sessionId,
  ])
  expect(await idsOf({ tags: ['billing'] })).toEqual([long.sessionId])
  expect(await idsOf({ title: 'ASK PAR' })).toEqual([parent.sessionId])
})

test('a session is found by a prefix of its id, with the history that it points to', async () => {
  expect(await evidence.session(fork.sessionId.slice(0, 8))).toMatchObject({
    sessionId: fork.sessionId,
    logs: [{ role: 'main' }, { role: 'history', sessionId: parent.sessionId }],
  })
  expect(await evidence.withSession(fork.sessionId, async ({ main }) => main.file.name)).toBe(fork.path)
})

test("a fork's transcript starts with its history, and leaves out what the parent did afterwards", async () => {
  const expected = ['ask parent', 'reply parent', 'ask fork', 'reply fork']
  expect(await transcriptOf({ session: fork.sessionId })).toEqual(expected)
  const { logs } = await evidence.session(fork.sessionId)
  expect(textsOf(await evidence.turns({ session: fork.sessionId, log: logs[1].log }))).toEqual(
    expected.slice(0, 2),
  )
})

test.each([10, 100_000, 8_000_000])(
  'a transcript gives once an output of %i bytes that was logged twice',
  async (bytes) => {
    const output = `${'0123456789'.repeat(bytes / 10 - 1)}the end`
    const log = new MadeUpLog('codex').append(turn(output))
    const texts = await transcriptOf({}, createTextEvidence({ logs: folderLogs(log.folder) }))
    expect(texts.map((text) => text.slice(0, 10))).toEqual(['Go on.', 'run', output.slice(0, 10), 'Done.'])
  },
)

test('a transcript around a ref is of its turn', async () => {
  const [{ ref }] = (await evidence.search({ query: 'reply 17' })).matches
  expect(await transcriptOf({ around: ref })).toEqual(['ask 17', 'reply 17'])
})

test('a transcript around a ref has that very part, whichever copy of its event it is', async () => {
  const log = new MadeUpLog('codex').append(turn('logged twice'))
  const own = createTextEvidence({ logs: folderLogs(log.folder) })
  for (const query of ['logged twice', 'Process exited']) {
    const [{ ref }] = (await own.search({ query })).matches
    const refs = []
    await own.transcript({ around: ref }, ({ facts }) => void refs.push(facts.ref))
    expect(refs).toContain(ref)
  }
})

test('pages of turns, backward or forward, add up to the transcript', async () => {
  const request = { session: long.sessionId, limit: 7 }
  const backward = [await evidence.turns(request)]
  while (backward[0].hasEarlier)
    backward.unshift(await evidence.turns({ ...request, before: backward[0].firstSeq }))
  const forward = [await evidence.turns({ ...request, after: 0 })]
  while (forward.at(-1).hasLater)
    forward.push(await evidence.turns({ ...request, after: forward.at(-1).lastSeq }))
  const transcript = await transcriptOf({ session: long.sessionId })
  expect(transcript).toHaveLength(60)
  expect(backward.flatMap(textsOf)).toEqual(transcript)
  expect(forward.flatMap(textsOf)).toEqual(transcript)
})

test('turns open at a ref of the session, and refuse a ref of another', async () => {
  const [{ ref }] = (await evidence.search({ query: 'reply 17' })).matches
  const page = await evidence.turns({ session: long.sessionId, around: ref, limit: 2 })
  expect(textsOf(page)).toEqual(['ask 17', 'reply 17', 'ask 18'])
  await expect(evidence.turns({ session: open.sessionId, around: ref })).rejects.toMatchObject({
    code: 'unknown_ref',
  })
})
