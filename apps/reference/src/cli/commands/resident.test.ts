import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const script = (source) => ['--', process.execPath, '-e', source]
const stepsFound = async (home, ...args) =>
  (await home.json('resident', 'search', ...args)).slice(0, -1).map((match) => match.step)

test("run passes a command's output and status through, and later steps can consult it", async () => {
  const home = new SampleHome()
  const output = `${'x\n'.repeat(100_000)}needle one\n`
  expect(
    await home.run(
      'resident',
      'run',
      'p',
      ...script(`process.stdout.write('x\\n'.repeat(1e5) + 'needle one\\n'); process.exitCode = 3`),
    ),
  ).toMatchObject({ status: 3, stdout: output, stderr: '' })
  expect(await home.run('resident', 'run', 'p', ...script(`console.error('needle two')`))).toMatchObject({
    status: 0,
    stderr: 'needle two\n',
  })
  await home.run('resident', 'run', 'other', ...script(`console.log('needle three')`))
  const [two, one] = await home.json('resident', 'search', 'p', 'needle')
  expect([two, one]).toMatchObject([
    { step: 2, isError: false },
    { step: 1, isError: true },
  ])
  expect((await home.run('resident', 'read', 'p', one.ref)).stdout === output).toBe(true)
  expect(await home.run('resident', 'read', 'other', one.ref)).toMatchObject({ status: 2, stdout: '' })
  expect(await home.json('resident', 'list')).toMatchObject([
    { pursuit: 'p', phase: 'waiting', steps: 2 },
    { pursuit: 'other' },
  ])
  expect((await home.run('verify', one.logPath)).status).toBe(0)
  expect(await home.run('resident', 'run', 'p', '--', 'no-such-program')).toMatchObject({
    status: 127,
    stderr: expect.stringMatching(/cannot be started/),
  })
  expect(await home.json('resident', 'list', 'p')).toHaveLength(2)
})

test.each([
  ['SIGKILL', []],
  ['SIGTERM', [1]],
])('a running step shuts out another, and after %s the next goes on', async (signal, settled) => {
  const home = new SampleHome()
  const runner = home.start(
    'resident',
    'run',
    'p',
    ...script(`console.log('needle'); process.stdin.resume()`),
  )
  await once(runner.stdout, 'data')
  expect(await home.run('resident', 'run', 'p', ...script(''))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/running now/),
  })
  expect(await stepsFound(home, 'p', 'needle')).toEqual([])
  runner.kill(signal)
  await once(runner, 'exit')
  runner.stdin.destroy()
  expect((await home.run('resident', 'run', 'p', ...script(''))).status).toBe(0)
  expect(await stepsFound(home, 'p', 'needle')).toEqual(settled)
})

test.each(['claude-code', 'codex', 'pi'])(
  'claim and settle bind a step to one turn of a %s session',
  async (agent) => {
    const home = new SampleHome()
    const log = home.add(agent, turn('needle before'))
    await home.run('resident', 'claim', 'p', '--session', log.sessionId)
    log.append([{ prompt: 'Step' }, { output: 'needle within' }])
    expect((await home.run('resident', 'claim', 'p')).stderr).toMatch(/give-up/)
    expect((await home.run('resident', 'settle', 'p', '--kind', 'blocked')).status).toBe(0)
    log.append([{ output: 'needle after settling' }])
    expect((await home.run('resident', 'claim', 'p')).stderr).toMatch(/--wake/)
    await home.run('resident', 'claim', 'p', '--wake', 'Go on.')
    expect((await home.run('resident', 'settle', 'p', '--session', log.path)).stderr).toMatch(
      /step 1 already/,
    )
    log.append(turn('needle unsettled'))

    expect(await home.json('resident', 'search', 'p', 'needle')).toMatchObject([
      { step: 1, excerpt: expect.stringMatching(/^needle within$/m) },
      { matches: 1 },
    ])
    const reads = await Promise.all(
      (await home.matches('needle')).map(({ ref }) => home.run('resident', 'read', 'p', ref)),
    )
    expect(reads.map(({ status }) => status)).toEqual([2, 2, 0, 2])
    expect((await home.run('resident', 'give-up', 'p')).status).toBe(0)
  },
)

async function homeWithThreeSteps() {
  const home = new SampleHome()
  const steps = [
    "console.log('port 80 open')",
    "console.log('Port 443 shut'); process.exitCode = 1",
    "console.log('disk full')",
  ]
  for (const source of steps) await home.run('resident', 'run', 'p', ...script(source))
  return home
}

test("a search of steps takes search's options, and uses the one index", async () => {
  const home = await homeWithThreeSteps()
  const cases = [
    [['--regex', 'ort \\d{3}'], [2]],
    [
      ['-e', 'disk', '-e', 'open'],
      [3, 1],
    ],
    [['--all-of', 'shut', '443'], [2]],
    [
      ['-S', 'port'],
      [2, 1],
    ],
    [['--errors', 'ort'], [2]],
    [['--tool', 'Bash', 'ort'], []],
    [['--since', '1h', 'disk'], [3]],
    [['--until', '1h', 'disk'], []],
    [['--limit', '1', 'ort'], [2]],
  ]
  for (const [args, steps] of cases)
    expect([args, await stepsFound(home, 'p', ...args)]).toEqual([args, steps])
  const [inStep] = await home.json('resident', 'search', 'p', 'disk')
  expect(await home.matches('disk', '--source', 'tool_result')).toEqual([
    { ...inStep, step: undefined, callRef: expect.any(String) },
  ])
  // A step's call is out of a resident search's scope.
  expect(inStep.callRef).toBeUndefined()
  expect(existsSync(join(home.env.VERBATIM_HOME, 'turn-index'))).toBe(false)
})

test('a search of steps names a damaged revision and a lost log, and still gives the other steps', async () => {
  const home = await homeWithThreeSteps()
  const log = home.add('pi', turn('port of an agent'))
  await home.run('resident', 'claim', 'p')
  await home.run('resident', 'settle', 'p', '--session', log.path)
  writeFileSync(log.path, '')
  const secondSettlement = filesUnder(join(home.env.VERBATIM_HOME, 'agendas')).find((path) =>
    path.endsWith('/5.json'),
  )
  writeFileSync(secondSettlement, '{')
  expect(await home.json('resident', 'search', 'p', '-i', 'port')).toMatchObject([
    { step: 1 },
    {
      incomplete: true,
      unavailable: [expect.stringMatching(/^revision 5 /), expect.stringMatching(/^step 4: .* is gone/)],
    },
  ])
})
