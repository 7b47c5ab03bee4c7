import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lockFolder } from './lock.js'
import { openNativeLog } from './open.js'

const RENAMED = ['--map-root-user', '--uts']
const CONTAINER = ['--map-root-user', '--pid', '--fork', '--mount-proc']
const canUnshare = spawnSync('unshare', [...RENAMED, ...CONTAINER, 'true']).status === 0
const LOCKED = { code: 'log_locked' }

/** Its name is too long for the path of a socket. */
const newFolder = () => mkdtempSync(join(tmpdir(), 'lock-'.repeat(25)))
const marksIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.startsWith('writer.'))
    .map((name) => join(folder, name))
const backdate = (path) => utimesSync(path, 1, 1)

/** A process in namespaces of its own that holds the lock. It leads a process group, so that signals reach all of it. */
async function holder(folder, namespaces, preparation = '') {
  const script = `
    import { lockFolder } from ${JSON.stringify(new URL('../../../dist/index.js', import.meta.url).href)}
    await lockFolder(process.argv[1])
    console.log('held')
    process.stdin.resume()`
  const node = [process.execPath, '--input-type=module', '--eval', script, folder]
  const child = spawn('unshare', [...namespaces, 'sh', '-c', `${preparation}\nexec "$@"`, 'sh', ...node], {
    detached: true,
  })
  await once(child.stdout, 'data')
  return {
    pause: () => process.kill(-child.pid, 'SIGSTOP'),
    async kill() {
      process.kill(-child.pid, 'SIGKILL')
      await once(child, 'close')
    },
  }
}

test.runIf(canUnshare).each([
  ['under another host name', RENAMED, 'hostname elsewhere'],
  ['in another container with the same host name', CONTAINER, ''],
])('a holder %s keeps the lock even while paused, and loses it when killed', async (_name, ...where) => {
  const folder = newFolder()
  const other = await holder(folder, ...where)
  try {
    other.pause()
    marksIn(folder).forEach(backdate)
    await expect(lockFolder(folder)).rejects.toMatchObject(LOCKED)
  } finally {
    await other.kill()
  }
  const unlock = await lockFolder(folder)
  await unlock()
  expect(readdirSync(folder)).toEqual([])
})

test('the mark of another machine holds while it is renewed, whatever that clock says, and then lapses', async () => {
  const folder = newFolder()
  const mark = join(folder, 'writer.1..0f-0f.another-machine')
  writeFileSync(mark, '')
  let itsClock = 1
  const renewals = setInterval(() => utimesSync(mark, 1, itsClock++), 50)
  await expect(lockFolder(folder)).rejects.toMatchObject(LOCKED)
  clearInterval(renewals)
  const unlock = await lockFolder(folder)
  await unlock()
  expect(readdirSync(folder)).toEqual([])
})

test('a holder renews its mark, and writes nothing once the mark is cleared', async () => {
  const folder = newFolder()
  const log = await openNativeLog({ folder, sessionId: 's', tenantId: 't', projectId: 'p' })
  const [mark] = marksIn(join(folder, 's'))
  backdate(mark)
  await expect.poll(() => statSync(mark).mtimeMs, { timeout: 60_000 }).toBeGreaterThan(1000)
  rmSync(mark)
  await expect(log.append({ type: 'turn_started', turnId: 'late' })).rejects.toMatchObject(LOCKED)
  await log.close()
})
