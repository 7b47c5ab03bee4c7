import { readFileSync, writeFileSync } from 'node:fs'
import { turn } from '@verbatim/sample-logs'
import { deployment, excerptsOn } from '@verbatim/sample-logs/deployment'
import { describe, expect, test } from 'vitest'

const { TEST_S3_URL: SEAWEED, TEST_MINIO_URL: MINIO, TEST_GARAGE_URL: GARAGE } = process.env
const SIDE_FILE = { output: `${'filler\n'.repeat(20_000)}hit in a side file`, cut: 'side-file' }
const HITS = ['hit in a side file', 'hit one', 'hit two']
const WHOSE = ['--tenant', 'acme', '--project', 'shop']

describe.each([
  ['SeaweedFS with versions', { s3: SEAWEED, isVersioned: true }],
  ['MinIO of 2024 with versions', { s3: MINIO, isVersioned: true }],
  ['MinIO of 2024', { s3: MINIO, isVersioned: false }],
  ['Garage', { s3: GARAGE, isVersioned: false }],
])('on %s', (_name, store) => {
  /** A log in two objects, and its side file in a third. */
  async function uploaded() {
    const site = await deployment(store)
    const home = site.machine()
    const log = home.add('claude-code', turn('hit one', SIDE_FILE))
    await site.upload(home, 'acme')
    log.append(turn('hit two'))
    await site.upload(home, 'acme')
    // Each time on a new replica, which has nothing cached.
    const hits = async () => (await excerptsOn(await site.replica(), 'hit')).sort()
    const holding = async (text) => (await site.bucket.objects()).find(({ bytes }) => bytes.includes(text))
    return { ...site, home, log, hits, holding }
  }

  test('uploads are served, and forget leaves no object', async () => {
    const { home, log, hits, upload, machine, bucket } = await uploaded()
    expect(await upload(home, 'acme')).toMatchObject({ changedLogs: 0, addedBytes: 0 })
    expect(await hits()).toEqual(HITS)
    expect(await machine().run('forget', log.sessionId, ...WHOSE, '--yes')).toMatchObject({
      status: 0,
      stderr: '',
    })
    expect([await hits(), await bucket.objects()]).toEqual([[], []])
  })

  test('uploading again sends just the objects that were lost or replaced, and makes lost segments again', async () => {
    const { home, hits, holding, upload, replica, bucket } = await uploaded()
    const before = await bucket.objects()
    const [first, side] = [await holding('hit one'), await holding('hit in a side file')]
    const segments = before.filter(({ key }) => key.endsWith('.segment'))
    for (const object of [side, ...segments]) await bucket.remove(object)
    expect(await upload(home, 'acme')).toMatchObject({ addedBytes: side.bytes.length, failed: [] })
    await bucket.remove(first)
    await bucket.put({
      key: first.key,
      bytes: Buffer.from(String(first.bytes).replace('hit one', 'hit 1st')),
    })
    expect((await (await replica()).call('/api/search?query=hit')).body).toMatchObject({
      matches: [],
      incomplete: true,
    })
    expect(await upload(home, 'acme')).toMatchObject({ addedBytes: first.bytes.length, failed: [] })
    expect([await hits(), (await bucket.objects()).length]).toEqual([HITS, before.length])
    expect(await upload(home, 'acme')).toMatchObject({ changedLogs: 0, addedBytes: 0 })
  })

  test('a log that has grown, or been cut, since its object was lost is whole after an upload', async () => {
    const { home, log, hits, holding, upload, bucket } = await uploaded()
    const asItWas = readFileSync(log.path)
    await bucket.remove(await holding('hit one'))
    log.append(turn('hit zero'))
    await upload(home, 'acme')
    expect(await hits()).toEqual([...HITS, 'hit zero'])
    await bucket.remove(await holding('hit one'))
    writeFileSync(log.path, asItWas)
    await upload(home, 'acme')
    expect(await hits()).toEqual(expect.arrayContaining(HITS))
  })

  test.each([
    ['version ids', 'put'],
    ['version ids and ETags', 'putInParts'],
  ])('a bucket that is restored under new %s stays readable, and needs no upload', async (_what, put) => {
    const { home, hits, upload, machine, bucket } = await uploaded()
    for (const object of await bucket.objects()) {
      await bucket.remove(object)
      await bucket[put](object)
    }
    expect(await hits()).toEqual(HITS)
    await upload(machine(), 'acme')
    expect(await upload(home, 'acme')).toMatchObject({ changedLogs: 0, addedBytes: 0 })
    expect(await hits()).toEqual(HITS)
  })
})

test('an object that is overwritten in a bucket with versions is read from its pinned version', async () => {
  const { machine, upload, replica, bucket } = await deployment()
  const home = machine()
  home.add('pi', turn('hit one'))
  await upload(home, 'acme')
  const { key, bytes } = (await bucket.objects()).find((object) => object.bytes.includes('hit one'))
  await bucket.put({ key, bytes: Buffer.alloc(bytes.length) })
  expect(await excerptsOn(await replica(), 'hit')).toEqual(['hit one'])
})

test.each([
  ['MinIO', MINIO],
  ['Garage', GARAGE],
])('%s refuses wrong settings, and each error says which', async (_name, s3) => {
  const { machine, uploadArgs, bucket } = await deployment({ s3, isVersioned: false })
  for (const [settings, expected] of [
    [{ AWS_REGION: 'eu-west-1' }, /is in the region us-east-1.*Set AWS_REGION/],
    [{ AWS_SECRET_ACCESS_KEY: 'wrong' }, /403.*credentials/],
    [{ AWS_ACCESS_KEY_ID: `GK${'9'.repeat(24)}` }, /403.*credentials/],
  ]) {
    for (const args of [uploadArgs('acme'), ['serve', '--bucket', bucket.url]])
      expect(await machine(settings).run(...args)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(expected),
      })
  }
  expect((await machine().run('serve', '--bucket', 's3://not-there/logs')).stderr).toContain('does not exist')
})

test("AWS's redirect names the bucket's region, and a refusal names the permission that is missing", async () => {
  const { proxiedMachine, uploadArgs, upload, bucket } = await deployment()
  const { home, proxy } = await proxiedMachine()
  const log = home.add('pi', turn('hit one'))
  function refuse(fits, status, code, headers = {}) {
    proxy.onRequest = (request, response) =>
      fits(request) && response.writeHead(status, headers).end(`<Error><Code>${code}</Code></Error>`)
  }
  refuse(() => true, 301, 'PermanentRedirect', { 'x-amz-bucket-region': 'eu-west-1' })
  expect((await home.run(...uploadArgs('acme'))).stderr).toMatch(/is in the region eu-west-1.*Set AWS_REGION/)
  refuse(({ method }) => method === 'PUT', 403, 'AccessDenied')
  expect((await home.run(...uploadArgs('acme'))).stderr).toMatch(/403 AccessDenied.*s3:PutObject/)
  proxy.onRequest = () => {}
  await upload(home, 'acme')

  // Old versions would stay behind if a refusal were taken for a store that has none.
  for (const [fits, permission] of [
    [({ url }) => /[?&]versions/.test(url), 's3:ListBucketVersions'],
    [({ method }) => method === 'DELETE', 's3:DeleteObjectVersion'],
  ]) {
    refuse(fits, 403, 'AccessDenied')
    const forgetting = await home.run('forget', log.sessionId, '--yes')
    expect(forgetting.stderr).toContain(permission)
    // The second try finds no rows left, and must not say "Erased" while the objects are there.
    expect(forgetting).toMatchObject({ status: 2, stdout: '' })
  }
  proxy.onRequest = () => {}
  await home.run('sessions')
  expect(await bucket.objects()).toEqual([])
})
