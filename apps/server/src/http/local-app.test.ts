import { appendFileSync, readFileSync } from 'node:fs'
import { get } from 'node:http'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { AGENTS, SampleHome, serve, turn } from '@verbatim/sample-logs'
import { expect, onTestFinished, test } from 'vitest'
import * as schemas from './schemas.js'

const KEY = `ghp_${'a1B2'.repeat(9)}`

async function started(home, ...options) {
  const server = await serve(home, ...options)
  onTestFinished(() => server.stop())
  return server
}
const textsOf = ({ turns }) => turns.flatMap(({ parts }) => parts.map(({ text }) => text))

test('it answers only its own token, host and origin, and only on loopback', async () => {
  const home = new SampleHome()
  const server = await started(home)
  const statusWith = (path, headers) =>
    new Promise((resolve) =>
      get(
        server.url + path,
        { headers: { authorization: `Bearer ${server.token}`, ...headers } },
        (response) => resolve(response.resume().statusCode),
      ),
    )
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
  for (const [path, headers, status] of [
    ['/api/sessions', { origin: server.url }, 200],
    ['/api/sessions', { authorization: '' }, 401],
    ['/mcp', { authorization: 'Bearer other' }, 401],
    ['/api/sessions', { host: 'rebound.example' }, 403],
    ['/', { host: 'rebound.example' }, 403],
    ['/api/sessions', { origin: 'https://other.example' }, 403],
    ['/api/sessions', { origin: 'null' }, 403],
    ['/..%2fmain.cjs', {}, 404],
  ])
    expect([path, headers, await statusWith(path, headers)]).toEqual([path, headers, status])
  expect(await home.run('serve', '--host', '0.0.0.0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('authentication'),
  })
  expect(await home.run('serve', '--port', new URL(server.url).port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('EADDRINUSE'),
  })
  expect(await server.stop()).toBe(0)
})

test("search pages through the command's hits, reads are masked, and each reply fits its published schema", async () => {
  const home = new SampleHome()
  const logs = AGENTS.map((agent) => home.add(agent, turn(`one needle ${KEY}`, 'two needle')))
  const server = await started(home)
  const matches = []
  for (let cursor = ''; cursor !== undefined;) {
    const page = schemas.searchReply.parse(
      (await server.call(`/api/search?query=NEEDLE&limit=3&cursor=${cursor}`)).body,
    )
    matches.push(...page.matches)
    cursor = page.cursor
  }
  expect(matches.map(({ ref }) => ref)).toEqual((await home.matches('needle')).map(({ ref }) => ref))
  expect(matches.map(({ excerpt, highlight }) => excerpt.slice(...highlight))).toEqual(
    Array(8).fill('needle'),
  )
  expect((await server.call(`/api/search?query=${KEY.slice(0, 12)}`)).body.matches).toEqual([])

  const { paths } = (await server.call('/openapi.json')).body
  expect(paths['/api/search'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'query', in: 'query', required: true }),
  )
  for (const [path, schema] of [
    [`/api/read?ref=${matches.at(-1).ref}`, schemas.readReply],
    ['/api/sessions', schemas.sessionsReply],
    ['/api/sessions/{session}', schemas.sessionReply],
    ['/api/sessions/{session}/turns', schemas.turnsReply],
    ['/api/sessions/{session}/map', schemas.mapReply],
  ]) {
    const { body } = await server.call(path.replace('{session}', logs[0].sessionId))
    expect([
      schema.safeParse(body).error,
      JSON.stringify(body).includes(KEY),
      path.split('?')[0] in paths,
    ]).toEqual([undefined, false, true])
  }
})

test('bad requests are told why, and nothing outside the scope is reached', async () => {
  const home = new SampleHome()
  const foreign = home.add('pi', turn('foreign'), { cwd: '/srv/other' })
  const [{ ref }] = await home.matches('foreign', '--all')
  const server = await started(home)
  for (const [path, status, cause] of [
    ['/api/search', 400, 'query'],
    ['/api/search?query=a&limit=0', 400, 'limit'],
    ['/api/search?query=(&regex=true', 400, 'pattern'],
    [`/api/search?query=${'x'.repeat(300)}`, 400, '256'],
    ['/api/search?query=a&since=soon', 400, 'not a time'],
    ['/api/search?query=a&cursor=junk', 400, 'cursor'],
    ['/api/read?ref=junk', 400, 'not a ref'],
    [`/api/read?ref=${ref}`, 404, 'outside'],
    [`/api/sessions/${foreign.sessionId}/turns`, 404, 'No session'],
    [`/api/sessions/${encodeURIComponent(foreign.path)}/map`, 404, 'No session'],
  ])
    expect(await server.call(path)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(cause) } },
    })
})

test.each(['claude-code', 'codex'])(
  'a %s transcript pages both ways from a hit, and follows a line that is written in halves',
  async (agent) => {
    const home = new SampleHome()
    const log = home.add(
      agent,
      Array.from({ length: 60 }, (_, n) => [
        { prompt: `ask ${n}` },
        { noise: 9000 },
        { answer: `answer ${n}` },
      ]).flat(),
    )
    const server = await started(home)
    const pageAt = async (place) =>
      (await server.call(`/api/sessions/${log.sessionId}/turns?limit=7&${place}`)).body
    const pages = [await pageAt(`around=${(await home.matches('answer 31'))[0].ref}`)]
    expect(textsOf(pages[0])).toContain('answer 31')
    while (pages[0].hasEarlier) pages.unshift(await pageAt(`before=${pages[0].firstSeq}`))
    while (pages.at(-1).hasLater) pages.push(await pageAt(`after=${pages.at(-1).lastSeq}`))
    expect(pages.flatMap(textsOf)).toEqual(log.truth.map(({ text }) => text))
    expect(textsOf(await pageAt('')).at(-1)).toBe('answer 59')

    const line = readFileSync(log.path, 'utf8')
      .split('\n')
      .findLast((each) => /"role":"user".*ask 59/.test(each))
      .replace('ask 59', 'ask 60')
    appendFileSync(log.path, line.slice(0, 50))
    const torn = await pageAt(`after=${pages.at(-1).lastSeq}`)
    appendFileSync(log.path, `${line.slice(50)}\n`)
    expect([textsOf(torn), textsOf(await pageAt(`after=${torn.lastSeq}`))]).toEqual([[], ['ask 60']])
  },
)

test("a handoff's source is served only up to where it was handed off", async () => {
  const home = new SampleHome()
  const source = home.add('pi', turn('shared'))
  const [{ sessionId }] = await home.json('handoff', source.sessionId, '--to', 'codex', '--yes')
  source.append(turn('afterwards'))
  const server = await started(home, '--session', sessionId)
  expect((await server.call(`/api/sessions/${sessionId}`)).body).toMatchObject({
    handedFrom: source.sessionId,
    logs: [{ role: 'main' }, { role: 'history' }],
  })
  for (const place of ['', 'after=0', 'before=999']) {
    const { body } = await server.call(`/api/sessions/${source.sessionId}/turns?${place}`)
    expect([textsOf(body), body.hasLater]).toEqual([['Go on.', 'run', 'shared', 'Done.'], false])
  }
  expect((await server.call(`/api/sessions/${source.sessionId}/map`)).body.rows).toHaveLength(1)
})

test('a commit must name the revision that was reviewed', async () => {
  const home = new SampleHome()
  const log = home.add('pi', [{ summary: 'Before' }, ...turn('x'.repeat(9000)), ...turn('y')])
  const server = await started(home)
  const path = `/api/sessions/${log.sessionId}`
  const { body: plan } = await server.call(`${path}/review`, { body: { auto: true } })
  const other = { ranges: [{ ...plan.ranges[0], stubs: false, summary: 'Other.' }] }
  expect(
    (await server.call(`${path}/commit`, { body: { plan: other, revision: plan.revision } })).status,
  ).toBe(409)
  const { body } = await server.call(`${path}/commit`, { body: { plan, revision: plan.revision } })
  expect(schemas.commitReply.parse(body).projectedContentChars).toBe(
    schemas.reviewReply.parse(plan).projectedContentChars,
  )
})

test("the MCP tools work over HTTP with the SDK's client", async () => {
  const home = new SampleHome()
  home.add('codex', turn('the needle'))
  const { url, token } = await started(home)
  const client = new Client({ name: 'test', version: '0' })
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/mcp`), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    }),
  )
  const [{ ref }] = (await client.callTool({ name: 'search_evidence', arguments: { query: 'needle' } }))
    .structuredContent.matches
  expect(
    (await client.callTool({ name: 'read_evidence', arguments: { ref } })).structuredContent.text,
  ).toContain('the needle')
  await client.close()
})
