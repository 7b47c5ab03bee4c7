import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENTS, SampleHome, turn, writeSample, zstdOf } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const sorted = async (home, ...args) =>
  (await home.excerpts(...args)).map((excerpt) => excerpt.split('\n').at(-1)).sort()

test('this project is the git repository with its subfolders and worktrees, and outside git one folder', async () => {
  const home = new SampleHome()
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: home.project,
      env: home.env,
      stdio: 'ignore',
    })
  git('init')
  git('commit', '--allow-empty', '-m', 'start')
  for (const name of ['tree', 'removed']) git('worktree', 'add', `../${name}`)
  git('init', 'nested')
  rmSync(join(home.path, 'removed'), { recursive: true })
  for (const folder of ['shop', 'shop/gone/sub', 'tree', 'removed', 'shop/nested', 'shop2', ''])
    home.add('pi', turn(`in /${folder}`), { cwd: join(home.path, folder) })
  home.cwd = join(home.path, 'tree')
  expect(await sorted(home, 'in /')).toEqual(['in /removed', 'in /shop', 'in /shop/gone/sub', 'in /tree'])
  expect(await sorted(home, 'in /', '--all')).toHaveLength(7)
  home.cwd = home.path
  expect(await sorted(home, 'in /')).toEqual(['in /'])
})

test('sessions lists every agent, newest first, with sub-agents under their session', async () => {
  const home = new SampleHome()
  const logs = AGENTS.map((agent, n) =>
    home.add(agent, [{ prompt: `Task of\n${agent}` }, { answer: 'Done.' }, ...turn()], {
      startAt: 1e12 + n * 1e6,
    }),
  )
  const { sessionId, path } = logs[0]
  const child = readFileSync(
    writeSample('claude-code', turn('from the child'), { sessionId, cwd: home.project, startAt: 1e12 }).path,
    'utf8',
  )
  home.write(
    `.claude/projects/-shop/${sessionId}/subagents/agent-a1.jsonl`,
    child.replaceAll('"isSidechain":false', '"isSidechain":true,"agentId":"a1"'),
  )
  home.write('.claude/projects/-shop/empty.jsonl', '')
  writeFileSync(logs[2].path, '{"type":"session_info","name":"Named"}\n', { flag: 'a' })
  const rows = await home.json('sessions')
  expect(rows.map(({ title, turns, subAgents }) => [title, turns, subAgents])).toEqual([
    ['Task of native', 2, 0],
    ['Named', 2, 0],
    ['Task of codex', 2, 0],
    ['Task of claude-code', 2, 1],
  ])
  for (const session of [sessionId.slice(0, 8), path])
    expect(await home.excerpts('child', '--session', session)).toEqual(['from the child'])
})

test('history that a fork only points to is found from the fork, up to where it forked', async () => {
  const home = new SampleHome()
  const parent = home.add('codex', turn('hit shared'))
  const base = JSON.stringify({ thread_id: parent.sessionId, end_byte_offset: statSync(parent.path).size })
  parent.append(turn('hit later'))
  const fork = home.add('codex', turn('hit own'))
  writeFileSync(
    fork.path,
    readFileSync(fork.path, 'utf8').replace('"originator"', `"history_base":${base},"originator"`),
  )
  expect(await sorted(home, 'hit', '--session', fork.sessionId)).toEqual(['hit own', 'hit shared'])
  expect(await sorted(home, 'hit')).toEqual(['hit later', 'hit own', 'hit shared'])
  rmSync(parent.path)
  expect((await home.json('search', 'shared', '--session', fork.sessionId))[0].unavailable).toEqual([
    expect.stringMatching(/log is gone/),
  ])
})

test('files that cannot be searched are named, and hide no other', async () => {
  const home = new SampleHome()
  const log = home.add('codex', turn('hit plain'))
  const whole = zstdOf(
    readFileSync(
      writeSample('codex', turn({ noise: 20_000_000 }, 'hit compressed'), { cwd: home.project }).path,
    ),
  )
  writeFileSync(`${log.path}.zst`, 'the plain one counts')
  home.write('.codex/sessions/whole.jsonl.zst', whole)
  home.write('.codex/sessions/cut.jsonl.zst', whole.subarray(0, 900))
  home.write(
    '.codex/sessions/bomb.jsonl.zst',
    zstdOf(Buffer.from(`{"type":"session_meta","payload":{"id":"bomb","cwd":"${home.project}"}}\n`), 3000),
  )
  home.write('.codex/sessions/junk.jsonl', 'junk\n')
  symlinkSync(
    writeSample('pi', turn('hit outside'), { cwd: home.project }).path,
    join(home.path, '.codex/sessions/link.jsonl'),
  )
  execFileSync('mkfifo', [join(home.path, '.codex/sessions/pipe.jsonl')])
  renameSync(join(home.path, '.codex'), join(home.path, 'elsewhere'))
  symlinkSync(join(home.path, 'elsewhere'), join(home.path, '.codex'))

  expect(await sorted(home, 'hit')).toEqual(['hit compressed', 'hit plain'])
  const { unavailable } = (await home.json('search', 'hit')).at(-1)
  expect(unavailable.map((message) => message.match(/(\w+)\.jsonl/)[1]).sort()).toEqual([
    'bomb',
    'cut',
    'junk',
    'link',
    'pipe',
  ])
  expect(await home.json('sessions')).toHaveLength(2)
})

test('a temporary folder that does not exist is no obstacle', async () => {
  const home = new SampleHome()
  home.add('pi', turn({ output: 'hit', cut: 'side-file' }))
  home.env.TMPDIR = join(home.path, 'none')
  for (const _state of ['cold', 'indexed'])
    expect(await home.matches('hit')).toMatchObject([{ retained: 'preview' }])
})

test("the config file adds homes; a repository's is never read; a wrong one says where", async () => {
  const home = new SampleHome()
  const folder = join(home.path, 'work-profile/projects/-shop')
  mkdirSync(folder, { recursive: true })
  writeSample('claude-code', turn('hit'), { folder, cwd: home.project })
  home.write('work-profile/history.jsonl', '{"display":"no log"}\n')
  for (const path of ['shop/config.json', 'shop/.verbatim/config.json'])
    home.write(path, '{"homes":["~/work-profile"]}')
  expect(await home.excerpts('hit')).toEqual([])
  home.write('verbatim/config.json', '\ufeff{"homes":["~/work-profile"]}\r\n')
  expect(await home.json('search', 'hit')).toMatchObject([{ excerpt: 'hit' }, { unavailable: [] }])
  for (const [config, cause] of [
    ['{', /JSON/],
    ['{"home":[]}', /at home/],
    ['{"formats":["./none.mjs"]}', /cannot be loaded/],
  ]) {
    home.write('verbatim/config.json', config)
    expect(await home.run('search', 'hit')).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) })
  }
})
