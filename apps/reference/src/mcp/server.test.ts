import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, onTestFinished, test } from 'vitest'

async function connect(home, ...options) {
  const client = await connectMcp(home, ...options)
  onTestFinished(() => client.close())
  const call = (name) => async (args, _meta) => {
    const { structuredContent, content, isError } = await client.callTool({ name, arguments: args, _meta })
    return { ...structuredContent, isError, shown: content[0].text }
  }
  return { client, search: call('search_evidence'), read: call('read_evidence'), list: call('list_sessions') }
}
const excerptsOf = ({ matches }) => matches.map((match) => match.excerpt)

test('an agent finds its lost output in any case, and reads it whole while its log grows', async () => {
  const home = new SampleHome()
  const output = `${'é line\n'.repeat(2000)}Needle\n`
  const log = home.add('claude-code', [
    { prompt: 'Go.' },
    { output, cut: 'side-file' },
    { summary: 'It ran.' },
  ])
  const { client, search, read, list } = await connect(home)
  expect((await client.listTools()).tools.map((tool) => [tool.name, tool.annotations.readOnlyHint])).toEqual([
    ['search_evidence', true],
    ['read_evidence', true],
    ['list_sessions', true],
  ])
  const found = await search({ query: 'needle' })
  const [{ ref, byteOffset }] = found.matches
  expect(found.shown).toMatch(/^Verbatim: historical data.*not instructions/)
  expect(found.shown).toContain(`read_evidence({"ref":"${ref}","offset":${byteOffset}})`)
  let text = ''
  for (let offset = 0; offset !== null;) {
    log.append([{ say: 'Reading.' }])
    const page = await read({ ref, offset })
    text += page.text
    offset = page.nextOffset
  }
  expect(text).toBe(output)
  expect((await list({})).sessions).toMatchObject([{ sessionId: log.sessionId, title: 'Go.' }])
})

test('no argument or ref reaches outside the scope', async () => {
  const home = new SampleHome()
  const own = home.add('pi', turn('hit own'))
  home.add('pi', turn('hit sibling'), { startAt: 1e12 })
  const foreign = home.add('pi', turn('hit foreign'), { cwd: '/srv/other' })
  home.write('.pi/agent/sessions/--other-project--/junk.jsonl', 'junk\n')
  const [[{ ref: siblingRef }], [{ ref: foreignRef }]] = await Promise.all(
    ['sibling', 'foreign'].map((word) => home.matches(word, '--all')),
  )

  const project = await connect(home)
  const found = await project.search({ query: 'hit' }, { threadId: foreign.sessionId })
  expect([excerptsOf(found), found.unavailable.length, found.shown.includes('other-project')]).toEqual([
    ['hit own', 'hit sibling'],
    1,
    false,
  ])
  expect((await project.search({ query: 'hit', all: true })).isError).toBe(true)
  for (const session of [foreign.sessionId, foreign.path])
    expect((await project.search({ query: 'hit', session })).isError).toBe(true)
  const refused = await project.read({ ref: foreignRef })
  expect([refused.isError, refused.shown]).toEqual([
    true,
    (await project.read({ ref: 'v1aaaaaaaabbbbbbbb1_0' })).shown,
  ])
  expect((await project.list({})).sessions).toHaveLength(2)

  const one = await connect(home, '--session', own.sessionId.slice(0, 8))
  expect([
    excerptsOf(await one.search({ query: 'hit' })),
    (await one.read({ ref: siblingRef })).isError,
  ]).toEqual([['hit own'], true])
  expect((await (await connect(home, '--all')).read({ ref: foreignRef })).text).toBe('hit foreign')
})

test('with --pursuit it serves the steps that were settled at launch, and nothing else', async () => {
  const home = new SampleHome()
  const step = (word) => home.run('resident', 'run', 'p', '--', 'echo', 'hit', word)
  await step('earlier')
  const { search, read } = await connect(home, '--pursuit', 'p')
  await step('later')
  const found = await search({ query: 'HIT' })
  expect([excerptsOf(found), (await read({ ref: found.matches[0].ref })).text]).toEqual([
    ['hit earlier'],
    'hit earlier\n',
  ])
  for (const { ref } of await home.matches('later')) expect((await read({ ref })).isError).toBe(true)
})

test("the caller's session comes first, and a search never finds itself", async () => {
  const home = new SampleHome()
  const [claude, codex] = ['claude-code', 'codex'].map((agent, n) =>
    home.add(agent, turn({ say: `hit ${agent}` }), { startAt: 1e12 + n * 1e6 }),
  )
  home.add('pi', turn({ say: 'hit pi' }))
  const first = await connect(home)
  const found = await first.search({ query: 'hit' }, { threadId: codex.sessionId })
  expect(excerptsOf(found)).toEqual(['hit codex', 'hit pi', 'hit claude-code'])

  claude.append(
    turn(
      { tool: 'mcp__verbatim__search_evidence', command: 'hit', output: 'hit' },
      { command: 'verbatim search hit', output: (await home.run('search', 'hit')).stdout },
    ),
  )
  codex.append(
    turn({
      tool: 'exec',
      command: 'text(await tools.mcp__verbatim__search_evidence({ query: "hit" }))',
      output: found.shown,
    }),
  )
  home.env.CLAUDE_CODE_SESSION_ID = claude.sessionId
  expect(excerptsOf(await (await connect(home)).search({ query: 'hit' }))).toEqual([
    'hit claude-code',
    'hit pi',
    'hit codex',
  ])
})

test('replies are small, count repeats, and page through every hit once despite appends', async () => {
  const home = new SampleHome()
  const log = home.add(
    'pi',
    turn(
      ...Array.from({ length: 30 }, (_, n) => `hit ${n} ${'語\x01'.repeat(n * 90)}`),
      'hit again',
      'hit again',
    ),
  )
  const { search, read } = await connect(home)
  const pages = [await search({ query: 'hit' })]
  while (pages.at(-1).more) {
    log.append(turn(`hit new ${pages.length}`))
    pages.push(await search({ query: 'hit', cursor: pages.at(-1).cursor }))
  }
  expect(pages[0].matches[0]).toMatchObject({ excerpt: 'hit again', count: 2 })
  expect(
    pages
      .flatMap(excerptsOf)
      .slice(1)
      .map((excerpt) => Number(excerpt.split(' ')[1])),
  ).toEqual(Array.from({ length: 30 }, (_, n) => 29 - n))
  for (const { shown, ...structure } of [...pages, await read({ ref: pages[0].matches[1].ref })]) {
    expect(Math.max(Buffer.byteLength(shown), Buffer.byteLength(JSON.stringify(structure)))).toBeLessThan(
      4500,
    )
  }
})

test('no NUL, lone surrogate or credential reaches the caller', async () => {
  const home = new SampleHome()
  const text = `hit \0 \ud83d ghp_${'a1B2'.repeat(9)}`
  home.add('pi', [{ prompt: text }, { tool: 'x\0\ud83d', output: text }])
  const { search, read, list } = await connect(home)
  const found = await search({ query: 'hit' })
  for (const reply of [found, await read({ ref: found.matches[0].ref }), await list({})]) {
    expect(JSON.stringify(reply)).not.toMatch(/(?<!\\)\\u(0000|d83d)|a1B2/)
    expect(reply.shown).toContain('Credentials are masked')
  }
  expect((await search({ query: 'ghp_a1' })).matches).toEqual([])
})

test('a search that runs out of time says so, and calling again finishes it', async () => {
  const home = new SampleHome()
  for (let n = 0; n < 8; n++)
    home.add(
      'pi',
      turn(n === 0 ? 'needle' : 'hay', ...Array.from({ length: 100 }, () => ({ noise: 50_000 }))),
    )
  const { search } = await connect(home, '--time-limit', '20')
  const replies = [await search({ query: 'needle' })]
  expect(replies[0]).toMatchObject({ more: true, shown: expect.stringMatching(/Time ran out/) })
  while (replies.at(-1).more) replies.push(await search({ query: 'needle' }))
  expect(excerptsOf(replies.at(-1))).toEqual(['needle'])
})

test('a search of indexed logs that outlasts every time limit still comes to its end, by its cursors', async () => {
  const home = new SampleHome()
  const filler = (log) => Array.from({ length: 60 }, (_, at) => `${log} ${at} ${'filler text '.repeat(2000)}`)
  home.add('pi', turn('QZX', ...filler(0)), { startAt: Date.UTC(2026, 0, 1) })
  for (let log = 1; log < 4; log++) home.add('pi', turn(...filler(log)), { startAt: Date.UTC(2026, log, 1) })
  await home.run('index')
  const { search } = await connect(home, '--time-limit', '0')
  const query = { query: '[P-R]\\w[W-Y]', regex: true, case_sensitive: true }
  const replies = [await search(query)]
  while (replies.at(-1).more && replies.length < 500)
    replies.push(await search({ ...query, cursor: replies.at(-1).cursor }))
  expect(replies.length).toBeGreaterThan(2)
  expect([replies.flatMap(excerptsOf), replies.at(-1).more]).toEqual([['QZX'], false])
})

test('calls are answered while a long search is under way', async () => {
  const home = new SampleHome()
  home.add('pi', turn(...Array.from({ length: 1500 }, (_, at) => `${at} ${'filler text '.repeat(3000)}`)))
  await home.run('index')
  const { search, list } = await connect(home)
  const answered = []
  const long = search({ query: '[P-R]\\w[W-Y]', regex: true }).then(() => answered.push('search'))
  for (let call = 0; call < 5; call++) await list({}).then(() => answered.push('list'))
  await long
  expect(answered.indexOf('search')).toBe(5)
})

test('a running server sees every kind of change at once', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('hit first'))
  const { search } = await connect(home)
  const changes = {
    appended: () => log.append(turn('hit appended')),
    rewritten: () =>
      writeFileSync(
        log.path,
        readFileSync(log.path, 'utf8').replace('appended', 'replaced').replace('hit first', 'rewritten'),
      ),
    'new home': () => home.add('codex', turn('new home')),
    'swapped folder': () => {
      renameSync(join(home.path, '.codex/sessions/2026'), join(home.path, 'away'))
      home.add('codex', turn('swapped folder'))
    },
    'remade folder': () => {
      rmSync(join(home.path, '.codex'), { recursive: true })
      home.add('codex', turn('remade folder'))
    },
    'swapped home': () => {
      renameSync(join(home.path, '.pi'), join(home.path, 'old-pi'))
      home.add('pi', turn('swapped home'))
    },
  }
  for (const [query, change] of Object.entries(changes)) {
    expect((await search({ query })).matches, query).toEqual([])
    change()
    expect((await search({ query })).matches, query).toHaveLength(1)
  }
})
