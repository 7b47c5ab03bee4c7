import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import {
  AGENTS,
  COMMAND,
  connectMcp,
  filesHolding,
  filesUnder,
  SampleHome,
  turn,
  zstdOf,
} from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const LONG = `${'filler line\n'.repeat(9000)}needle in the side file\n`
const archiveOf = (home) => join(home.path, 'verbatim', 'archive')
const archive = async (home, ...args) => (await home.json('archive', ...args))[0]
const read = async (home, { ref }) => (await home.run('read', ref)).stdout

test.each(AGENTS)('search and old refs carry on when %s deletes its log', async (agent) => {
  const home = new SampleHome()
  const log = home.add(agent, turn({ output: LONG, cut: agent === 'codex' ? undefined : 'side-file' }))
  const [match] = await home.matches('needle')
  expect(await archive(home)).toMatchObject({ logs: 1, changedLogs: 1, addedBytes: log.bytes })
  expect(await home.matches('needle')).toEqual([match])

  for (const path of filesHolding(home.path, 'needle')) if (!path.startsWith(archiveOf(home))) rmSync(path)
  rmSync(log.path, { force: true })
  expect(await home.matches('needle')).toMatchObject([{ ref: match.ref, retained: 'full' }])
  expect(await read(home, match)).toContain(LONG)
  expect(await home.json('sessions')).toMatchObject([{ sessionId: log.sessionId, archived: true, turns: 1 }])
  for (const path of filesUnder(archiveOf(home))) expect(statSync(path).mode & 0o777).toBe(0o600)
})

test('a log that is still there gets back a side file that it has lost', async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn({ output: LONG, cut: 'side-file' }))
  await archive(home)
  rmSync(log.path.replace('.jsonl', ''), { recursive: true })
  log.append(turn('later'))
  expect(await home.matches('needle')).toMatchObject([{ logPath: log.path, retained: 'full' }])
})

test('only what is new is copied, and each run that copies is audited', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('one'))
  await archive(home, '--all')
  expect(await archive(home, '--all')).toMatchObject({ logs: 1, changedLogs: 0, addedBytes: 0 })
  const before = log.bytes
  log.append(turn('two'))
  expect((await home.json('sessions'))[0].turns).toBe(2)
  expect(await archive(home, log.sessionId)).toMatchObject({ addedBytes: log.bytes - before })
  writeFileSync(`${log.path}.zst`, zstdOf(readFileSync(log.path)))
  rmSync(log.path)
  expect(await archive(home)).toMatchObject({ logs: 1, addedBytes: 0 })
  expect(await home.json('audit')).toMatchObject([
    { action: 'archived', sessionId: log.sessionId, metadata: { bytes: log.bytes - before } },
    { action: 'archived', metadata: { bytes: before } },
  ])
})

test.each([
  [
    'shortened',
    (path) =>
      truncateSync(path, readFileSync(path).lastIndexOf('\n', readFileSync(path).indexOf('precious')) + 1),
  ],
  ['rewritten', (path) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll('precious', 'replaced'))],
  ['emptied', (path) => truncateSync(path, 0)],
])('an original that is %s destroys nothing', async (_name, change) => {
  const home = new SampleHome()
  const log = home.add('claude-code', [...turn('common'), ...turn('precious')])
  const [match] = await home.matches('precious')
  await archive(home)
  change(log.path)
  for (let run = 0; run < 3; run++) {
    expect(await read(home, match)).toBe('precious')
    expect(await home.excerpts('precious', '--superseded')).toEqual(['precious'])
    expect(await home.excerpts('common', '--superseded')).toEqual(['common'])
    const { addedBytes } = await archive(home)
    if (run > 0) expect(addedBytes).toBe(0)
  }
})

test('runs that overlap, and one that is killed, end in one whole copy', async () => {
  const home = new SampleHome()
  const logs = AGENTS.map((agent) => home.add(agent, turn(...Array(40).fill('text '.repeat(9000)))))
  for (const delay of [80, 160, 240]) {
    const child = home.start('archive')
    await new Promise((resolve) => setTimeout(resolve, delay))
    child.kill('SIGKILL')
  }
  const outcomes = await Promise.all([1, 2, 3].map(() => home.run('archive')))
  expect(outcomes.map(({ status }) => status)).toEqual([0, 0, 0])
  for (const { path, sessionId } of logs) {
    const copies = filesUnder(archiveOf(home)).filter((copy) => copy.endsWith(`${sessionId}.jsonl`))
    expect(copies.map((copy) => readFileSync(copy).equals(readFileSync(path)))).toEqual([true])
  }
})

test('--verify finds a damaged copy, and the next run archives the original beside it', async () => {
  const home = new SampleHome()
  const log = home.add('codex', turn('precious'))
  await archive(home)
  expect((await home.run('archive', '--verify')).status).toBe(0)
  const [copy] = filesHolding(archiveOf(home), 'precious')
  writeFileSync(copy, readFileSync(copy, 'utf8').replace('precious', 'precioux'))
  expect(await archive(home, '--verify')).toMatchObject({ damaged: [copy] })
  expect((await archive(home)).addedBytes).toBe(log.bytes)
})

test('a copy that was cut short is made whole by the next run', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('precious'))
  await archive(home)
  truncateSync(filesHolding(archiveOf(home), 'precious')[0], 100)
  expect((await archive(home)).addedBytes).toBe(log.bytes - 100)
})

test('a session that was reverted goes on from its newest log, also when only the archive has it', async () => {
  const home = new SampleHome()
  const old = home.add('codex', turn('kept'))
  const header = JSON.parse(readFileSync(old.path, 'utf8').split('\n')[0])
  const base = { thread_id: old.sessionId, end_byte_offset: old.bytes }
  old.append([{ prompt: 'Reverted' }])
  const prompt = {
    type: 'response_item',
    payload: { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Instead' }] },
  }
  const lines = [
    {
      ...header,
      ordinal: 9,
      timestamp: '2026-02-01T00:00:00Z',
      payload: { ...header.payload, history_base: base },
    },
    prompt,
  ]
  writeFileSync(
    old.path.replace('.jsonl', '_2.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  )
  await archive(home)
  rmSync(join(home.path, '.codex'), { recursive: true })
  const [{ logPath }] = await home.json('handoff', old.sessionId, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8').match(/Reverted|Instead/g)).toEqual(['Instead'])
})

const SECRET = 'the xylophone merger'
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')))

test.each([
  ['replaced', (text) => text.replaceAll(SECRET, 'gone')],
  ['cut off', (text) => text.slice(0, text.lastIndexOf('\n', text.indexOf(SECRET)) + 1)],
])('text that was %s in its log does not come back, and its copy can be dropped', async (_name, scrub) => {
  const home = new SampleHome()
  const log = home.add('claude-code', [...turn({ output: LONG, cut: 'side-file' }), ...turn(SECRET)])
  const [match] = await home.matches(SECRET)
  await archive(home)
  rmSync(log.path.replace('.jsonl', ''), { recursive: true })
  edit(log.path, scrub)
  expect([await home.matches(SECRET), (await home.matches('needle')).length]).toEqual([[], 1])
  expect((await home.run('archive', '--all')).stdout).toMatch(
    /keeps 1 superseded log.* verbatim archive --all --drop-superseded/,
  )
  expect(await home.run('search', SECRET)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--superseded'),
  })
  expect(await home.excerpts(SECRET, '--superseded')).toEqual([SECRET])

  const client = await connectMcp(home)
  const call = async (name, input) => JSON.stringify(await client.callTool({ name, arguments: input }))
  expect(await call('search_evidence', { query: 'xylophone' })).not.toContain(SECRET)
  expect(await call('read_evidence', { ref: match.ref })).toContain(SECRET)
  await client.close()

  rmSync(log.path)
  expect(await home.matches(SECRET)).toEqual([])
  expect((await home.run('archive', '--drop-superseded')).status).toBe(2)
  expect(await read(home, match)).toBe(SECRET)
  expect(await archive(home, '--drop-superseded', '--yes')).toMatchObject({
    superseded: [],
    dropped: [expect.stringMatching(/-1$/)],
  })
  expect(filesHolding(home.path, SECRET)).toEqual([])
  expect(await home.matches('needle')).toMatchObject([{ retained: 'full' }])
})

test('two files that hold one log, one of them behind, each keep one copy', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('one'))
  home.write('.pi/agent/sessions/twin.jsonl', readFileSync(log.path))
  log.append(turn('two'))
  for (let run = 0; run < 2; run++) await archive(home)
  expect(await archive(home)).toMatchObject({ logs: 2, addedBytes: 0, superseded: [] })
})

test('a log that is not archived makes the exit status 2', async () => {
  const home = new SampleHome()
  home.add('pi', turn('fine'))
  home.write('.codex/sessions/junk.jsonl', 'junk\n')
  expect(await home.run('archive', '--all')).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^1 log /),
    stderr: expect.stringMatching(/not archived: .*junk/),
  })
})

test('a home that was archived once is archived from any environment, until it is dropped', async () => {
  const home = new SampleHome()
  const work = join(home.path, 'work')
  home.add('codex', turn('first'), { folder: join(work, 'sessions') })
  home.env.CODEX_HOME = work
  await archive(home)
  delete home.env.CODEX_HOME
  home.add('codex', turn('second'), { folder: join(work, 'archived_sessions') })
  expect(await archive(home, '--all')).toMatchObject({ logs: 2, changedLogs: 1 })

  renameSync(work, `${work}-away`)
  expect(await home.run('archive', '--all')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`verbatim archive --drop-home ${work}/sessions`),
  })
  expect((await home.run('archive', '--drop-home', home.project)).stderr).toContain(`${work}/sessions`)
  expect((await home.run('archive', '--drop-home', work)).status).toBe(0)
  expect(await home.json('search', 'second')).toMatchObject([{ agent: 'codex' }, { unavailable: [] }])
})

test('a damaged note of a home is named, and archiving from that home mends it', async () => {
  const home = new SampleHome()
  home.add('pi', turn('hit'))
  await archive(home)
  const [note] = filesUnder(join(home.path, 'verbatim/homes'))
  writeFileSync(note, '{"vers')
  expect(await home.json('search', 'hit')).toMatchObject([
    {},
    { unavailable: [expect.stringContaining(note)] },
  ])
  await home.run('archive')
  expect(await home.json('search', 'hit')).toMatchObject([{}, { unavailable: [] }])
})

test('a session in a remembered home is compacted into that home', async () => {
  const home = new SampleHome()
  const work = join(home.path, 'work')
  const steps = [...turn('x'.repeat(9000)), ...turn('y')]
  const log = home.add('claude-code', steps, { folder: join(work, 'projects/-shop') })
  home.env.CLAUDE_CONFIG_DIR = work
  await archive(home)
  delete home.env.CLAUDE_CONFIG_DIR
  const [{ logPath }] = await home.json('compact', log.sessionId, '--auto', '--yes')
  expect(logPath).toContain(join(work, 'projects'))
})

test("a secret that was scrubbed from a log's first record, which its key is made of, does not come back", async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', [{ prompt: SECRET }, { answer: 'Done.' }])
  const queued = JSON.stringify({ type: 'queue-operation', sessionId: log.sessionId, content: SECRET })
  edit(log.path, (text) => `${queued}\n${text}`)
  const [match] = await home.matches(SECRET)
  await archive(home)
  edit(log.path, (text) => text.replaceAll(SECRET, 'scrubbed'))
  expect(await home.matches(SECRET)).toEqual([])
  expect((await archive(home)).superseded).toHaveLength(1)
  rmSync(log.path)
  expect([await home.excerpts(SECRET), await home.excerpts('scrubbed')]).toEqual([[], ['scrubbed']])
  expect([await home.excerpts(SECRET, '--superseded'), await read(home, match)]).toEqual([[SECRET], SECRET])
  await archive(home, '--drop-superseded', '--yes')
  expect(filesHolding(home.path, SECRET)).toEqual([])
})

test('a side file that cannot be read is named as not archived', async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn({ output: LONG, cut: 'side-file' }))
  chmodSync(filesUnder(log.path.replace('.jsonl', ''))[0], 0)
  // Root reads any file, but not from a user namespace of its own.
  const [program, ...args] = [
    ...(process.getuid() === 0 ? ['unshare', '--user'] : []),
    process.execPath,
    COMMAND,
  ]
  expect(
    spawnSync(program, [...args, 'archive'], { cwd: home.cwd, env: home.env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^1 log/),
    stderr: expect.stringMatching(/not archived: .*a side file of .* cannot be read/),
  })
})

test('a home that a variable names is remembered before it has any session', async () => {
  const home = new SampleHome()
  home.add('pi', turn('other'))
  home.write('work/config.toml', '')
  home.env.CODEX_HOME = join(home.path, 'work')
  await archive(home, '--all')
  delete home.env.CODEX_HOME
  expect(await archive(home, '--all')).toMatchObject({ logs: 1, failed: [] })
  home.add('codex', turn('later'), { folder: join(home.path, 'work/sessions') })
  expect(await archive(home, '--all')).toMatchObject({ logs: 2, failed: [] })
  renameSync(join(home.path, 'work'), join(home.path, 'away'))
  expect((await home.run('archive', '--all')).status).toBe(2)
})

test('a configured home that has become an empty mount point is named as not archived', async () => {
  const home = new SampleHome()
  const mount = join(home.path, 'mount')
  home.add('pi', turn('hit'), { folder: mount })
  home.write('verbatim/config.json', JSON.stringify({ homes: [mount] }))
  await archive(home, '--all')
  renameSync(mount, join(home.path, 'away'))
  mkdirSync(mount)
  expect(await home.run('archive', '--all')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is empty/),
  })
})
