import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { COMMAND, filesHolding, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const OWN_MOUNTS = ['unshare', '--map-root-user', '--mount']
const canMount =
  spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0

function homeWithLogs() {
  const home = new SampleHome()
  const old = home.add('pi', turn('bulky '.repeat(100_000)), { startAt: 1e12 })
  utimesSync(old.path, 1, 1)
  home.add('pi', turn('recent'))
  return { home, old }
}

/** Runs a shell script in which `verbatim` is the built command. */
function runScript(home, script, wrapper = []) {
  const [program, ...args] = [...wrapper, 'sh', '-c', `verbatim() { "$NODE" "$COMMAND" "$@"; }\n${script}`]
  const env = { ...home.env, NODE: process.execPath, COMMAND }
  return spawnSync(program, args, { cwd: home.cwd, env, encoding: 'utf8' })
}

test.runIf(canMount).each([
  ['prune', () => 'prune --before 1d', ''],
  ['forget', (old) => `forget ${old.sessionId}`, ''],
  [
    'prune, with no index to drop,',
    () => 'prune --before 1d',
    'rm -r $VERBATIM_HOME/index $VERBATIM_HOME/compiled-code',
  ],
  [
    'prune, with a catalog that has no schema yet,',
    () => 'prune --before 1d',
    ': >$VERBATIM_HOME/catalog.db',
  ],
  [
    'forget, with no inode left,',
    (old) => `forget ${old.sessionId}`,
    'touch $VERBATIM_HOME/filler; n=0; while touch $VERBATIM_HOME/$n 2>/dev/null; do n=$((n+1)); done',
  ],
])('%s frees space on a full file system', (_name, commandFor, preparation) => {
  const { home, old } = homeWithLogs()
  mkdirSync(home.env.VERBATIM_HOME)
  const script = `
    mount -t tmpfs -o size=4m,nr_inodes=200 none $VERBATIM_HOME
    verbatim archive >/dev/null
    ${preparation}
    cat /dev/zero >$VERBATIM_HOME/filler 2>/dev/null
    set -e
    verbatim ${commandFor(old)} --yes
    verbatim audit
    verbatim search recent
    grep -rl bulky $VERBATIM_HOME || verbatim search bulky || echo 'it is gone'`
  expect(runScript(home, script, OWN_MOUNTS)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Erased 1 session.*(?:pruned|forgotten).*recent.*it is gone/s),
  })
})

test('a catalog that cannot be opened for lack of room is still read', async () => {
  const { home, old } = homeWithLogs()
  await home.run('tag', old.sessionId, 'keepsake')
  expect(runScript(home, 'ulimit -f 0; verbatim sessions --tag keepsake --json').stdout).toContain(
    old.sessionId,
  )
})

test('with no room to write at all, prune still deletes, and leaves the list of tombstones whole', async () => {
  const { home, old } = homeWithLogs()
  for (let n = 0; n < 4; n++) await home.run('forget', home.add('pi', turn('secret')).sessionId, '--yes')
  await home.run('archive')
  const tombstones = join(home.env.VERBATIM_HOME, 'forgotten.json')
  const before = readFileSync(tombstones, 'utf8')
  expect(runScript(home, 'ulimit -f 1; verbatim prune --before 1d --delete-log --yes')).toMatchObject({
    status: 2,
  })
  expect([existsSync(old.path), filesHolding(home.path, 'bulky')]).toEqual([false, []])
  expect(readFileSync(tombstones, 'utf8')).toBe(before)
  expect(await home.run('search', 'secret')).toMatchObject({ status: 1 })
})
