import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { openFile } from '@verbatim/log-format'
import { createMatcher, parseQuery } from '@verbatim/matcher'
import { AGENTS, connectMcp, filesHolding, filesUnder, SampleHome, turn, zstdOf } from '@verbatim/sample-logs'
import { Segment } from '@verbatim/session-evidence/engine'
import { expect, test } from 'vitest'
import { openCatalog } from '../catalog/index.js'

const SECRET = 'the xylophone merger is confidential'
const TITLE = 'Quetzal takeover plan'
const ownFolder = (home) => join(home.path, 'verbatim')
const idsOf = async (home) => (await home.json('sessions', '--all')).map((row) => row.sessionId).sort()

/** The segment files, named by a manifest or not, in which some signature has every gram of the text. */
async function segmentsProposing(home, query) {
  const { needs } = createMatcher(parseQuery({ query }))
  const found = []
  for (const path of filesUnder(ownFolder(home)).filter((each) => each.endsWith('.segment'))) {
    const reader = openFile(path)
    // Only a manifest says how wide a segment is, so the width is worked out: a row of 4 KiB for each 8 columns.
    for (let width = 1; width * 32_768 < reader.stamp.size; width++) {
      const bits = await new Segment(basename(path), 8 * width, reader).candidates([needs])
      if (bits.some(Boolean)) found.push(path)
    }
    await reader.close()
  }
  return found
}

async function tracesOf(home) {
  // Nothing that Verbatim stores is compressed, so the bytes are the whole story.
  for (const path of filesUnder(ownFolder(home)))
    expect(readFileSync(path).toString('hex', 0, 4)).not.toMatch(/^(28b52ffd|1f8b)/)
  const texts = [SECRET, TITLE, 'hush-tag'].flatMap((text) => filesHolding(ownFolder(home), text))
  return [...texts, ...(await segmentsProposing(home, SECRET))]
}

test.each(AGENTS)(
  'forgetting a %s session leaves no trace of it, and spares its neighbour',
  async (agent) => {
    const home = new SampleHome()
    const neighbour = home.add(agent, turn('the neighbour stays'))
    const log = home.add(agent, [{ prompt: TITLE }, { output: SECRET }, { answer: 'Done.' }])
    await home.run('index')
    // Growing leaves dead signatures behind, and a huge record a spill.
    const cut = agent === 'codex' ? undefined : 'side-file'
    log.append(
      turn({ output: `${'pad\n'.repeat(20_000)}${SECRET}`, cut }, `${SECRET}${' '.repeat(9_000_000)}`),
    )
    if (agent === 'codex') {
      writeFileSync(`${log.path}.zst`, zstdOf(readFileSync(log.path)))
      rmSync(log.path)
    }
    const [{ ref }] = await home.matches(SECRET)
    await home.run('tag', log.sessionId, 'hush-tag', '--title', TITLE)
    await home.run('archive')
    const kinds = (await tracesOf(home)).map((path) => /\.(segment|spill|jsonl|db)/.exec(path)?.[1])
    expect(kinds).toEqual(expect.arrayContaining(['segment', 'spill', 'jsonl', 'db']))

    const [receipt] = await home.json('forget', log.sessionId, '--yes')
    expect(receipt).toMatchObject({ sessions: [log.sessionId], erased: { archivedCopies: 1 } })
    expect(receipt.remains.agentLogs).toHaveLength(agent === 'native' ? 0 : 1)
    expect(await tracesOf(home)).toEqual([])

    for (const command of [
      ['index', '--all'],
      ['archive', '--all'],
      ['read', ref],
      ['show', log.sessionId],
    ])
      await home.run(...command)
    expect([await home.matches(SECRET, '--all'), await tracesOf(home)]).toEqual([[], []])
    expect(await home.excerpts('neighbour stays')).toHaveLength(1)
    expect(await idsOf(home)).toEqual([neighbour.sessionId])
    expect(await home.json('audit', log.sessionId)).toMatchObject([{ action: 'forgotten' }])
  },
)

test('nothing is erased without consent, and --undo lets a session be found again', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn(SECRET))
  expect(await home.run('forget', log.sessionId)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--yes'),
  })
  expect((await home.run('forget', log.sessionId, '--dry-run', '--yes', '--delete-log')).stdout).toContain(
    'would erase',
  )
  expect(await home.matches(SECRET)).toHaveLength(1)

  await home.run('forget', log.path, '--yes')
  log.append(turn(SECRET))
  expect(await home.matches(SECRET)).toEqual([])
  for (const scope of [
    ['--log', log.path],
    ['--session', log.sessionId],
  ])
    expect((await home.run('search', SECRET, ...scope)).stderr).toContain('forget --undo')
  await home.run('forget', '--undo', log.sessionId.slice(0, 8))
  expect(await home.matches(SECRET)).toHaveLength(2)
  expect((await home.json('audit')).map((row) => row.action)).toEqual(['restored', 'forgotten'])
})

test('sub-agents go with their session, a fork is named, and --delete-log deletes the files', async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn(SECRET, { output: SECRET.repeat(99), cut: 'side-file' }))
  const text = readFileSync(log.path, 'utf8')
  const folder = '.claude/projects/-shop'
  home.write(
    `${folder}/${log.sessionId}/subagents/agent-1.jsonl`,
    text
      .replaceAll('"sessionId"', '"agentId":"1","sessionId"')
      .replaceAll('"isSidechain":false', '"isSidechain":true'),
  )
  const fork = home.write(`${folder}/fork.jsonl`, text.replaceAll(log.sessionId, 'fork'))
  const [receipt] = await home.json('forget', log.sessionId, '--delete-log', '--yes')
  expect(receipt.remains).toEqual({ agentLogs: [], forks: ['fork'], forksLosingHistory: [], handoffs: [] })
  expect(filesUnder(join(home.path, '.claude'))).toEqual([fork])
})

test("--delete-log spares a folder that only shares the log's name", async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn(SECRET), { folder: home.path, sessionId: 'Documents' })
  const letter = home.write('Documents/letter.txt', 'Dear all')
  await home.run('forget', log.path, '--delete-log', '--yes')
  expect([existsSync(log.path), existsSync(letter)]).toEqual([false, true])
})

test('a pursuit is a workflow run, can be forgotten, and then goes on', async () => {
  const home = new SampleHome()
  await home.run('resident', 'run', 'nightly', '--', 'echo', SECRET)
  await home.run('resident', 'run', 'nightly', '--', 'false')
  await home.run('resident', 'search', 'nightly', SECRET)
  const [sessionId] = await idsOf(home)
  const catalog = await openCatalog(join(ownFolder(home), 'catalog.db'))
  expect(await catalog.listWorkflowRuns(sessionId)).toMatchObject([
    { workflowId: 'nightly', status: 'completed' },
    { status: 'failed' },
  ])
  expect(await catalog.listAgents()).toMatchObject([{ id: 'native' }])
  await home.run('forget', sessionId, '--yes')
  expect([await catalog.listWorkflowRuns(sessionId), await tracesOf(home)]).toEqual([[], []])
  await catalog.close()
  await home.run('resident', 'run', 'nightly', '--', 'echo', 'afresh')
  expect(await home.matches('afresh', '--source', 'result')).toHaveLength(1)
})

test('prune goes by last activity, needs a cutoff, and can spare open sessions', async () => {
  const home = new SampleHome()
  const at = (iso) => ({ startAt: Date.parse(iso) })
  const old = home.add('codex', turn('a'), at('2025-01-01'))
  const gone = home.add('pi', turn('b'), at('2025-01-01'))
  const open = home.add('pi', [{ prompt: 'c' }], at('2025-01-01'))
  const stillActive = home.add('claude-code', turn('d', 'e', 'f'), at('2025-05-31T23:59:57Z'))
  for (const { path } of [old, open, stillActive]) utimesSync(path, 1, 1)
  await home.run('tag', gone.sessionId, 'hush-tag')
  rmSync(gone.path)
  expect((await home.run('prune', '--yes')).status).toBe(2)
  const prune = async (...args) =>
    (await home.json('prune', '--before', '2025-06-01', '--yes', ...args))[0].sessions.sort()
  expect(await prune('--closed')).toEqual([old.sessionId, gone.sessionId].sort())
  expect([await prune(), await prune()]).toEqual([[open.sessionId], []])
  expect([await idsOf(home), await tracesOf(home)]).toEqual([[stillActive.sessionId], []])
})

test('an erasure that is killed at any moment is undone or finished by the next command', async () => {
  const home = new SampleHome()
  home.add('pi', turn('the neighbour stays'))
  const journals = join(ownFolder(home), 'erasing')
  mkdirSync(journals, { recursive: true })
  for (const delay of [0, 3, 10, 30]) {
    const log = home.add('claude-code', turn(SECRET))
    await home.run('tag', log.sessionId, '--title', TITLE)
    await home.run('archive')
    const child = home.start('forget', log.sessionId, '--yes')
    const closed = once(child, 'close')
    while (child.exitCode === null && !readdirSync(journals).some((name) => name.endsWith('.json')))
      await new Promise(setImmediate)
    await new Promise((resolve) => setTimeout(resolve, delay))
    child.kill('SIGKILL')
    await closed
    expect(await home.matches(SECRET)).toEqual([])
    expect([await tracesOf(home), readdirSync(journals)]).toEqual([[], []])
    expect(await home.json('audit', log.sessionId)).toMatchObject([{ action: 'forgotten' }])
  }
})

test('a running server stops serving a forgotten session, and does not write it back', async () => {
  const home = new SampleHome()
  const log = home.add('codex', turn(SECRET))
  const client = await connectMcp(home)
  const search = async () =>
    (await client.callTool({ name: 'search_evidence', arguments: { query: SECRET } })).structuredContent
      .matches
  const [{ ref }] = await search()
  await home.run('forget', log.sessionId, '--yes')
  home.add('codex', turn('something new'))
  expect(await search()).toEqual([])
  expect((await client.callTool({ name: 'read_evidence', arguments: { ref } })).isError).toBe(true)
  await client.close()
  expect(await tracesOf(home)).toEqual([])
})

test('a damaged list of tombstones stops searches, and does not bring sessions back', async () => {
  const home = new SampleHome()
  await home.run('forget', home.add('pi', turn(SECRET)).sessionId, '--yes')
  home.write('verbatim/forgotten.json', '{"version":1,"sess')
  expect(await home.run('search', SECRET)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('forgotten.json'),
  })
})

test('prune spares what an active session points to, and deletes no file that was only searched by its path', async () => {
  const home = new SampleHome()
  const source = home.add('claude-code', [...turn('x'.repeat(9000)), ...turn('y')])
  const loose = home.add('pi', turn('fixture'), { folder: join(home.project, 'fixtures') })
  for (const { path } of [source, loose]) utimesSync(path, 1, 1)
  await home.run('search', 'fixture', '--log', loose.path)
  const [compacted] = await home.json('compact', source.sessionId, '--auto', '--yes')
  const [handed] = await home.json('handoff', compacted.sessionId, '--to', 'pi', '--yes')
  const [receipt] = await home.json('prune', '--before', '1d', '--delete-log', '--yes')
  expect([receipt.sessions, receipt.remains.agentLogs, existsSync(loose.path)]).toEqual([
    [loose.sessionId],
    [loose.path],
    true,
  ])
  expect((await home.json('forget', source.sessionId, '--yes'))[0].remains.handoffs).toEqual([
    compacted.sessionId,
    handed.sessionId,
  ])
  expect((await home.run('search', 'x', '--session', compacted.sessionId)).stderr).toContain(
    'refs into that do not work',
  )
  expect((await home.run('forget', '--undo', source.sessionId, '--dry-run')).status).toBe(2)
})

test('logs that share only a short name are forgotten one by one', async () => {
  const home = new SampleHome()
  const [a, b] = ['a', 'b'].map((name, n) =>
    home.add('pi', turn(name), {
      sessionId: 'work',
      startAt: 1e12 + n,
      folder: join(home.path, '.pi/agent/sessions', name),
    }),
  )
  await home.run('archive')
  await home.run('forget', a.path, '--delete-log', '--yes')
  expect([existsSync(a.path), existsSync(b.path), await idsOf(home)]).toEqual([false, true, ['work']])
  expect(filesHolding(join(ownFolder(home), 'archive'), '"type":"session"')).toHaveLength(1)
})

const HUGE = `${SECRET}${' '.repeat(9_000_000)}`

test.each([
  ['deleted', (log) => rmSync(log.path)],
  ['emptied', (log) => writeFileSync(log.path, '')],
  ['scrubbed', (log) => writeFileSync(log.path, readFileSync(log.path, 'utf8').replaceAll(SECRET, 'gone'))],
])('the spill of a log that is %s goes with the next search', async (_name, change) => {
  const home = new SampleHome()
  const log = home.add('pi', turn(HUGE))
  await home.run('index')
  expect(filesHolding(ownFolder(home), SECRET)).toHaveLength(1)
  change(log)
  home.add('codex', turn('a new log keeps the count the same'))
  await home.run('search', 'anything')
  expect(filesHolding(ownFolder(home), SECRET)).toEqual([])
})

test('forget knows a deleted log by the index, and a rebuild leaves nothing that no log needs', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn(HUGE))
  home.add('pi', turn('the neighbour stays'))
  await home.run('index')
  rmSync(log.path)
  expect((await home.json('forget', log.sessionId, '--yes'))[0].sessions).toEqual([log.sessionId])
  expect(await tracesOf(home)).toEqual([])

  for (const folder of ['index', 'turn-index']) home.write(`verbatim/${folder}/orphan.spill`, SECRET)
  await home.run('index', 'rebuild')
  expect(await tracesOf(home)).toEqual([])
})

test.each(['claude-code', 'codex', 'pi'])(
  '--delete-log works after a plain forget, for %s',
  async (agent) => {
    const home = new SampleHome()
    const cut = agent === 'claude-code' ? 'side-file' : undefined
    for (const nameOf of [(log) => log.sessionId.slice(0, 8), (log) => log.path]) {
      const log = home.add(agent, turn({ output: SECRET.repeat(99), cut }))
      await home.run('forget', log.sessionId, '--yes')
      log.append(turn(HUGE))
      const [preview] = await home.json('forget', nameOf(log), '--delete-log', '--dry-run')
      expect([preview.erased.agentLogs, await tracesOf(home)]).toEqual([[log.path], []])
      expect((await home.run('forget', nameOf(log), '--delete-log', '--yes')).stdout).toContain(log.path)
      expect(filesHolding(home.path, SECRET)).toEqual([])
    }
  },
)

test('forget deletes the draft that a killed handoff left, in whichever home it went to', async () => {
  const home = new SampleHome()
  const log = home.add('pi', [{ prompt: SECRET }, { answer: 'Done.' }])
  const work = join(home.path, '.claude-work')
  const [{ logPath }] = await home.json(
    'handoff',
    log.sessionId,
    '--to',
    'claude-code',
    '--home',
    work,
    '--yes',
  )
  const draft = join(dirname(logPath), `.${basename(logPath)}.draft`)
  renameSync(logPath, draft)
  const bystander = home.write('.claude-work/projects/.notes.draft', 'mine')
  expect((await home.run('forget', log.sessionId, '--delete-log', '--yes')).stdout).toContain(draft)
  expect([filesHolding(home.path, SECRET), existsSync(bystander)]).toEqual([[], true])
})

test('the receipt names every copy that is left, through links that were forgotten or deleted', async () => {
  const home = new SampleHome()
  const chain = [home.add('pi', [{ prompt: SECRET }, { answer: 'Done.' }])]
  for (const agent of ['codex', 'claude-code', 'codex', 'pi'])
    chain.push((await home.json('handoff', chain.at(-1).sessionId, '--to', agent, '--yes'))[0])
  const [source, deleted, alsoDeleted, forgotten, last] = chain.map(({ sessionId }) => sessionId)
  const forkId = randomUUID()
  const [, ...entries] = readFileSync(chain[4].logPath, 'utf8').split('\n')
  const header = { type: 'session', id: forkId, timestamp: new Date().toISOString(), cwd: home.project }
  home.write('.pi/agent/sessions/fork.jsonl', [JSON.stringify(header), ...entries].join('\n'))
  for (const id of [deleted, alsoDeleted]) await home.run('forget', id, '--delete-log', '--yes')
  await home.run('forget', forgotten, '--yes')

  const [receipt] = await home.json('forget', source, '--dry-run')
  expect(receipt.remains.handoffs.sort()).toEqual([forgotten, last, forkId].sort())
  expect((await home.run('forget', source, '--yes')).stdout).toContain(`stop working: ${forkId}`)
})

test.each([
  ['claude-code', 'CLAUDE_CONFIG_DIR', 'projects', ['history.jsonl', 'paste-cache', 'file-history/ID']],
  ['codex', 'CODEX_HOME', 'sessions', ['state_5.sqlite', 'logs_2.sqlite-wal', 'session_index.jsonl']],
])(
  "the receipt names %s's other stores, in the session's own home",
  async (agent, variable, folder, names) => {
    const home = new SampleHome()
    const log = home.add(agent, turn(SECRET), { folder: join(home.path, 'work', folder) })
    const stores = names.map((name) => home.write(`work/${name.replace('ID', log.sessionId)}`, SECRET))
    for (const name of ['work/file-history/another', 'work/settings.json', '.claude/history.jsonl'])
      home.write(name, 'unrelated')
    home.env[variable] = join(home.path, 'work')
    await home.run('archive')
    delete home.env[variable]
    const [receipt] = await home.json('forget', log.sessionId, '--dry-run')
    expect(receipt.remains.agentStores.sort()).toEqual(stores.sort())
    const { stdout } = await home.run('forget', log.sessionId, '--delete-log', '--yes')
    for (const path of filesHolding(home.path, SECRET)) expect(stdout).toContain(path)
    const [again] = await home.json('forget', log.sessionId, '--yes')
    expect(again.remains.agentStores).toEqual(expect.arrayContaining(stores))
  },
)

test('the receipt names a log in a home that is not mounted', async () => {
  const home = new SampleHome()
  const log = home.add('codex', turn(SECRET))
  await home.run('archive')
  renameSync(join(home.path, '.codex'), join(home.path, 'away'))
  const [receipt] = await home.json('forget', log.sessionId, '--delete-log', '--yes')
  expect([receipt.erased.agentLogs, receipt.remains.agentLogs]).toEqual([[], [log.path]])
})

test('tombstones and journals of version 1 still hold', async () => {
  const home = new SampleHome()
  const [forgotten, halfErased] = [0, 1].map(() => home.add('pi', turn(SECRET)))
  const tombstoneOf = ({ sessionId }) => [sessionId, sessionId, [], []]
  home.write('verbatim/forgotten.json', JSON.stringify({ version: 1, sessions: [tombstoneOf(forgotten)] }))
  const journal = {
    version: 1,
    action: 'forgotten',
    at: 1,
    sessionIds: [halfErased.sessionId],
    tombstones: [tombstoneOf(halfErased)],
    paths: [halfErased.path],
    uploads: [],
  }
  home.write('verbatim/erasing/killed.json', JSON.stringify(journal))
  forgotten.append(turn(SECRET))
  expect([await home.matches(SECRET), existsSync(halfErased.path)]).toEqual([[], false])
  await home.run('forget', '--undo', forgotten.sessionId)
  expect(await home.matches(SECRET)).toHaveLength(2)
})
