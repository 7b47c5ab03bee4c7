import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

test('tag sets titles and tags, and sessions filters by them', async () => {
  const home = new SampleHome()
  const [one, two] = [home.add('pi', turn('a')), home.add('codex', turn('b'))]
  await Promise.all(['x', 'y', 'z'].map((tag) => home.run('tag', one.sessionId, tag)))
  await home.run('tag', two.sessionId, 'x', '--title', 'Retry storm')
  const listed = async (...args) =>
    (await home.json('sessions', ...args)).map((row) => [row.title, row.tags.sort()])
  expect(await listed('--tag', 'x,y')).toEqual([['Go on.', ['x', 'y', 'z']]])
  expect(await listed('--title', 'STORM')).toEqual([['Retry storm', ['x']]])
  expect((await home.run('sessions')).stdout).toContain('Retry storm #x')
  await home.run('tag', two.sessionId, '--title', '', '--remove', 'x', '--add', 'w')
  expect(await listed('--tag', 'w')).toEqual([['Go on.', ['w']]])
  expect((await home.run('tag', one.sessionId, 'two words')).status).toBe(2)
})

test('search loads no SQL, and sessions are still listed when the catalog is damaged', async () => {
  const home = new SampleHome()
  await home.run('tag', home.add('pi', turn('needle')).sessionId, 'x')
  const hook = home.write(
    'hook.cjs',
    `process.on('exit', () => console.error(Object.keys(require.cache).join()))`,
  )
  home.env.NODE_OPTIONS = `--require ${hook}`
  expect((await home.run('sessions')).stderr).toMatch(/registry/)
  expect((await home.run('search', 'needle')).stderr).not.toMatch(/registry/)
  expect(existsSync(join(home.path, 'verbatim/catalog.db-wal'))).toBe(false)
  home.write('verbatim/catalog.db', 'not a database'.repeat(999))
  expect(await home.run('sessions')).toMatchObject({ status: 0, stderr: expect.stringContaining('catalog') })
  expect(await home.run('sessions', '--tag', 'x')).toMatchObject({ status: 2, stdout: '' })
})
