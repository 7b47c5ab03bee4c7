import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  claudeRecords as cc,
  codexRecords as cx,
  filesHolding,
  piRecords as pi,
  SampleHome,
  writeRecords,
} from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const slug = (path) => path.replace(/[^A-Za-z0-9]/g, '-')
const said = {
  'claude-code': [cc.user('quince')],
  codex: [cx.message('user', 'quince')],
  pi: [pi.message('user', 'quince')],
}

/** A home with two real repositories, `shop` and `blog`. */
function twoProjects() {
  const home = new SampleHome()
  const at = (...names) => join(home.path, ...names)
  const git = (repository, ...args) =>
    execFileSync(
      'git',
      ['-C', at(repository), '-c', 'user.name=a', '-c', 'user.email=a@example.test', ...args],
      { env: home.env, stdio: 'ignore' },
    )
  for (const name of ['shop', 'blog']) {
    mkdirSync(at(name), { recursive: true })
    git(name, 'init')
    git(name, 'commit', '--allow-empty', '-m', 'a')
  }
  async function countIn(name) {
    home.cwd = at(name)
    return (await home.matches('quince')).length
  }
  return { home, at, git, countIn }
}

test.each([
  ['claude-code', (cwd) => ({ ...cc.reply('a'), cwd })],
  ['codex', (cwd) => ({ type: 'turn_context', payload: { cwd } })],
])(
  '%s: a session belongs to a project that it passed through, whether or not it is indexed',
  async (agent, moveTo) => {
    const { home, at, countIn } = twoProjects()
    const filler = Array.from({ length: 200 }, () => ({ ...moveTo(at('elsewhere')), pad: 'x'.repeat(1000) }))
    const mention = { type: 'new', payload: { cwd: at('blog') }, input: { cwd: at('blog') }, cwd: undefined }
    const { path } = writeRecords(
      home,
      agent,
      [...said[agent], ...filler, moveTo(at('shop', 'é')), ...filler, mention],
      { cwd: at('elsewhere') },
    )
    expect([
      await countIn('blog'),
      await countIn('shop'),
      await countIn('blog'),
      await countIn('shop'),
    ]).toEqual([0, 1, 0, 1])
    appendFileSync(path, `${JSON.stringify(moveTo(at('blog')))}\n`)
    expect(await countIn('blog')).toBe(1)
  },
)

test('a log that was only read for its folders is read on when it grows', async () => {
  const { home, at, countIn } = twoProjects()
  const { path } = writeRecords(home, 'claude-code', said['claude-code'], { cwd: at('blog') })
  const line = `${JSON.stringify({ ...cc.reply('a'), cwd: at('shop') })}\n`
  appendFileSync(path, line.slice(0, -12))
  expect(await countIn('shop')).toBe(0)
  appendFileSync(path, line.slice(-12))
  expect(await countIn('shop')).toBe(1)
})

test('a sub-agent that ran elsewhere goes with its session, and does not bring the session along', async () => {
  const { home, at, countIn } = twoProjects()
  const { sessionId } = writeRecords(home, 'codex', said.codex)
  writeRecords(home, 'codex', [cx.message('assistant', 'quince too')], {
    cwd: at('blog'),
    header: { parent_thread_id: sessionId },
  })
  expect([await countIn('shop'), await countIn('blog')]).toEqual([2, 1])
})

test.each([
  ['search', 'a'],
  ['index', '--all'],
])('a session stays when its worktree is removed, once %s has seen it', async (...command) => {
  const { home, at, git, countIn } = twoProjects()
  git('shop', 'worktree', 'add', '--detach', at('trees', 'fix'))
  writeRecords(home, 'pi', said.pi, { cwd: at('trees', 'fix') })
  home.cwd = at('blog')
  await home.run(...command)
  git('shop', 'worktree', 'remove', at('trees', 'fix'))
  rmSync(at('verbatim', 'index'), { recursive: true })
  expect([await countIn('shop'), await countIn('blog')]).toEqual([1, 0])
  expect(filesHolding(at('verbatim'), 'trees').filter((file) => file.includes('seen'))).toEqual([])
})

test('sessions stay when their repository is renamed, even one in a subfolder that was never seen', async () => {
  const { home, at, countIn } = twoProjects()
  writeRecords(home, 'pi', said.pi)
  expect(await countIn('shop')).toBe(1)
  writeRecords(home, 'codex', said.codex, { cwd: at('shop', 'api') })
  renameSync(at('shop'), at('store'))
  expect([await countIn('store'), await countIn('blog')]).toEqual([2, 0])
})

test('a path that two repositories have used gives each the sessions of its own time', async () => {
  const { home, at, git, countIn } = twoProjects()
  for (const [name, sessions] of [
    ['shop', 1],
    ['blog', 2],
  ]) {
    git(name, 'worktree', 'add', '--detach', at('tree'))
    for (let count = 0; count < sessions; count++)
      writeRecords(home, 'pi', said.pi, { cwd: at('tree'), startAt: Date.now() })
    await home.run('sessions', '--all')
    git(name, 'worktree', 'remove', at('tree'))
  }
  rmSync(at('verbatim', 'index'), { recursive: true })
  expect([await countIn('shop'), await countIn('blog')]).toEqual([1, 2])
})

test('a repository that is renamed keeps its sessions when another takes its place, and gets none of the new ones', async () => {
  const { home, at, countIn } = twoProjects()
  writeRecords(home, 'pi', said.pi)
  expect(await countIn('shop')).toBe(1)
  renameSync(at('shop'), at('old-shop'))
  mkdirSync(at('shop', '.git'), { recursive: true })
  writeRecords(home, 'pi', said.pi, { startAt: Date.now() + 1000 })
  expect(await countIn('old-shop')).toBe(1)
})

test('the remote in its header places a session only once its folder is gone, and its credential is not kept', async () => {
  const { home, at, git, countIn } = twoProjects()
  git('shop', 'remote', 'add', 'origin', 'git@example.test:Team/shop.git')
  git('blog', 'remote', 'add', 'origin', 'git@example.test:Team/shop-blog.git')
  git('blog', 'config', 'submodule.shop.url', 'git@example.test:Team/shop.git')
  mkdirSync(at('clone'))
  const header = { git: { repository_url: 'https://me:Vk7secretWord9@example.test/team/shop' } }
  writeRecords(home, 'codex', said.codex, { cwd: at('clone'), header })
  expect(await countIn('shop')).toBe(0)
  rmSync(at('clone'), { recursive: true })
  expect([await countIn('shop'), await countIn('blog')]).toEqual([1, 0])
  expect(filesHolding(at('verbatim'), 'Vk7secretWord9')).toEqual([])
})

test("the agent's own folder places a session that was moved there, also once it is only in the archive", async () => {
  const { home, at, countIn } = twoProjects()
  mkdirSync(at('shop', 'api'))
  writeRecords(home, 'claude-code', said['claude-code'], {
    cwd: at('old', 'api'),
    folder: `.claude/projects/${slug(at('shop', 'api'))}`,
  })
  writeRecords(home, 'pi', said.pi, {
    cwd: at('older'),
    folder: `.pi/agent/sessions/-${at('shop').replaceAll('/', '-')}--`,
  })
  expect([await countIn('blog'), await countIn('shop')]).toEqual([0, 2])
  await home.run('archive')
  for (const agentHome of ['.claude', '.pi']) rmSync(at(agentHome), { recursive: true })
  expect(await countIn('shop')).toBe(2)
})

test('another project whose folder of logs only has the same name stays out', async () => {
  const { home, at, countIn } = twoProjects()
  renameSync(at('blog'), at('my-blog'))
  writeRecords(home, 'claude-code', said['claude-code'], {
    cwd: at('my', 'blog'),
    folder: `.claude/projects/${slug(at('my-blog'))}`,
  })
  expect(await countIn('my-blog')).toBe(0)
})

test('when nothing is found here, matches in sessions whose folder is gone are pointed to, and no others', async () => {
  const { home, at } = twoProjects()
  writeRecords(home, 'pi', [pi.message('user', 'medlar')], { cwd: at('blog') })
  const { sessionId } = writeRecords(home, 'pi', said.pi, { cwd: at('gone') })
  const { status, stdout, stderr } = await home.run('search', 'quince')
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain(`ran in ${at('gone')}. Add --all, or --session ${sessionId.slice(0, 13)}`)
  expect((await home.run('search', 'medlar')).stderr).not.toContain('is gone')
  expect((await home.run('sessions')).stderr).toContain('1 session whose folder is gone')
})

test("that a session's folder is gone is said where a new session has to go elsewhere, and not on reading it", async () => {
  const { home, at } = twoProjects()
  const { sessionId } = writeRecords(home, 'pi', said.pi, { cwd: at('gone') })
  for (const args of [
    ['show', sessionId],
    ['search', 'quince', '--session', sessionId],
  ])
    expect((await home.run(...args)).stderr).toBe('')
  const { stdout, stderr } = await home.run('handoff', sessionId, '--to', 'claude', '--dry-run')
  expect(stdout + stderr).toContain(`The session's folder, ${at('gone')}, is gone.`)
})

test.each([
  ['damaged', '{"cut', false],
  ['of a later version', '{"version":2}', true],
])('a note of folders that is %s stops no search', async (_name, text, isKept) => {
  const { home, countIn } = twoProjects()
  writeRecords(home, 'pi', said.pi)
  const note = home.write('verbatim/seen-folders.json', text)
  expect(await countIn('shop')).toBe(1)
  expect(readFileSync(note, 'utf8') === text).toBe(isKept)
})
