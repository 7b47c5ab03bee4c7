import { createHash, randomUUID } from 'node:crypto'
import { readFileSync, rmSync, truncateSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { fileSource } from '@verbatim/log-format'
import {
  filesUnder,
  newBucket,
  Random,
  s3Environment,
  scratchFolder,
  turn,
  writeSample,
} from '@verbatim/sample-logs'
import { createSessionEvidenceSource } from '@verbatim/session-evidence'
import { folderStore } from '@verbatim/session-evidence/engine'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import { storedSource } from './stored-source.js'

const { TEST_S3_URL: S3, TEST_MINIO_URL: MINIO, TEST_GARAGE_URL: GARAGE } = process.env
const PIECE_BYTES = 100_000

const onFiles = async () => ({
  store: () => folderStore(scratchFolder()),
  sourceOf: async ({ path }) => ({ source: fileSource(path), lose: () => truncateSync(path, 10) }),
  close: () => {},
})

const onS3 = (store, isVersioned) => async () => {
  Object.assign(process.env, s3Environment(store))
  const bucket = new Bucket(await newBucket(store, isVersioned))
  async function stored(path) {
    const bytes = readFileSync(path)
    const starts = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) => at * PIECE_BYTES)
    const pieces = await Promise.all(
      starts.map((start) => bucket.write(randomUUID(), bytes.subarray(start, start + PIECE_BYTES))),
    )
    return {
      size: bytes.length,
      sha256: createHash('sha256').update(bytes).digest('hex'),
      original: '',
      pieces,
    }
  }
  async function sourceOf({ path }) {
    const log = await stored(path)
    const sides = await Promise.all(
      filesUnder(dirname(path))
        .filter((side) => side !== path)
        .map(async (side) => [basename(side), await stored(side)]),
    )
    rmSync(dirname(path), { recursive: true })
    const [{ key, size, versionId }] = log.pieces
    const lose = async () => {
      await bucket.write(key, Buffer.alloc(size))
      if (isVersioned) await bucket.destroy([{ key, versionId }])
    }
    return { source: storedSource(bucket, { name: basename(path), log, sides }), lose }
  }
  return { store: () => s3IndexStore(bucket, `${randomUUID()}/`), sourceOf, close: () => bucket.close() }
}

describe.each([
  ['files', onFiles],
  ...(S3
    ? [
        ['SeaweedFS', onS3(S3, false)],
        ['versioned SeaweedFS', onS3(S3, true)],
        ['versioned MinIO', onS3(MINIO, true)],
        ['Garage', onS3(GARAGE, false)],
      ]
    : []),
])('logs and indexes on %s', (_name, open) => {
  let backend: Awaited<ReturnType<typeof onFiles>>
  beforeAll(async () => {
    backend = await open()
  })
  afterAll(() => backend.close())
  const sample = () =>
    writeSample(
      'claude-code',
      turn(`${'pad '.repeat(60_000)}needle one`, {
        output: `${'side '.repeat(60_000)}needle two`,
        cut: 'side-file',
      }),
    )

  test('a read gives exactly its range, and a range that is not there is an error', async () => {
    const log = sample()
    const bytes = readFileSync(log.path)
    const reader = await (await backend.sourceOf(log)).source.open()
    const random = new Random(1)
    for (const [offset, length] of [
      [0, bytes.length],
      [bytes.length, 0],
      [PIECE_BYTES - 1, 2],
      ...Array.from({ length: 10 }, () => [random.below(150_000), random.below(120_000)]),
    ])
      expect((await reader.read(offset, length)).equals(bytes.subarray(offset, offset + length))).toBe(true)
    expect([reader.stamp.size, await reader.currentStamp()]).toEqual([bytes.length, reader.stamp])
    await expect(reader.read(bytes.length - 1, 2)).rejects.toMatchObject({ code: 'log_changed' })
    await reader.close()
  })

  test('an open log never gives bytes that have taken the place of its own', async () => {
    const { source, lose } = await backend.sourceOf(sample())
    const reader = await source.open()
    await lose()
    await expect(reader.read(0, 100)).rejects.toMatchObject({ code: 'log_changed' })
    await reader.close()
  })

  test('the engine searches and reads it, side files too, within its budget', async () => {
    const log = sample()
    const { source } = await backend.sourceOf(log)
    const evidence = createSessionEvidenceSource({
      scope: log.scope,
      logPath: log.path,
      logSource: source,
      maxReadBytes: 1024 * 1024,
    })
    const texts = []
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await evidence.search({ query: 'needle', cursor })
      expect([page.scannedBytes <= 1024 * 1024, page.unavailable]).toEqual([true, []])
      for (const { address, byteOffset } of page.matches)
        texts.push((await evidence.read({ address, byteOffset })).text.slice(-10))
      cursor = page.nextCursor
    }
    expect(texts).toEqual(['needle one', 'needle two'])
  })

  test('an index store keeps, reads and sweeps blobs', async () => {
    const store = backend.store()
    const large = Buffer.alloc(600_000, 'abcdefg')
    await store.put('large', large)
    await store.put('garbage', Buffer.from('x'))
    await store.sweep((name) => name === 'garbage')
    const blob = await store.open('large')
    expect([
      blob.stamp.size,
      await blob.read(500_000, 9),
      await store.open('garbage'),
      await store.open('never'),
    ]).toEqual([600_000, large.subarray(500_000, 500_009), undefined, undefined])
    await blob.close()
  })
})
