import { execFile } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { promisify } from 'node:util'
import {
  builtLibrary,
  filesHolding,
  freePorts,
  newDatabase,
  Random,
  scratchFolder,
} from '@verbatim/sample-logs'
import { sql } from 'kysely'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { Database } from './database.js'
import { openCatalog } from './index.js'

const { TEST_POSTGRES_URL: POSTGRES, TEST_POOLER_URL: POOLER } = process.env
const SERVERS = POSTGRES
  ? [
      ['PostgreSQL', POSTGRES],
      ['PostgreSQL behind PgBouncer', POOLER],
    ]
  : [['SQLite', undefined]]
const BUILT = builtLibrary('catalog')
const day = (n) => new Date(Date.UTC(2026, 0, n)).toISOString()
const session = (id, more = {}) => ({ id, userId: 'u', agentId: 'a', createdAt: day(1), ...more })
const handoff = (more = {}) => ({ fromAgentId: 'a', toAgentId: 'b', stepNumber: 1, at: day(2), ...more })
const run = (more = {}) => ({
  sessionId: 's',
  workflowId: 'w',
  threadId: 't',
  attachedAt: day(2),
  status: 'running',
  ...more,
})
const entry = (id, more = {}) => ({ id, sessionId: 's', action: 'read', at: day(2), ...more })
const idsOf = async (rows) => (await rows).map((row) => row.id)
const failsAs = (call, code) => expect(call).rejects.toMatchObject({ name: 'CatalogError', code })

describe.each(SERVERS)('the catalog on %s', (_name, server) => {
  const newLocation = () => (server ? newDatabase(server) : join(scratchFolder(), 'new', 'catalog.db'))
  let location: string
  let store: Awaited<ReturnType<typeof openCatalog>>
  beforeEach(async () => {
    location = newLocation()
    store = await openCatalog(location)
    await store.createSession(session('s'))
  })
  afterEach(() => store.close())

  async function withDatabase(work) {
    const database = await Database.open(location)
    return database.run(work).finally(() => database.close())
  }

  test('gives a session back with UTC times and no absent keys', async () => {
    const title = `'); drop table sessions; -- 😀`
    await store.createSession(
      session('x', { createdAt: '2026-01-01T02:00:00+02:00', title, tags: ['b', 'a'] }),
    )
    expect(await store.getSession('x')).toStrictEqual(session('x', { title, tags: ['b', 'a'] }))
    expect(await store.getSession('s')).toStrictEqual(session('s'))
    expect(await store.getSession('none')).toBeNull()
    await failsAs(store.createSession(session('s')), 'duplicate')
  })

  test("lists one user's sessions newest first, and ties by insertion", async () => {
    await store.createSession(session('late', { createdAt: day(5), agentId: 'b' }))
    await store.createSession(session('tie'))
    await store.createSession(session('foreign', { userId: 'v' }))
    expect(await idsOf(store.listSessions({ userId: 'u' }))).toEqual(['late', 'tie', 's'])
    expect(await idsOf(store.listSessions({ userId: 'u', agentId: 'b' }))).toEqual(['late'])
    expect(await idsOf(store.listSessions({ userId: 'u', agentId: undefined }))).toHaveLength(3)
    await failsAs(store.listSessions({}), 'invalid_input')
  })

  test('updates only what is given, and closes', async () => {
    await store.updateSession('s', { title: 'one', tags: ['t'] })
    expect(Date.now() - Date.parse((await store.getSession('s')).updatedAt)).toBeLessThan(60_000)
    await store.updateSession('s', { title: 'two', updatedAt: day(3) })
    await store.closeSession('s', day(4))
    await store.updateSession('none', { title: 'x' })
    await store.closeSession('none', day(4))
    expect(await store.listSessions({ userId: 'u' })).toStrictEqual([
      session('s', { title: 'two', tags: ['t'], updatedAt: day(3), closedAt: day(4) }),
    ])
  })

  test('refuses bad input, and changes nothing', async () => {
    for (const call of [
      () => store.createSession(session('x', { createdAt: '2026-02-30T00:00:00Z' })),
      () => store.createSession(session('')),
      () => store.createSession(session('x', { title: 'a\0b' })),
      () => store.closeSession('s', 'yesterday'),
      () => store.updateSession('s', { id: 'x' }),
      () => store.updateSession('s', { titel: 'x' }),
      () => store.attachWorkflowRun(run({ status: 'done' })),
      () => store.appendAuditEntry(entry('e', { metadata: { big: 1n } })),
      () => store.listAuditEntries('s', { limit: -1 }),
      () => store.pruneSessions({ beforeEpochMs: Number.NaN }),
      () => store.pruneSessions({ before: 1 }),
      () => store.deleteSession(undefined),
    ])
      await failsAs(call(), 'invalid_input')
    expect(await store.listSessions({ userId: 'u' })).toStrictEqual([session('s')])
  })

  test('registers, retires, replaces and deletes agents', async () => {
    const agent = { id: 'a', displayName: 'A', registeredAt: day(2), tags: ['x'] }
    await store.registerAgent(agent)
    await store.registerAgent({ id: 'b', displayName: 'B', registeredAt: day(1) })
    await store.retireAgent('a', day(3))
    expect(await store.resolveAgent('a')).toStrictEqual({ ...agent, retiredAt: day(3) })
    expect(await idsOf(store.listAgents())).toEqual(['b', 'a'])
    await store.registerAgent({ id: 'a', displayName: 'A2', registeredAt: day(4) })
    expect(await store.resolveAgent('a')).toStrictEqual({ id: 'a', displayName: 'A2', registeredAt: day(4) })
    await store.deleteAgent('a')
    expect([await store.resolveAgent('a'), await store.getSession('s')]).toEqual([null, session('s')])
  })

  test('keeps handoffs and workflow runs in order', async () => {
    const full = handoff({
      at: day(1),
      reason: 'r',
      inputFilter: { kind: 'last-n', meta: { n: 3 } },
      inheritedSecrets: ['K'],
    })
    await store.appendHandoff('s', handoff())
    await store.appendHandoff('s', full)
    await failsAs(store.appendHandoff('s', handoff({ toAgentId: 'c' })), 'duplicate')
    expect(await store.listHandoffs('s')).toStrictEqual([full, handoff()])

    await store.attachWorkflowRun(run())
    await store.attachWorkflowRun(run({ threadId: 't2' }))
    await store.attachWorkflowRun(run({ attachedAt: day(3), status: 'suspended' }))
    await store.updateWorkflowRunStatus('s', 'w', 't2', 'failed')
    await store.updateWorkflowRunStatus('s', 'w', 'none', 'completed')
    expect(await store.listWorkflowRuns('s')).toStrictEqual([
      run({ threadId: 't2', status: 'failed' }),
      run({ attachedAt: day(3), status: 'suspended' }),
    ])
  })

  test('lists audit entries newest first, and prunes strictly before a time', async () => {
    const full = entry('old', { at: day(1), actor: { kind: 'user', id: 'u' }, metadata: { a: [1, '\0'] } })
    for (const each of [entry('first'), entry('second'), full]) await store.appendAuditEntry(each)
    expect(await store.listAuditEntries('s')).toStrictEqual([entry('second'), entry('first'), full])
    expect(await idsOf(store.listAuditEntries('s', { limit: 1 }))).toEqual(['second'])
    await failsAs(store.appendAuditEntry(entry('first')), 'duplicate')
    expect(await store.pruneAuditEntries(Date.parse(day(2)))).toBe(1)
  })

  test('refuses orphans, also after a deletion', async () => {
    await store.deleteSession('s')
    await failsAs(store.appendHandoff('s', handoff()), 'unknown_session')
    await failsAs(store.attachWorkflowRun(run()), 'unknown_session')
    await failsAs(store.appendAuditEntry(entry('e')), 'unknown_session')
  })

  test('deletes a session with all its rows, and no other', async () => {
    await store.createSession(session('kept'))
    for (const sessionId of ['s', 'kept']) {
      await store.appendHandoff(sessionId, handoff())
      await store.attachWorkflowRun(run({ sessionId }))
      await store.appendAuditEntry(entry(sessionId, { sessionId }))
    }
    await store.deleteSession('s')
    await store.deleteSession('none')
    const countsOf = async (id) =>
      (
        await Promise.all([store.listHandoffs(id), store.listWorkflowRuns(id), store.listAuditEntries(id)])
      ).map((rows) => rows.length)
    expect([await countsOf('s'), await countsOf('kept')]).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ])
  })

  test('cascades into every table that has a session column, but for the content-free erasures', async () => {
    const cascading = POSTGRES
      ? sql`select relname as name from pg_constraint join pg_class on conrelid = pg_class.oid where confdeltype = 'c' and confrelid = 'sessions'::regclass`
      : sql`select name from sqlite_master, pragma_foreign_key_list(name) where on_delete = 'CASCADE' and "table" = 'sessions'`
    const [tables, { rows }] = await withDatabase(async (db) => [
      await db.introspection.getTables(),
      await cascading.execute(db),
    ])
    const withSession = tables.filter(({ columns }) => columns.some(({ name }) => /session/i.test(name)))
    expect(withSession.map(({ name }) => name).sort()).toEqual(
      [...rows.map(({ name }) => name), 'erasures'].sort(),
    )
    expect(
      tables
        .find(({ name }) => name === 'erasures')
        .columns.map(({ name }) => name)
        .sort(),
    ).toEqual(['action', 'at', 'seq', 'sessionId'])
  })

  test('prunes by creation and by being closed', async () => {
    await store.createSession(session('closed', { closedAt: day(9) }))
    await store.createSession(session('edge', { createdAt: day(2), closedAt: day(9) }))
    const beforeEpochMs = Date.parse(day(2))
    expect(await store.pruneSessions({ beforeEpochMs, closedOnly: true })).toBe(1)
    expect(await store.pruneSessions({ beforeEpochMs })).toBe(1)
    expect(await idsOf(store.listSessions({ userId: 'u' }))).toEqual(['edge'])
    expect(await store.pruneSessions({})).toBe(1)
  })

  test('refuses a newer schema', async () => {
    await withDatabase((db) => db.insertInto('schemaVersions').values({ version: 99 }).execute())
    await failsAs(openCatalog(location), 'newer_schema')
  })

  test('loses nothing when several processes create it and write at once', async () => {
    const shared = newLocation()
    const script = `
      const store = await (await import('${BUILT}')).openCatalog(process.argv[1])
      const at = new Date().toISOString()
      for (let n = 0; n < 100; n++) {
        const id = process.pid + '-' + n
        await store.createSession({ id, userId: 'u', agentId: 'a', createdAt: at })
        await store.appendAuditEntry({ id, sessionId: id, action: 'made', at })
        if (n % 10 === 0) await store.deleteSession(id)
      }
      await store.close()`
    await Promise.all(
      [1, 2, 3, 4].map(() =>
        promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, shared]),
      ),
    )
    const written = await openCatalog(shared)
    expect(await written.listSessions({ userId: 'u' })).toHaveLength(360)
    expect(await written.pruneAuditEntries(Date.now() + 1)).toBe(360)
    await written.close()
  })
})

test('a SQLite catalog is private, and keeps no byte of rows that were moved about before they were deleted', async () => {
  const path = join(scratchFolder(), 'catalog.db')
  const store = await openCatalog(path)
  const random = new Random(1)
  const titleOf = (n) => `${n % 2 ? 'erased' : 'spared'}-title ${'x'.repeat(random.below(300))}`
  for (let n = 0; n < 3000; n++)
    await store.createSession(session(`${n}`, { title: titleOf(n), closedAt: n % 2 ? day(2) : undefined }))
  for (let n = 0; n < 3000; n++) await store.updateSession(`${(n * 7) % 3000}`, { title: titleOf(n * 7) })
  expect(await store.pruneSessions({ closedOnly: true })).toBe(1500)
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect([filesHolding(dirname(path), 'erased-title'), filesHolding(dirname(path), 'spared-title')]).toEqual([
    [],
    [path],
  ])
  await store.close()
})

test('a SQLite catalog of schema 2 opens with all its rows', async () => {
  const path = join(scratchFolder(), 'catalog.db')
  const older = new DatabaseSync(path)
  older.exec('pragma foreign_keys = off')
  older.exec(readFileSync(new URL('schema-2.sql', import.meta.url), 'utf8'))
  older.close()
  const store = await openCatalog(path)
  expect([await store.getSession('s'), await store.listAuditEntries('s')]).toStrictEqual([
    session('s', { title: 'Checkout', tags: ['shop'] }),
    [entry('e')],
  ])
  await store.close()
})

test('a catalog that cannot be reached is a typed error that holds no password', async () => {
  const error = await openCatalog(`postgres://user:hunter2@127.0.0.1:${await freePorts(1)}/db`).catch(
    (error) => error,
  )
  expect(error.code).toBe('unavailable')
  expect(error.message).not.toContain('hunter2')
  await failsAs(openCatalog('mysql://localhost/db'), 'invalid_input')
})
