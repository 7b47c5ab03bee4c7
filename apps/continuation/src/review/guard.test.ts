import { readFileSync } from 'node:fs'
import { withLogsOf } from '@verbatim/retention/machine'
import { SampleHome, turn } from '@verbatim/sample-logs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addFirstDraft, addRanges, buildAtoms, commit, keyed, start } from '../compaction/index.js'
import { canonicalOf } from '../handoff/index.js'
import { sourceSessionOf } from '../source/source.js'
import { machineOf } from '../test-support/sample-homes.js'
import { SessionCompaction } from './session-compaction.js'

const LARGE = 'output '.repeat(200)
const record = (uuid, parentUuid, type, content) => ({
  type,
  uuid,
  parentUuid,
  sessionId: 'parallel',
  timestamp: '2026-01-01T00:00:00.000Z',
  ...(content && { message: { role: type, content } }),
})
const prompt = (id, parent) => record(id, parent, 'user', `<${id}>`)
const words = (id, parent) => record(id, parent, 'assistant', [{ type: 'text', text: `<${id}>` }])
const progress = (id, parent) => record(id, parent, 'progress')
const call = (id, parent) =>
  record(id, parent, 'assistant', [{ type: 'tool_use', id, name: 'Bash', input: { command: `<${id}>` } }])
const result = (id) =>
  record(`${id}!`, id, 'user', [{ type: 'tool_result', tool_use_id: id, content: LARGE }])
const logOf = (home, records, name = 'parallel') =>
  home.write(`logs/${name}.jsonl`, records.map((each) => `${JSON.stringify(each)}\n`).join(''))
const marksIn = (value) => JSON.stringify(value).match(/(?<=<)[\w-]+(?=>)|(?<="uuid":")[\w-]+!/g)

/** The path to the root runs through the first call and the third, and passes the second by. */
const PARALLEL = [
  prompt('ask', null),
  call('one', 'ask'),
  progress('hook', 'one'),
  call('two', 'hook'),
  result('one'),
  call('three', 'one!'),
  result('two'),
  result('three'),
  words('done', 'three!'),
  prompt('next', 'done'),
  words('end', 'next'),
]

const summaryOf = ({ ref }) => ({ startRef: ref, endRef: ref, summary: 'Short.' })

/** The records that a compaction would write: with stubs, or with one atom summarised. `members` replace the format's. */
function compacted(home, path, { members = () => ({}), summarised } = {}) {
  return withLogsOf(machineOf(home), async (logs) => {
    const source = await sourceSessionOf(logs, path)
    const format = { ...source.format, ...members(source.format) }
    const compaction = await SessionCompaction.of(logs, { ...source, format })
    const draft =
      summarised !== undefined
        ? compaction.draftOf({ ranges: [summaryOf(compaction.atoms.at(summarised))] })
        : addFirstDraft(compaction.emptyDraft, compaction.atoms, 0)
    return compaction.landingOf(draft).records
  })
}

test('compact and handoff keep a parallel call that follows progress records', async () => {
  const home = new SampleHome()
  const path = logOf(home, PARALLEL)
  const [compact] = await home.json('compact', path, '--auto', '--yes')
  const written = readFileSync(compact.logPath, 'utf8').trim().split('\n').map(JSON.parse)
  expect(marksIn(written)).toEqual(marksIn(PARALLEL))
  const [handoff] = await home.json('handoff', path, '--to', 'pi', '--yes')
  expect(readFileSync(handoff.logPath, 'utf8')).toMatch(/<one> → 1 line.*<two> → 1 line.*<three> → 1 line/)
})

test('a last message that is only a document is kept', async () => {
  const home = new SampleHome()
  const document = { type: 'document', source: { type: 'base64', data: 'JVBERi0x' } }
  const path = logOf(home, [...PARALLEL, { ...record('pdf', 'end', 'user', [document]), isMeta: true }])
  expect(JSON.stringify(await compacted(home, path))).toContain('JVBERi0x')
})

test('a branch that passes a call by is refused, and its lines are named', async () => {
  const home = new SampleHome()
  const members = ({ liveBranch }) => ({
    liveBranch: (records) => liveBranch(records).filter(({ id }) => !id.startsWith('two')),
  })
  await expect(compacted(home, logOf(home, PARALLEL), { members })).rejects.toMatchObject({
    code: 'would_lose',
    message: expect.stringMatching(/^Nothing was written.*lines 4, 7 of .*parallel\.jsonl/),
  })
})

const FAULTS = {
  'a branch that ends early': ({ liveBranch }) => ({ liveBranch: (all) => liveBranch(all).slice(0, -3) }),
  'a writer that drops one of two equal messages': ({ rewrite }) => ({
    rewrite(session, records, first) {
      const at = records.findLastIndex((each) => /"role":"user".*Go on\./.test(JSON.stringify(each)))
      return rewrite(session, records.toSpliced(at, 1), first)
    },
  }),
  'a writer that changes words': ({ rewrite }) => ({
    rewrite: (...args) => JSON.parse(JSON.stringify(rewrite(...args)).replaceAll('Done.', 'Gone.')),
  }),
  'a stub that takes its whole record away': () => ({ replaceParts: () => ({}) }),
}

test.each(
  ['claude-code', 'codex', 'pi'].flatMap((agent) => Object.keys(FAULTS).map((fault) => [agent, fault])),
)('for %s, the guard catches %s', async (agent, fault) => {
  const home = new SampleHome()
  const { path } = home.add(agent, [...turn(LARGE), ...turn(LARGE), ...turn('short')])
  expect(JSON.stringify(await compacted(home, path))).toContain('characters compacted')
  await expect(compacted(home, path, { members: FAULTS[fault] })).rejects.toThrow('would lose')
})

test('the guard catches a new log whose chain is broken', async () => {
  const home = new SampleHome()
  const members = ({ rewrite }) => ({
    rewrite: (...args) =>
      rewrite(...args).map((each) => (each.uuid === 'next' ? { ...each, parentUuid: null } : each)),
  })
  await expect(compacted(home, logOf(home, PARALLEL), { members })).rejects.toThrow('would lose')
})

test('a commit is refused if a stub lies outside its range', () => {
  const messages = ['first', 'second'].map((content) => ({ role: 'assistant', content }))
  const atoms = buildAtoms(keyed(messages).map((ref) => ({ ...ref, entryId: ref.key })))
  const planning = start({ id: 't', anchorEntryId: '', startedAt: '' })
  const draft = addRanges(planning.draft, atoms, [{ startRef: 'a0001', endRef: 'a0001', stubs: true }])
  draft.ranges[0].stubs.push({ key: atoms[1].messageKeys[0], text: 'gone', savedChars: 2 })
  expect(() => commit(undefined, { ...planning, draft, atoms, reviewedRevision: 1, at: '' })).toThrow(
    'would change a0002',
  )
})

test("what a compaction in pi's first format kept is still kept", async () => {
  const home = new SampleHome()
  const said = (role, id) => ({ type: 'message', message: { role, content: `<${id}>` } })
  const path = logOf(home, [
    { type: 'session', id: 'first-format', timestamp: '2026-01-01T00:00:00.000Z' },
    said('user', 'replaced'),
    said('user', 'kept'),
    { type: 'compaction', summary: '<summary>', firstKeptEntryIndex: 2 },
    said('assistant', 'planned'),
  ])
  expect(marksIn(await compacted(home, path, { summarised: 2 }))).toEqual(['summary', 'kept'])
})

/** Writes turns as the agent does: a record hangs on the one before it, but a result hangs on its call. */
function sessionOf(turns) {
  const records = [prompt('ask', null), words('planned', 'ask')]
  const live = [...records]
  let leaf = 'planned'
  for (const { moves, isAbandoned } of turns) {
    const [turnParent, from] = [leaf, records.length]
    const open = []
    const add = (next) => {
      records.push(next)
      leaf = next.uuid
    }
    const name = () => `r${records.length}`
    add(prompt(name(), leaf))
    for (const move of moves) {
      if (move === 'call') open.push(name())
      if (typeof move === 'string') add({ call, words, progress }[move](name(), leaf))
      else if (open.length > 0) add(result(open.splice(move % open.length, 1)[0]))
    }
    for (const id of open.reverse()) add(result(id))
    if (isAbandoned) leaf = turnParent
    else live.push(...records.slice(from))
  }
  const last = prompt('last', leaf)
  return { records: [...records, last], live: [...live, last] }
}

test('whatever the order of calls, results and progress, just the abandoned turns are left out', async () => {
  const home = new SampleHome()
  const move = fc.oneof(fc.constantFrom('call', 'call', 'words', 'progress'), fc.nat(3))
  const moves = fc.array(move, { maxLength: 14, size: 'max' })
  const turns = fc.array(fc.record({ moves, isAbandoned: fc.boolean() }), { maxLength: 4 })
  let logs = 0
  const check = async (plan) => {
    const { records, live } = sessionOf(plan)
    const path = logOf(home, records, `random-${logs++}`)
    const expected = marksIn(live)
    expect(marksIn(await compacted(home, path, { summarised: 1 }))).toEqual(expected.toSpliced(1, 1))
    const session = await withLogsOf(machineOf(home), (logs) => canonicalOf(logs, path))
    const handed = session.turns.map(({ text, toolCall }) => toolCall?.outcomeLine ?? text)
    expect(marksIn(handed)).toEqual(expected.filter((mark) => !mark.endsWith('!')))
    expect(handed.join()).not.toContain('no result')
  }
  await fc.assert(fc.property(turns, check), { seed: 14, numRuns: 100 })
})

test('the turn of a second process that shares the log is no cause to refuse', async () => {
  const home = new SampleHome()
  const path = logOf(home, [
    ...PARALLEL,
    prompt('mine', 'end'),
    call('slow', 'mine'),
    prompt('theirs', 'end'),
    words('their-reply', 'theirs'),
    result('slow'),
    words('my-reply', 'slow!'),
  ])
  expect(marksIn(await compacted(home, path)).slice(-5)).toEqual(['end', 'mine', 'slow', 'slow!', 'my-reply'])
})

test("no move in pi's tree is taken for a loss", async () => {
  const home = new SampleHome()
  const kind = fc.constantFrom('user', 'assistant', 'exchange', 'label', 'compaction', 'branch_summary')
  const steps = fc.array(fc.record({ kind, back: fc.option(fc.nat(), { freq: 2 }), kept: fc.nat() }))
  let logs = 0
  const check = async (plan) => {
    const entries = []
    let leaf = null
    const add = (entry) => {
      entries.push({ ...entry, id: `e${entries.length}`, parentId: leaf })
      leaf = entries.at(-1).id
    }
    const say = (role, content, more) => add({ type: 'message', message: { role, content, ...more } })
    say('user', 'Start')
    for (const { kind, back, kept } of plan) {
      const id = `call-${entries.length}`
      // The model never replies to a call that has no result, so a move is followed by something else.
      const isReply = kind === 'assistant' || kind === 'exchange'
      if (back !== null && !isReply) leaf = `e${back % entries.length}`
      if (kind === 'exchange') {
        say('assistant', [{ type: 'toolCall', id, name: 'bash', arguments: {} }])
        say('toolResult', 'Output', { toolCallId: id })
      } else if (kind === 'user' || kind === 'assistant') say(kind, id)
      else add({ type: kind, summary: id, firstKeptEntryId: `e${kept % entries.length}` })
    }
    say('user', 'Planned')
    const header = { type: 'session', version: 3, id: 'tree', timestamp: '2026-01-01T00:00:00.000Z' }
    const path = logOf(home, [header, ...entries], `tree-${logs++}`)
    expect((await compacted(home, path, { summarised: -1 })).at(-1).content).toContain('Short.')
  }
  await fc.assert(fc.property(steps, check), { seed: 14, numRuns: 100 })
})
