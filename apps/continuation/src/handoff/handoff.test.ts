import { execFileSync, spawnSync } from 'node:child_process'
import { appendFileSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileSource, readLog } from '@verbatim/log-format'
import { logSetOf, sessionScope, withLogsOf } from '@verbatim/retention/machine'
import { COMMAND, connectMcp, filesUnder, SampleHome, turn } from '@verbatim/sample-logs'
import { REF_PATTERN } from '@verbatim/session-evidence/refs'
import { createTextEvidence } from '@verbatim/text-evidence'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { land } from '../source/index.js'
import { tokensOf } from '../source/tokens.js'
import { machineOf } from '../test-support/sample-homes.js'
import { canonicalOf, planHandoff, prepareHandoff } from './index.js'

const TARGETS = ['claude-code', 'codex', 'pi']
const KEY = `ghp_${'a1B2'.repeat(9)}`
const refsIn = (text) => text.match(new RegExp(REF_PATTERN, 'g')) ?? []

/** What the target will send its model. */
async function sentBy(logPath) {
  const texts = []
  for await (const { parts, records } of readLog(fileSource(logPath)))
    if (!records[0]?.isAside) texts.push(...parts.map(({ text }) => text))
  return texts
}

test.each(TARGETS.flatMap((from) => TARGETS.map((to) => [from, to])))(
  '%s hands off to %s',
  async (from, to) => {
    const home = new SampleHome()
    const log = home.add(from, [
      { prompt: `First request, with ${KEY}` },
      { think: 'private reasoning' },
      { command: 'npm test', output: 'the dropped body', isError: true },
      { summary: 'What came before' },
      { prompt: 'Latest request' },
      { answer: 'Last answer' },
    ])
    const before = { bytes: readFileSync(log.path), files: filesUnder(home.path) }
    const [{ sessionId, logPath, resume }] = await home.json('handoff', log.sessionId, '--to', to, '--yes')
    expect(
      filesUnder(home.path).filter(
        (path) => !before.files.includes(path) && !path.startsWith(join(home.path, 'verbatim')),
      ),
    ).toEqual([logPath])
    expect([
      statSync(logPath).mode & 0o777,
      readFileSync(log.path).equals(before.bytes),
      resume.endsWith(sessionId),
    ]).toEqual([0o600, true, true])

    const sent = (await sentBy(logPath)).join('\n')
    expect(sent).toMatch(
      /^First request, with \[REDACTED\]\n\[Handoff note\].*npm test → FAILED.*What came before\nLatest request\nLast answer$/s,
    )
    expect(sent).not.toContain('Imported by')
    expect(readFileSync(logPath, 'utf8')).toContain('Imported by')
    expect(readFileSync(logPath, 'utf8')).not.toMatch(/private reasoning|dropped body|ghp_/)
    expect(await home.json('sessions')).toMatchObject([
      { sessionId, agent: to, handedFrom: log.sessionId },
      { handedTo: [sessionId] },
    ])

    // From the narrowest scope, and after the source's agent has cleared it away.
    rmSync(log.path)
    const client = await connectMcp(home, '--session', sessionId)
    const reply = await client.callTool({ name: 'read_evidence', arguments: { ref: refsIn(sent)[0] } })
    expect(reply.structuredContent.text).toContain('the dropped body')
    await client.close()
    expect((await home.json('forget', log.sessionId, '--dry-run'))[0].remains.handoffs).toEqual([sessionId])
  },
)

const text = fc.oneof(
  fc.lorem({ maxCount: 12 }),
  fc.nat(3000).map((count) => `${count} ${'長い 😀 text '.repeat(count)}`),
)
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      output: text,
      command: text,
      isError: fc.boolean(),
      cut: fc.constantFrom(undefined, undefined, 'side-file'),
    }),
  },
  { weight: 3, arbitrary: fc.record({ say: text }) },
  { weight: 2, arbitrary: fc.record({ prompt: text }) },
  { weight: 1, arbitrary: fc.record({ summary: fc.lorem() }) },
)

test('any session lands within its budget, with its pins, and every ref resolves', async () => {
  const home = new SampleHome()
  const machine = machineOf(home)
  const sessions = fc.tuple(
    fc.constantFrom(...TARGETS),
    fc.constantFrom(...TARGETS),
    fc.array(step, { maxLength: 150, size: 'max' }),
    fc.integer({ min: 3000, max: 60_000 }),
  )
  const check = async ([from, to, steps, windowTokens]) => {
    const log = home.add(from, [
      { prompt: 'THE FIRST' },
      ...steps,
      { summary: 'THE SUMMARY' },
      { prompt: 'THE LATEST' },
      ...turn('x').slice(1),
    ])
    const { preview, landing } = await withLogsOf(machine, (logs) =>
      prepareHandoff(logs, { session: log.path, to, windowTokens }),
    )
    const { logPath } = await withLogsOf(machine, (logs) => land(logs, { ...landing, skipsArchive: true }))
    const sent = await sentBy(logPath)
    expect(sent).toEqual(preview.plan.messages.map((message) => message.text))
    expect(sent.reduce((sum, each) => sum + tokensOf(each), 0)).toBeLessThanOrEqual(0.3 * windowTokens)
    expect(sent.join()).toMatch(/THE FIRST.*THE SUMMARY.*THE LATEST.*Done\./s)
    const { kept, folded, dropped } = preview.plan.counts
    expect(kept + folded + dropped).toBe(steps.length + 5)
    const evidence = createTextEvidence({
      logs: logSetOf(machine, {}, (logs) => sessionScope(logs, logPath)),
      index: machine.logIndex,
    })
    for (const ref of refsIn(sent.join(' '))) expect((await evidence.read({ ref })).ref).toBe(ref)
  }
  await fc.assert(fc.property(sessions, check), { seed: 8, numRuns: 25, endOnFailure: true })
})

test('a session of thousands of edits shrinks, and reads the same whether or not its old turns are held', async () => {
  const home = new SampleHome()
  const edits = (n) => [
    { prompt: `Request ${n}` },
    ...Array(40).fill({ tool: 'Edit', output: 'ok' }),
    { answer: `Answer ${n} ${'x'.repeat(900)}` },
  ]
  const log = home.add('pi', Array.from({ length: 500 }, (_, n) => edits(n)).flat())
  await withLogsOf(machineOf(home), async (logs) => {
    const { preview } = await prepareHandoff(logs, { session: log.path, to: 'codex', windowTokens: 20_000 })
    const { plan, target } = preview
    expect(plan.messages.map((message) => message.text).join('\n')).toMatch(
      /^Request 0\n.*\[left out: \d+ .* from v1\w+ to v1.*\[ran 40 calls \(Edit ×40\).*Request 499/s,
    )
    expect(plan.counts.kept + plan.counts.folded + plan.counts.dropped).toBe(500 * 42)
    expect(plan).toEqual(planHandoff(await canonicalOf(logs, log.path), target))
  })
})

test('a broken tail is reported, changed files are named, and named credentials do not cross', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('x'))
  const entry = (id, parentId, message) =>
    appendFileSync(log.path, `${JSON.stringify({ type: 'message', id, parentId, message })}\n`)
  const call = (id, name, args) => ({ type: 'toolCall', id, name, arguments: args })
  entry('e1', JSON.parse(log.previous).id, {
    role: 'assistant',
    content: [
      call('1', 'write', { path: 'good.ts' }),
      call('2', 'edit', { path: 'failed.ts' }),
      call('3', 'login', { password: 'plainword', env: { A: 'hidden' } }),
    ],
  })
  for (const n of [1, 2, 3])
    entry(`e${n + 1}`, `e${n}`, { role: 'toolResult', toolCallId: `${n}`, content: '', isError: n === 2 })
  entry('e5', 'e4', { role: 'assistant', content: [call('4', 'bash', { command: 'never answered' })] })
  appendFileSync(log.path, '{"type":"message","id":"e6","mess')
  const { stdout, stderr } = await home.run('handoff', log.path, '--to', 'codex', '--yes', '--json')
  expect(stderr).toMatch(/1 unanswered call.*gone or changed again: good\.ts.*last line is unfinished/s)
  const written = readFileSync(JSON.parse(stdout).logPath, 'utf8')
  expect(written).toContain('Files changed, latest first: good.ts.')
  expect(written).not.toMatch(/plainword|hidden|never answered/)
})

test('the preview tells how the repository has drifted', async () => {
  const home = new SampleHome()
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: home.project,
      env: home.env,
    })
  git('init', '-q', '-b', 'other')
  git('commit', '-q', '--allow-empty', '-m', 'later')
  const { stderr } = await home.run(
    'handoff',
    home.add('claude-code', turn('x')).path,
    '--to',
    'pi',
    '--dry-run',
  )
  expect(stderr).toMatch(/on the branch main, and the folder is on other.*1 commit from after/s)
})

test('nothing lands without consent, with a bad argument, or on a full disk', async () => {
  const home = new SampleHome()
  const log = home.add('pi', [{ prompt: 'word '.repeat(20_000) }])
  const target = ['--home', join(home.path, 'other home')]
  for (const [args, cause] of [
    [[log.path, '--to', 'codex'], '--yes'],
    [['--to', 'codex', '--yes'], 'Name the session'],
    [[log.path, '--to', 'native', '--yes'], 'Use one of claude-code, codex, pi'],
    [[log.path, '--to', 'codex', '--yes', '--window', '100'], 'larger --window'],
  ])
    expect(await home.run('handoff', ...args, ...target)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
  const args = ['handoff', log.path, '--to', 'codex', '--yes', '--no-archive', ...target]
  const limited = spawnSync(
    'sh',
    ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, COMMAND, ...args],
    { env: home.env, encoding: 'utf8' },
  )
  expect([limited.status, limited.stderr.includes('Nothing was added'), filesUnder(target[1])]).toEqual([
    2,
    true,
    [],
  ])
  expect((await home.run(...args)).stdout).toMatch(/^CODEX_HOME='.*\/other home' codex resume [\w-]+\n$/)
})

test("a third party's format can be a target and a source", async () => {
  const home = new SampleHome()
  home.write(
    'verbatim/notes.cjs',
    `module.exports = { name: 'notes', version: 1, detect: (r) => 'noted' in r,
      decode: (r) => ({ parts: [{ source: r.by, text: r.noted }] }),
      write: (_session, records) => records.map(({ parts: [{ source, text }] }) => ({ by: source, noted: text })) }`,
  )
  home.write('verbatim/config.json', '{ "formats": ["./notes.cjs"] }')
  const [there] = await home.json(
    'handoff',
    home.add('codex', turn('x')).path,
    '--to',
    'notes',
    '--home',
    home.path,
    '--yes',
  )
  const [back] = await home.json('handoff', there.logPath, '--to', 'pi', '--yes')
  expect([there.resume, (await sentBy(back.logPath))[0]]).toEqual([null, 'Go on.'])
})
