import { once } from 'node:events'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Database } from '@verbatim/retention/sql'
import { tokenFor, turn } from '@verbatim/sample-logs'
import { deployment, excerptsOn, psql } from '@verbatim/sample-logs/deployment'
import { expect, onTestFinished, test } from 'vitest'
import { Lease } from './lease.js'

const pooled = () => deployment({ postgres: process.env.TEST_POOLER_URL })
const EXPIRE_LEASES = 'update projects set "leaseExpiresAt" = 0'
const ALL_THAT_IS_NAMED = `select encode(manifest, 'escape') from projects union all select details from "storedLogs"`

/** Holds the first request that fits, and resolves with the function that lets it go on. */
function holding(proxy, fits) {
  return new Promise((onHeld) => {
    proxy.onRequest = (request) => {
      if (!fits(request)) return undefined
      proxy.onRequest = () => {}
      return new Promise((release) => onHeld(release))
    }
  })
}
const putsInto = (folder) => (request) => request.method === 'PUT' && request.url.includes(`/${folder}/`)

function startUpload(home, args) {
  const child = home.start(...args)
  onTestFinished(() => void child.kill('SIGKILL'))
  return { child, status: once(child, 'exit').then(([status]) => status) }
}

test("behind PgBouncer, a second upload waits for the first, and deletes none of the first's objects", async () => {
  const { machine, proxiedMachine, uploadArgs, replica, bucket, database } = await pooled()
  const { home: first, proxy } = await proxiedMachine()
  const second = machine()
  first.add('pi', turn('worker one'))
  second.add('codex', turn('worker two'))
  const held = holding(proxy, putsInto('index'))
  const one = startUpload(first, uploadArgs('acme'))
  const release = await held
  await expect.poll(() => bucket.objects(), { timeout: 30_000 }).toHaveLength(1)

  const two = startUpload(second, uploadArgs('acme'))
  const lastStatements = `select query from pg_stat_activity where datname = '${database}'`
  const isWaiting = () => psql(process.env.TEST_POSTGRES_URL, lastStatements).includes('skip locked')
  while (two.child.exitCode === null && !isWaiting()) await sleep(20)
  release()
  expect([await one.status, await two.status]).toEqual([0, 0])
  expect((await excerptsOn(await replica(), 'worker')).sort()).toEqual(['worker one', 'worker two'])
})

test('an upload that stalls at any request until another has taken its lease harms nothing, and starts again', async () => {
  const { machine, proxiedMachine, upload, uploadArgs, replica, bucket, sql } = await pooled()
  const server = await replica()
  const { home: stalled, proxy } = await proxiedMachine()
  const [earlier, other] = [machine(), machine()]
  earlier.add('pi', turn('worker earlier'))
  stalled.add('pi', turn('worker stalled'))
  other.add('pi', turn('worker other'))
  const methods = new Set()
  for (let stallAt = 1; ; stallAt++) {
    const project = `stall-${stallAt}`
    await upload(earlier, 'acme', project)
    // As a killed upload leaves it, so that the stalled one has objects to clear.
    await bucket.put({ key: `logs/v1/acme/${project}/logs/orphan`, bytes: Buffer.from('orphan') })
    sql('update projects set "isDirty" = 1')
    let requests = 0
    const held = holding(proxy, ({ method }) => ++requests === stallAt && methods.add(method))
    const { child, status } = startUpload(stalled, uploadArgs('acme', project))
    const release = await Promise.race([held, status.then(() => undefined)])
    if (!release) break
    child.kill('SIGSTOP')
    sql(EXPIRE_LEASES)
    await upload(other, 'acme', project)
    // Starting again would mend a segment that was wrongly deleted, so each deletion is checked as it is asked for.
    const deletedInUse = []
    proxy.onRequest = ({ method, url }) => {
      const name = basename(url.split('?')[0])
      if (method === 'DELETE' && sql(ALL_THAT_IS_NAMED).includes(name)) deletedInUse.push(name)
    }
    child.kill('SIGCONT')
    release()

    const found = await status.then(async () =>
      excerptsOn(server, 'worker', await tokenFor('acme', [project])),
    )
    const keys = (await bucket.objects()).map(({ key }) => key).filter((key) => key.includes(`/${project}/`))
    const manifest = sql(`select encode(manifest, 'escape') from projects where "projectId" = '${project}'`)
    expect({
      stallAt,
      status: await status,
      deletedInUse,
      found: found.sort(),
      logObjects: keys.filter((key) => key.includes(`/${project}/logs/`)).length,
      segments: new Set(keys.join().match(/[0-9a-f]{12}\.segment/g)),
    }).toEqual({
      stallAt,
      status: 0,
      deletedInUse: [],
      found: ['worker earlier', 'worker other', 'worker stalled'],
      logObjects: 3,
      segments: new Set(manifest.match(/[0-9a-f]{12}\.segment/g)),
    })
  }
  expect([...methods]).toEqual(expect.arrayContaining(['GET', 'PUT', 'DELETE']))
}, 400_000)

test('a session that is forgotten while an upload of it stalls does not come back', async () => {
  const { machine, proxiedMachine, upload, uploadArgs, replica, bucket, sql } = await pooled()
  const { home, proxy } = await proxiedMachine()
  const log = home.add('pi', turn('xylophone one'))
  await upload(home, 'acme')
  log.append(turn('xylophone two'))
  const held = holding(proxy, putsInto('logs/v1/acme/shop/logs'))
  const { child, status } = startUpload(home, uploadArgs('acme'))
  const release = await held
  child.kill('SIGSTOP')
  sql(EXPIRE_LEASES)
  await machine().json('forget', log.sessionId, '--tenant', 'acme', '--project', 'shop', '--yes')
  child.kill('SIGCONT')
  release()
  expect(await status).toBe(0)
  expect([await excerptsOn(await replica(), 'xylophone'), await bucket.objects()]).toEqual([[], []])
})

test('a slow upload renews its lease, and gives it up when it is done', async () => {
  const { proxiedMachine, uploadArgs, sql } = await pooled()
  const { home, proxy } = await proxiedMachine()
  home.add('pi', turn('slow'))
  const held = holding(proxy, putsInto('index'))
  const { status } = startUpload(home, uploadArgs('acme'))
  const release = await held
  sql(EXPIRE_LEASES)
  const leases = () => sql('select count(*) from projects where "leaseExpiresAt" > 0')
  await expect.poll(leases, { timeout: 20_000 }).toBe('1\n')
  release()
  expect([await status, leases()]).toEqual([0, '0\n'])
})

test("the server ends the transaction of a writer that stalls in it, which frees the project's row", async () => {
  const { machine, upload, sql } = await pooled()
  const home = machine()
  await upload(home, 'acme')
  const database = await Database.open(home.env.VERBATIM_CATALOG)
  onTestFinished(() => database.close())
  const freeRows = () => sql('select version from projects for update skip locked')
  const stalling = Lease.with(database, 1, (lease) =>
    lease.transaction(async (trx) => {
      await trx.updateTable('projects').set({ version: 99 }).execute()
      while (freeRows() === '') await sleep(500)
    }),
  )
  await expect(stalling).rejects.toMatchObject({ code: 'unavailable' })
  expect(freeRows()).toBe('0\n')
})
