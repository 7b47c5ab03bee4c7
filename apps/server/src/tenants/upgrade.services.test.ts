import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { turn } from '@verbatim/sample-logs'
import { deployment, excerptsOn } from '@verbatim/sample-logs/deployment'
import { expect, test } from 'vitest'

const SESSION = 'c9e71709-fdb2-8c9e-1ed2-30313417d88f'
const FORGOTTEN = '01972803-cfee-c8a7-165c-221477043589'
const REF = 'v11hxe25q77bf8qri34_0'
const stored = (name) => readFileSync(new URL(`schema-2/${name}`, import.meta.url), 'utf8')

test('a catalog and uploads of schema 2 are served, added to and erased, also behind PgBouncer', async () => {
  const { machine, upload, replica, bucket, sql } = await deployment({
    postgres: process.env.TEST_POOLER_URL,
  })
  sql(stored('catalog.sql').replace('s3://agent-logs/logs', bucket.url))
  for (const [key, packed] of Object.entries(JSON.parse(stored('objects.json'))))
    await bucket.put({ key, bytes: gunzipSync(Buffer.from(packed, 'base64')) })
  const server = await replica()
  expect(await excerptsOn(server, 'hit')).toEqual(['hit two', 'hit one'])
  expect((await server.call(`/api/read?ref=${REF}`)).body.text).toBe('hit one')

  const home = machine()
  home.add('pi', turn('hit forgotten'), { sessionId: FORGOTTEN })
  const added = home.add('codex', turn('hit three'), { startAt: Date.UTC(2026, 1) })
  expect(await upload(home, 'acme')).toMatchObject({ forgottenLogs: 1, addedBytes: added.bytes })
  expect(await excerptsOn(await replica(), 'hit')).toEqual(['hit three', 'hit two', 'hit one'])

  await machine().json('forget', SESSION, '--tenant', 'acme', '--project', 'shop', '--yes')
  expect(await excerptsOn(server, 'hit')).toEqual(['hit three'])
  expect((await bucket.objects()).filter(({ bytes }) => /hit (one|two)/.test(bytes))).toEqual([])
})
