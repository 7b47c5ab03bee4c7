import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp, Random, SampleHome, serve, turn } from '@verbatim/sample-logs'
import { expect, onTestFinished, test } from 'vitest'

const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789'

/** A made-up credential of 14 characters. */
function secretOf(random) {
  const drawn = Buffer.from(random.hex(24), 'hex').map((byte) => ALPHABET.charCodeAt(byte % ALPHABET.length))
  return `${Buffer.from(drawn)}7q`
}

/** The same sessions whatever the secret: in a title, a call, a result, and at the edge of a side file's slice. */
function homeWith(secret) {
  const home = new SampleHome()
  const options = { seed: 5, startAt: 1e12 }
  const assignment = `DB_PASSWORD=${secret}`
  const sideText = `${'marker line\n'.repeat(2)}${'.'.repeat(65_490)}\n${assignment}\nmarker after\n`
  home.add(
    'claude-code',
    [
      { prompt: `Use ${assignment} marker` },
      {
        command: `mysql -uroot -p${secret} marker`,
        output: `marker\n${assignment}\npostgres://app:${secret}@db/shop`,
      },
      { output: sideText, cut: 'side-file' },
      { answer: 'Done.' },
    ],
    options,
  )
  home.add('codex', turn(`marker ${assignment} é`), { ...options, seed: 6 })
  return home
}

/** Guesses at the secrets, right and wrong, in each way that a query can hold one. */
function probesFor(secrets, random) {
  const guesses = secrets.flatMap((secret) => {
    const at = Number.parseInt(random.hex(1), 16) % 8
    return [secret, secret.slice(0, 1), secret.slice(0, 3), secret.slice(at, at + 5)]
  })
  return [
    ...['marker', '', 'DB_PASSWORD=[REDACTED]', 'redacted', 'REDACTED', 'e'].map((query) => ({ query })),
    ...guesses.flatMap((guess) => [
      { query: guess, case_sensitive: true },
      { query: `PASSWORD=${guess}` },
      { query: 'marker', all_of: [guess], case_sensitive: true },
      { query: `DB_PASSWORD=(${guess})?`, regex: true },
      { query: `${guess}|=.*CTED`, regex: true, case_sensitive: true },
      { query: `=(${guess}.*|.{10})$`, regex: true },
    ]),
  ]
}

async function repliesOf(home, probes) {
  const [client, server] = [await connectMcp(home), await serve(home)]
  onTestFinished(() => Promise.all([client.close(), server.stop()]))
  const call = (name, args) => client.callTool({ name, arguments: args })
  const replies = [await call('list_sessions', {}), (await server.call('/api/sessions')).body]
  for (const probe of probes) {
    const { query, regex = false, all_of: others = [] } = probe
    const http = new URLSearchParams({ query: [query, ...others].join(' '), regex, allOf: others.length > 0 })
    replies.push(await call('search_evidence', probe), (await server.call(`/api/search?${http}`)).body)
  }
  for (const { ref, sessionId, byteOffset } of await home.matches('PASSWORD')) {
    for (let step = 0; step < 150; step += 3)
      replies.push((await server.call(`/api/read?ref=${ref}&offset=${byteOffset + step}&maxBytes=16`)).body)
    replies.push(await call('read_evidence', { ref, offset: byteOffset }))
    replies.push((await server.call(`/api/sessions/${sessionId}/turns`)).body.turns)
    replies.push((await server.call(`/api/sessions/${sessionId}/map`)).body)
    for (const args of [
      ['read', ref],
      ['show', sessionId],
    ])
      replies.push((await home.run(...args)).stdout)
  }
  for (const { query } of probes.slice(0, 6))
    replies.push(await home.run('search', query).then((run) => run.stdout))
  return replies.map((reply) => JSON.stringify(reply).replaceAll(home.path, 'HOME'))
}

test.each([1, 2])("no masked reply changes when a secret's value does (seed %i)", async (seed) => {
  const random = new Random(seed)
  const secrets = [secretOf(random), secretOf(random)]
  const probes = probesFor(secrets, random)
  const [first, second] = await Promise.all(secrets.map((secret) => repliesOf(homeWith(secret), probes)))
  expect(first).toEqual(second)
  expect(first.filter((reply) => reply.includes('DB_PASSWORD=[REDACTED]')).length).toBeGreaterThan(30)
})

test('the masked text is what is searched, and --reveal searches the exact one', async () => {
  const secret = secretOf(new Random(3))
  const home = homeWith(secret)
  expect(await home.matches('PASSWORD=[REDACTED]')).toHaveLength(4)
  expect(await home.matches('-i', 'redact')).toEqual([])
  expect(await home.matches('--regex', 'PASSWORD=.{10}$')).toHaveLength(2)
  expect(await home.run('search', secret)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--reveal'),
  })
  expect(await home.matches(secret, '--reveal')).toHaveLength(5)
  expect(await home.json('search', `DB_PASSWORD=${secret}`)).toMatchObject([
    { incomplete: true, unavailable: [expect.stringMatching(/masked.*--reveal/)] },
  ])
})

test("a pursuit's steps are searched masked too", async () => {
  const home = new SampleHome()
  await home.run('resident', 'run', 'p', '--', 'echo', 'MY_TOKEN=Zq81xw55kk73')
  const countOf = async (...args) => (await home.json('resident', 'search', 'p', ...args)).length - 1
  expect([await countOf('Zq81'), await countOf('Zq81', '--reveal'), await countOf('N=[REDACTED]')]).toEqual([
    0, 1, 1,
  ])
})

test.each([
  ['its record', {}],
  ['a side file', { cut: 'side-file' }],
])(
  'pages of a text in %s join to the masked text, whatever characters a credential holds',
  async (_where, step) => {
    const home = new SampleHome()
    home.add('claude-code', turn({ ...step, output: 'marker é\nDB_PASSWORD=voilà-Zq81xw55kk73\nà bientôt' }))
    const [{ ref }] = await home.matches('marker')
    const server = await serve(home)
    onTestFinished(() => server.stop())
    let text = ''
    for (let offset = 0; offset !== null;) {
      const { body } = await server.call(`/api/read?ref=${ref}&offset=${offset}&maxBytes=16`)
      text += body.text
      offset = body.nextOffset
    }
    expect(text).toBe('marker é\nDB_PASSWORD=[REDACTED]\nà bientôt')
    expect((await home.run('read', ref)).stdout).toBe(text)
  },
)

test('a text with a credential is read by the ref that was first given for it, and by its new one', async () => {
  const home = new SampleHome()
  const path = home.write(
    'log.jsonl',
    '{"type":"session","id":"s","timestamp":"2026-01-01"}\n{"type":"message","message":{"role":"user","content":"DB_PASSWORD=swordfish kept"}}\n',
  )
  const read = async (ref) => (await home.run('read', ref, '--log', path, '--reveal')).stdout
  const refs = ['v13qrvzxtpc1gkzrw62_0', 'v13qrvzxtpjly7wmh32_0']
  expect(await home.matches('kept', '--log', path)).toMatchObject([{ ref: refs[1] }])
  for (const ref of refs) expect(await read(ref)).toBe('DB_PASSWORD=swordfish kept')
  writeFileSync(path, readFileSync(path, 'utf8').replace('kept', 'lost'))
  for (const ref of refs) expect(await read(ref)).toBe('')

  // It is as if the rules had changed: no credential is seen where the ref's maker saw one.
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace('PASSWORD=swordfish lost', 'USERNAME=swordfish kept'),
  )
  expect([await read(refs[0]), await read(refs[1])]).toEqual(['', 'DB_USERNAME=swordfish kept'])
})

test('the ref of a side file with a credential is voided by an edit anywhere else in it', async () => {
  const home = new SampleHome()
  const filler = 'a line of output\n'.repeat(61_680)
  const output = `${filler}DB_PASSWORD=Zq81xw55kk73\n${filler}tests: PASS`
  const log = home.add('claude-code', turn({ output, cut: 'side-file' }))
  const [{ ref }] = await home.matches('tests:')
  const folder = join(log.path.replace('.jsonl', ''), 'tool-results')
  const statusAfter = async (text) => {
    writeFileSync(join(folder, readdirSync(folder)[0]), text)
    return (await home.run('read', ref)).status
  }
  expect(await statusAfter(output.replace('Zq81', 'Yb77'))).toBe(0)
  expect(await statusAfter(output.replace('s: PASS', 's: FAIL'))).toBe(2)
})
