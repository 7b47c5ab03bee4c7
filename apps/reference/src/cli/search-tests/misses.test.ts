import { mkdirSync, readdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { connectMcp, SampleHome, turn, writeSample } from '@verbatim/sample-logs'
import { describe, expect, onTestFinished, test } from 'vitest'

async function connect(home) {
  const client = await connectMcp(home)
  onTestFinished(() => client.close())
  return (name, args, _meta) => client.callTool({ name, arguments: args, _meta })
}

describe('a pattern', () => {
  const home = new SampleHome()
  const texts = [
    'un café noir',
    'cafe\u0301 crème',
    'привет мир',
    'git push --force',
    'a--force',
    '🛒ab🛒ab',
    '200 OK\r\nnext',
    '5$\r\n',
  ]
  home.add('pi', turn(...texts))

  test.each([
    [
      ['-w', 'café'],
      [1, 0],
    ],
    [['-w', 'caf'], []],
    [['-w', 'cafe'], []],
    [
      ['-w', 'caf|café'],
      [1, 0],
    ],
    [['-w', '-i', 'ПРИВЕТ'], [2]],
    [['-w', 'риве'], []],
    [['-w', '--', '--force'], [3]],
    [['-w', 'ab'], [5]],
    [['200 OK$'], [6]],
    [['-w', '(OK|no)$'], [6]],
    [['5[$]$'], [7]],
    [['\\Q5$\\E'], [7]],
    [['5\\$$'], [7]],
  ])('%j finds the texts %j', async (args, found) => {
    expect(
      await home.run('search', '--json', '--regex', ...args).then(({ stdout }) =>
        stdout
          .trim()
          .split('\n')
          .flatMap((line) => JSON.parse(line).excerpt ?? []),
      ),
    ).toEqual(found.map((at) => texts[at]))
  })

  test('and a literal agree that an accent is part of its word', async () => {
    expect(await home.matches('-w', 'cafe')).toEqual([])
  })
})

test.each([['search', 'needle'], ['sessions']])(
  '%s --since finds a large log that is not indexed, and whose file is older than its records',
  async (...command) => {
    const home = new SampleHome()
    const filler = Array.from({ length: 520 }, () => ({ noise: 50_000 }))
    const log = home.add('pi', turn(...filler, 'needle'), { startAt: Date.now() - 3_600_000 })
    utimesSync(log.path, new Date('2020-01-01'), new Date('2020-01-01'))
    expect((await home.json(...command, '--since', '2h'))[0]).toMatchObject({ sessionId: log.sessionId })
  },
)

test.each([
  ['emptied', (path) => truncateSync(path, 0), 1],
  ['cut short', (path) => truncateSync(path, 100), 0],
  ['rewritten', (path) => writeFileSync(path, 'scrubbed'), 0],
])('a side file that is %s after it was archived', async (_how, change, count) => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn({ output: `${'.'.repeat(500)} needle`, cut: 'side-file' }))
  await home.run('archive')
  const folder = join(dirname(log.path), log.sessionId, 'tool-results')
  change(join(folder, readdirSync(folder)[0]))
  expect(await home.matches('needle')).toHaveLength(count)
  await home.run('archive')
  expect(await home.matches('needle')).toHaveLength(count)
})

test('an emptied side file that was never archived leaves its preview, which is known to be one', async () => {
  const home = new SampleHome()
  const log = home.add('claude-code', turn({ output: `needle ${'.'.repeat(500)}`, cut: 'side-file' }))
  const folder = join(dirname(log.path), log.sessionId, 'tool-results')
  truncateSync(join(folder, readdirSync(folder)[0]), 0)
  expect(await home.json('search', 'needle')).toMatchObject([{ retained: 'preview' }, { incomplete: true }])
})

test('dotfiles in a repository at the home do not join the folders below it', async () => {
  const home = new SampleHome()
  for (const name of ['.git', 'notes', 'client']) mkdirSync(join(home.path, name))
  for (const name of ['', 'notes', 'client', 'shop/src'])
    home.add('pi', turn(`hit /${name}`), { cwd: join(home.path, name) })
  for (const [folder, found] of [
    ['notes', 'hit /notes'],
    ['', 'hit /'],
    ['shop', 'hit /shop/src'],
  ]) {
    home.cwd = join(home.path, folder)
    expect(await home.excerpts('hit')).toEqual([found])
  }
})

describe('a server', () => {
  test('heeds a change of the config at its next request', async () => {
    const home = new SampleHome()
    const call = await connect(home)
    const search = () => call('search_evidence', { query: 'needle' })
    const log = writeSample('pi', turn('needle'), { cwd: home.project })
    expect((await search()).structuredContent.matches).toEqual([])
    home.write('verbatim/config.json', JSON.stringify({ homes: [dirname(log.path)] }))
    expect((await search()).structuredContent.matches).toHaveLength(1)
    home.write('verbatim/config.json', '{ broken')
    expect(await search()).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/config\.json/) }],
    })
    home.write('verbatim/config.json', '{}')
    expect((await search()).structuredContent.matches).toEqual([])
  })

  test('honours agent, since and until, and refuses an argument that it does not know', async () => {
    const home = new SampleHome()
    const old = home.add('pi', turn('hit'))
    const recent = home.add('codex', turn('hit'), { startAt: Date.now() - 60_000 })
    const call = await connect(home)
    for (const [args, log] of [
      [{ agent: 'pi' }, old],
      [{ since: '1h' }, recent],
      [{ until: '1h' }, old],
    ]) {
      const expected = [{ sessionId: log.sessionId }]
      expect((await call('list_sessions', args)).structuredContent.sessions).toMatchObject(expected)
      expect(
        (await call('search_evidence', { query: 'hit', ...args })).structuredContent.matches,
      ).toMatchObject(expected)
    }
    for (const [name, args] of [
      ['list_sessions', {}],
      ['search_evidence', { query: 'x' }],
      ['read_evidence', { ref: 'x' }],
    ])
      expect(await call(name, { ...args, project: 'x' })).toMatchObject({
        isError: true,
        content: [{ text: expect.stringMatching(/no argument project\. Use only/) }],
      })
  })

  test("says that it cannot find its caller's log, and finds it once it has the variable", async () => {
    const home = new SampleHome()
    const { sessionId: threadId } = home.add('codex', turn('needle'), {
      folder: join(home.path, 'work/sessions'),
    })
    const blind = await connect(home)
    for (const [name, args] of [
      ['search_evidence', { query: 'needle' }],
      ['list_sessions', {}],
    ])
      expect((await blind(name, args, { threadId })).content[0].text).toMatch(/your own session.*CODEX_HOME/)
    home.env.CODEX_HOME = join(home.path, 'work')
    const reply = await (await connect(home))('search_evidence', { query: 'needle' }, { threadId })
    expect(reply.structuredContent).toMatchObject({ matches: [{ sessionId: threadId }], unavailable: [] })
  })
})
