import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { COMMAND, SampleHome } from '@verbatim/sample-logs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fromPs, liveProcesses } from './process-table.js'
import { endEarlierSteps } from './running-step.js'

const isAlive = (pid) => liveProcesses(pid).length > 0
const childrenOf = (parent) =>
  liveProcesses().flatMap(({ pid, parentPid }) => (parentPid === parent ? pid : []))
const quiet = '>/dev/null 2>&1'

/** Each prints the id of a process that would go on for ten minutes. */
const COMMANDS = {
  'the command': 'echo $$; exec sleep 600',
  'a child': `sleep 600 ${quiet} & echo $!; wait`,
  'a process that ignores SIGTERM': `trap '' TERM; echo $$; exec sleep 600`,
  'an orphan with no environment': `(env -i sleep 600 ${quiet} & echo $!); sleep 600`,
  'a daemon in a session of its own': `"${process.execPath}" -e '
    const daemon = child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" })
    console.log(String(daemon.pid))
    daemon.unref()'; sleep 600`,
}

async function startStep(home, script) {
  const runner = home.start('resident', 'run', 'p', '--', 'sh', '-c', script)
  const [line] = await once(createInterface(runner.stdout), 'line')
  const pid = Number(line)
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, 'SIGKILL')))
  expect(isAlive(pid)).toBe(true)
  return { runner, pid }
}

test.each(Object.keys(COMMANDS))('%s ends with a run that is killed', async (name) => {
  const { runner, pid } = await startStep(new SampleHome(), COMMANDS[name])
  runner.kill('SIGKILL')
  await vi.waitUntil(() => !isAlive(pid), { timeout: 20_000 })
})

test.each(Object.keys(COMMANDS))(
  'if the watcher is killed too, %s is gone before the next step starts',
  async (name) => {
    const home = new SampleHome()
    const { runner, pid } = await startStep(home, COMMANDS[name])
    const watcher = childrenOf(runner.pid).find((child) =>
      readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('step-watcher'),
    )
    process.kill(watcher, 'SIGKILL')
    runner.kill('SIGKILL')
    await once(runner, 'exit')
    expect((await home.run('resident', 'give-up', 'p')).status).toBe(0)
    expect(isAlive(pid)).toBe(true)
    const look = `grep -s '^State:.[^Z]' /proc/${pid}/status || echo alone`
    const next = await home.run('resident', 'run', 'p', '--', 'sh', '-c', look)
    expect(next).toMatchObject({ status: 0, stdout: 'alone\n' })
  },
)

test.each([
  ['SIGTERM', 143],
  ['SIGINT', 130],
  ['SIGHUP', 129],
])(
  "after %s the step is settled with status %i, and the command's children are gone",
  async (signal, status) => {
    const home = new SampleHome()
    const { runner, pid } = await startStep(home, COMMANDS['a child'])
    runner.kill(signal)
    expect(await once(runner, 'exit')).toEqual([status, null])
    expect(isAlive(pid)).toBe(false)
    expect(await home.json('resident', 'list', 'p')).toMatchObject([{ summary: `exit ${status}` }])
  },
)

test("a server that a finished step started, and another pursuit's step, outlive a killed step", async () => {
  const home = new SampleHome()
  const server = await startStep(home, `sleep 600 ${quiet} & echo $!; read line`)
  server.runner.stdin.end('done\n')
  expect(await once(server.runner, 'exit')).toEqual([0, null])
  const other = home.start('resident', 'run', 'other', '--', 'cat')
  const killed = await startStep(home, COMMANDS['the command'])
  killed.runner.kill('SIGKILL')
  await once(killed.runner, 'exit')
  expect((await home.run('resident', 'run', 'p', '--', 'true')).status).toBe(0)
  expect([isAlive(killed.pid), isAlive(server.pid)]).toEqual([false, true])
  other.stdin.end('still here')
  expect(await text(other.stdout)).toBe('still here')
})

test('a process that cannot be ended is named, until it ends by itself', async () => {
  const child = spawn('cat', { env: {} })
  await once(child, 'spawn')
  const marks = dirname(new SampleHome().write('marks/one', liveProcesses(child.pid)[0].identity))
  const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error('kill EPERM'), { code: 'EPERM' })
  })
  onTestFinished(() => kill.mockRestore())
  expect(await endEarlierSteps(marks)).toEqual([child.pid])
  child.stdin.end()
  await once(child, 'exit')
  expect(await endEarlierSteps(marks)).toEqual([])
})

test('on a terminal, the command can prompt, and gets Ctrl-C once', async () => {
  const home = new SampleHome()
  const script = home.write(
    'ask.sh',
    `read name </dev/tty; trap 'echo interrupted; exit 7' INT; echo "hello $name"; while :; do sleep 1; done`,
  )
  const run = `exec "${process.execPath}" "${COMMAND}" resident run p -- sh "${script}"`
  const terminal = spawn('script', ['-qec', run, '/dev/null'], { cwd: home.cwd, env: home.env })
  let screen = ''
  terminal.stdout.on('data', (chunk) => {
    screen += chunk
  })
  terminal.stdin.write('you\n')
  await vi.waitUntil(() => screen.includes('hello you'), { timeout: 20_000 })
  terminal.stdin.write('\x03')
  expect(await once(terminal, 'close')).toEqual([7, null])
  expect(screen.match(/interrupted/g)).toHaveLength(1)
})

test("ps gives a process's parent and environment", async () => {
  const child = spawn('cat', { env: { PATH: process.env.PATH, STEP: 'one' } })
  await once(child, 'spawn')
  const [found] = fromPs(child.pid)
  expect([found.parentPid, found.hasVariable('STEP=one'), found.hasVariable('STEP=on')]).toEqual([
    process.pid,
    true,
    false,
  ])
  expect(fromPs().map(({ identity }) => identity)).toContain(found.identity)
  child.stdin.end()
})
