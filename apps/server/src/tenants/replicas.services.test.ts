import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import {
  AGENTS,
  JWT_SECRET,
  listenOn,
  startPooler,
  startPostgres,
  startS3,
  tokenFor,
  turn,
} from '@verbatim/sample-logs'
import { deployment, excerptsOn } from '@verbatim/sample-logs/deployment'
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose'
import { expect, onTestFinished, test } from 'vitest'

const SECRET = 'the xylophone merger'
const LONG = `${'filler\n'.repeat(20_000)}${SECRET} in a side file`

test('a search over two projects is paged across two replicas while one is killed', async () => {
  const { machine, upload, replica, sql } = await deployment()
  const [shop, docs] = [machine(), machine()]
  for (let n = 0; n < 12; n++)
    [shop, docs][n % 2].add(AGENTS[n % 4], turn(`needle ${n}`), { startAt: 1e12 + n * 1e6 })
  await Promise.all([upload(shop, 'acme'), upload(docs, 'acme', 'docs')])
  const replicas = [await replica(), await replica()]
  const found = []
  for (let [page, cursor] = [0, '']; cursor !== undefined; page++) {
    if (page === 3) await replicas.shift().stop('SIGKILL')
    const { body } = await replicas[page % replicas.length].call(
      `/api/search?query=needle&limit=2&cursor=${cursor}`,
    )
    found.push(...body.matches.map(({ excerpt }) => excerpt.split('\n').at(-1)))
    cursor = body.cursor
  }
  expect(found).toEqual(Array.from({ length: 12 }, (_, n) => `needle ${11 - n}`))
  expect((await replicas[0].call('/api/search?query=needle&project=docs')).body.matches).toHaveLength(6)
  expect(
    sql(
      `select count(distinct "sessionId") from audit where action = 'searched' and details like '%user-of-acme%'`,
    ),
  ).toBe('12\n')
  expect([await replicas[0].stop(), replicas[0].stderr.includes('needle')]).toEqual([0, false])
  expect(JSON.parse(replicas[0].stderr.split('\n')[0])).toMatchObject({
    route: '/api/search',
    status: 200,
    tenant: 'acme',
  })
})

test('a log that is in two projects gives each of its matches once, on any replica', async () => {
  const { machine, upload, replica } = await deployment()
  const home = machine()
  const logs = AGENTS.map((agent, n) =>
    home.add(agent, turn(`needle ${n}a`, `needle ${n}b`), { startAt: 1e12 + n * 1e6 }),
  )
  await upload(home, 'acme')
  logs[3].append(turn('needle 3c'))
  await upload(home, 'acme', 'docs')
  const expected = ['3c', '3b', '3a', '2b', '2a', '1b', '1a', '0b', '0a'].map((id) => `needle ${id}`)
  const replicas = [await replica(), await replica()]
  expect(await excerptsOn(replicas[0], 'needle')).toEqual(expected)
  const found = []
  for (let [page, cursor] = [0, '']; cursor !== undefined && page < 20; page++) {
    const { body } = await replicas[page % 2].call(`/api/search?query=needle&limit=1&cursor=${cursor}`)
    found.push(...body.matches.map(({ excerpt }) => excerpt.split('\n').at(-1)))
    cursor = body.cursor
  }
  expect(found).toEqual(expected)
})

test("no endpoint, ref or cursor tells anything of another tenant's or project's sessions", async () => {
  const { machine, upload, replica } = await deployment()
  const [theirs, ours] = [machine(), machine()]
  const log = theirs.add('claude-code', [{ prompt: SECRET }, { output: LONG, cut: 'side-file' }])
  ours.add('pi', turn('the plain one', 'the plain two'))
  const server = await replica()
  await upload(ours, 'acme')
  const [{ ref }] = await theirs.matches('side file')
  const owner = await tokenFor('rival', ['shop'])
  const paths = [
    '/api/sessions',
    '/api/search?query=the',
    '/api/search?query=xylophone',
    `/api/search?query=the&session=${log.sessionId}`,
    `/api/read?ref=${ref}`,
    ...['', '/turns', `/turns?around=${ref}`, '/map'].map((rest) => `/api/sessions/${log.sessionId}${rest}`),
    `/api/sessions/${encodeURIComponent(`rival/shop/${log.sessionId}`)}`,
    '/api/sessions?project=other&tenant=rival',
  ]
  async function answers() {
    const client = new Client({ name: 'test', version: '0' })
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), {
        requestInit: { headers: { Authorization: `Bearer ${server.token}` } },
      }),
    )
    const all = []
    for (const [name, args] of [
      ['list_sessions', {}],
      ['read_evidence', { ref }],
      ['search_evidence', { query: 'the' }],
    ])
      all.push(await client.callTool({ name, arguments: args }))
    await client.close()
    for (const path of paths) all.push((await server.call(path)).body)
    return all
  }
  // The answers are the same to the byte whether or not that session exists.
  const before = await answers()
  await upload(theirs, 'rival')
  await upload(theirs, 'acme', 'other')
  expect(await answers()).toEqual(before)
  expect(JSON.stringify(before)).toContain('the plain one')
  expect(
    (await server.call(`/api/read?ref=${ref}&offset=${LONG.length - 9}`, { token: owner })).body.text,
  ).toBe('side file')

  const { cursor } = (await server.call('/api/search?query=the&limit=1', { token: owner })).body
  const statusOf = async (path, token?) => (await server.call(path, { token })).status
  expect([
    await statusOf(`/api/search?query=the&cursor=${cursor}`, owner),
    await statusOf(`/api/search?query=the&cursor=${cursor}`),
    await statusOf(`/api/search?query=he&cursor=${cursor}`, owner),
  ]).toEqual([200, 400, 400])
  const unsigned = new UnsecuredJWT({ tenant: 'rival', projects: ['shop'] }).setExpirationTime('1h').encode()
  for (const [token, status] of [
    [unsigned, 401],
    [`${owner.slice(0, -4)}AAAA`, 401],
    [await tokenFor('rival', ['shop'], '-1h'), 401],
    [await tokenFor('rival', []), 403],
  ])
    expect(await statusOf('/api/sessions', token)).toBe(status)
  const metrics = await (await fetch(`${server.url}/metrics`)).text()
  expect([
    /verbatim_s3_requests_total [1-9]/.test(metrics),
    /rival|acme/.test(metrics),
    metrics.includes(log.sessionId),
  ]).toEqual([true, false, false])
})

test('uploads are incremental, destroy nothing, and mend a lost index', async () => {
  const { machine, upload, replica, sql } = await deployment()
  const home = machine()
  const log = home.add('claude-code', turn('hit one', { output: LONG, cut: 'side-file' }))
  const server = await replica()
  expect(await upload(home, 'acme')).toMatchObject({ logs: 1, addedBytes: log.bytes })
  expect(await upload(home, 'acme')).toMatchObject({ changedLogs: 0, addedBytes: 0 })
  const before = log.bytes
  log.append(turn('hit two'))
  rmSync(log.path.replace('.jsonl', ''), { recursive: true })
  const sideBytes = Buffer.byteLength(LONG)
  expect(await upload(home, 'acme')).toMatchObject({ addedBytes: log.bytes - before })
  writeFileSync(log.path, readFileSync(log.path, 'utf8').replaceAll('hit two', 'hit 2nd'))
  expect(await upload(home, 'acme')).toMatchObject({ addedBytes: log.bytes - sideBytes })
  const all = async () => [(await excerptsOn(server, 'hit')).sort(), await excerptsOn(server, 'xylophone')]
  const expected = [['hit 2nd', 'hit one', 'hit two'], [`${SECRET} in a side file`]]
  expect(await all()).toEqual(expected)
  sql('update projects set manifest = null, version = version + 1')
  expect(await all()).toEqual(expected)
  await upload(machine(), 'acme')
  expect([await all(), sql('select count(manifest) from projects')]).toEqual([expected, '1\n'])
})

test('workers that upload at once lose nothing, and a killed one shows no half of a session', async () => {
  const { machine, upload, uploadArgs, replica, bucket } = await deployment()
  const server = await replica()
  const killed = machine()
  killed.add('pi', turn('hit start', ...Array(400).fill('pad '.repeat(25_000)), 'hit end'), {
    keepsTruth: false,
  })
  const child = killed.start(...uploadArgs('acme'))
  while (child.exitCode === null && (await bucket.objects()).length === 0) await sleep(5)
  child.kill('SIGKILL')
  const seen = await excerptsOn(server, 'hit')
  expect([[], ['hit end', 'hit start']]).toContainEqual(seen)

  const workers = [machine(), machine(), machine()]
  for (const [n, home] of workers.entries()) home.add('codex', turn(`worker ${n}`))
  await Promise.all(workers.map((home) => upload(home, 'acme')))
  expect((await excerptsOn(server, 'worker')).sort()).toEqual(['worker 0', 'worker 1', 'worker 2'])
  expect((await bucket.objects()).some(({ bytes }) => bytes.includes('hit start'))).toBe(seen.length > 0)
})

test('forget and prune erase every version and row, and each replica stops serving', async () => {
  const { machine, upload, replica, bucket, sql } = await deployment()
  const [home, operator] = [machine(), machine()]
  const logs = ['pi', 'claude-code', 'codex'].map((agent, n) =>
    home.add(agent, turn(SECRET), { startAt: Date.UTC(2020 + n, 0) }),
  )
  home.add('pi', turn('the survivor'))
  await upload(home, 'acme')
  logs[1].append(turn({ output: LONG, cut: 'side-file' }, SECRET + ' '.repeat(9_000_000)))
  await upload(home, 'acme')
  const replicas = [await replica(), await replica()]
  const holders = async () =>
    Promise.all(
      replicas.map(
        async (server) =>
          new Set((await server.call('/api/search?query=xylophone')).body.matches.map(({ agent }) => agent))
            .size,
      ),
    )
  const whose = ['--tenant', 'acme', '--project', 'shop']
  expect(await holders()).toEqual([3, 3])
  const segments = (await bucket.objects())
    .filter(({ key }) => key.endsWith('.segment'))
    .map(({ key }) => key)
  await operator.json('forget', logs[1].sessionId.slice(0, 8), ...whose, '--yes')
  expect(await holders()).toEqual([2, 2])
  await operator.json('prune', '--before', '2021-06-01', '--tenant', 'acme', '--yes')
  expect(await holders()).toEqual([1, 1])
  await home.json('forget', logs[2].sessionId, '--yes')
  await upload(home, 'acme')
  expect([await holders(), await excerptsOn(replicas[0], 'survivor')]).toEqual([[0, 0], ['the survivor']])
  expect(
    (await bucket.objects()).filter(
      ({ key, bytes }) => bytes.includes('xylophone') || segments.includes(key),
    ),
  ).toEqual([])
  const rows = sql(
    `select id from sessions union all select "sessionId" from audit union all select details from "storedLogs" union all select encode(manifest, 'escape') from projects`,
  )
  expect(logs.filter(({ sessionId }) => rows.includes(sessionId))).toEqual([])

  await operator.json('forget', '--undo', logs[0].sessionId, ...whose)
  await upload(home, 'acme')
  expect(await holders()).toEqual([1, 1])
})

test('a tenant over its limit gets a 429, and the others do not', async () => {
  const server = await (await deployment()).replica(['--rate', '2'])
  const [, , third] = [
    await server.call('/api/sessions'),
    await server.call('/api/sessions'),
    await server.call('/api/sessions'),
  ]
  expect([third.status, third.body.error.message, Number(third.headers.get('retry-after')) > 0]).toEqual([
    429,
    expect.stringContaining('2 requests a minute'),
    true,
  ])
  expect((await server.call('/api/sessions', { token: await tokenFor('rival', ['shop']) })).status).toBe(200)
})

test('tokens can be checked against a JWKS, and a replica with no authentication does not start', async () => {
  const { replica, machine, bucket } = await deployment()
  const { publicKey, privateKey } = await generateKeyPair('ES256')
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] })
  const issuer = createServer((_request, response) => response.end(keys)).listen(0, '127.0.0.1')
  await once(issuer, 'listening')
  onTestFinished(() => void issuer.close())
  const settings = { VERBATIM_JWT_SECRET: '', VERBATIM_CURSOR_KEY: JWT_SECRET }
  const server = await replica(
    ['--jwks-url', `http://127.0.0.1:${issuer.address().port}/`, '--issuer', 'us', '--audience', 'verbatim'],
    settings,
  )
  const signedFor = (audience) =>
    new SignJWT({ tenant: 'acme', projects: ['shop'] })
      .setProtectedHeader({ alg: 'ES256' })
      .setIssuer('us')
      .setAudience(audience)
      .setExpirationTime('1h')
      .sign(privateKey)
  for (const [token, status] of [
    [await signedFor('verbatim'), 200],
    [await signedFor('other'), 401],
    [server.token, 401],
  ])
    expect((await server.call('/api/sessions', { token })).status).toBe(status)
  expect(await machine(settings).run('serve', '--bucket', bucket.url, '--host', '0.0.0.0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('without authentication'),
  })
})

test('when the database or the store goes away, errors are clear, and the replica recovers by itself', async () => {
  const [postgres, s3] = await Promise.all([startPostgres(), startS3()])
  onTestFinished(() => Promise.all([postgres.remove(), s3.remove()]))
  const { machine, upload, uploadArgs, replica } = await deployment({ postgres: postgres.url, s3: s3.url })
  const home = machine()
  home.add('pi', turn('needle'))
  await upload(home, 'acme')
  const server = await replica()
  for (const [service, cause] of [
    [s3, 'object store'],
    [postgres, 'catalog'],
  ]) {
    await service.stop()
    expect(await server.call('/api/search?query=needle')).toMatchObject({
      status: 503,
      body: { error: { code: 'unavailable', message: expect.stringContaining(cause) } },
    })
    expect([(await server.call('/healthz')).status, (await server.call('/readyz')).status]).toEqual([
      200, 503,
    ])
    expect(await home.run(...uploadArgs('acme'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
    await service.start()
    await expect
      .poll(() => excerptsOn(server, 'needle').catch(() => []), { timeout: 60_000 })
      .toEqual(['needle'])
    expect((await server.call('/readyz')).status).toBe(200)
  }
}, 240_000)

test.each(['directly', 'through PgBouncer'])(
  'a frozen database, reached %s, gives errors and no hang, and the replica recovers by itself',
  async (way) => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.remove())
    const front = way === 'directly' ? postgres : await startPooler(postgres.url)
    onTestFinished(() => front.remove())
    const { machine, upload, uploadArgs, replica } = await deployment({ postgres: front.url })
    const home = machine()
    home.add('pi', turn('needle'))
    await upload(home, 'acme')
    const [server, stopped] = [await replica(), await replica()]
    // Each request in the freeze then finds a connection that is already open.
    await Promise.all([server.call('/readyz'), server.call('/readyz'), stopped.call('/readyz')])
    const [search, ready, uploaded, exit] = await postgres.whileFrozen(() =>
      Promise.all([
        server.call('/api/search?query=needle'),
        server.call('/readyz'),
        home.run(...uploadArgs('acme')),
        stopped.stop(),
      ]),
    )
    expect([search.status, search.body.error.message, ready.status, exit]).toEqual([
      503,
      expect.stringContaining('catalog'),
      503,
      0,
    ])
    expect(uploaded).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/catalog.*(timeout|no answer)/),
    })
    expect([await excerptsOn(server, 'needle'), (await server.call('/readyz')).status]).toEqual([
      ['needle'],
      200,
    ])
  },
  60_000,
)

test("an MCP request that would never be answered does not keep a tenant's slot", async () => {
  const server = await (await deployment()).replica(['--concurrency', '1'])
  expect(await listenOn(server)).toEqual({ honored: {}, closed: 'graceful' })
  expect((await server.call('/api/sessions')).status).toBe(200)
}, 30_000)
