import { createHash, randomUUID } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { sourceConformanceChecks } from '@verbatim/log-format/testing'
import { filesUnder, newBucket, s3Environment, turn, writeSample } from '@verbatim/sample-logs'
import { createSessionEvidenceSource } from '@verbatim/session-evidence'
import { IndexDamaged } from '@verbatim/text-evidence'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import { storedSource } from './stored-source.js'

const { TEST_S3_URL: SEAWEED, TEST_MINIO_URL: MINIO, TEST_GARAGE_URL: GARAGE } = process.env
/** Small, so that most reads span several objects. */
const PIECE_BYTES = 100_000

describe.each([
  ['SeaweedFS', SEAWEED, false],
  ['versioned SeaweedFS', SEAWEED, true],
  ['versioned MinIO', MINIO, true],
  ['Garage', GARAGE, false],
])('logs and indexes on %s', (_name, store, isVersioned) => {
  let bucket: Bucket
  beforeAll(async () => {
    Object.assign(process.env, s3Environment(store))
    bucket = new Bucket(await newBucket(store, isVersioned), process.env)
  })
  afterAll(() => bucket.close())

  async function storedFile(bytes) {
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
  async function create(bytes, sideFiles) {
    const log = await storedFile(bytes)
    const sides = await Promise.all(
      [...sideFiles].map(async ([name, side]) => [name, await storedFile(side)]),
    )
    return { source: storedSource(bucket, { name: randomUUID(), log, sides }), pieces: log.pieces }
  }
  /** Puts other bytes in the place of each object. */
  async function lose({ pieces }) {
    for (const { key, size, versionId } of pieces) {
      await bucket.write(key, Buffer.alloc(size))
      if (isVersioned) await bucket.destroy([{ key, versionId }])
    }
  }

  // A source is of one version of a log's row, so the log never grows or changes under it.
  for (const { name, run } of sourceConformanceChecks({ create, lose })) test(name, run)

  test('the engine searches and reads it, side files too, within its budget', async () => {
    const log = writeSample(
      'claude-code',
      turn(`${'pad '.repeat(60_000)}needle one`, {
        output: `${'side '.repeat(60_000)}needle two`,
        cut: 'side-file',
      }),
    )
    const sidePaths = filesUnder(dirname(log.path)).filter((path) => path !== log.path)
    const { source } = await create(
      readFileSync(log.path),
      sidePaths.map((path) => [basename(path), readFileSync(path)]),
    )
    rmSync(dirname(log.path), { recursive: true })
    const evidence = createSessionEvidenceSource({
      scope: log.scope,
      logSource: source,
      maxReadBytes: 1024 * 1024,
    })
    const texts = []
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await evidence.search({ query: 'needle', cursor })
      expect([page.scannedBytes <= 1024 * 1024, page.unavailable]).toEqual([true, []])
      for (const { address, byteOffset } of page.matches)
        texts.push((await evidence.read({ address, byteOffset })).text.slice(-10))
      cursor = page.nextCursor
    }
    expect(texts).toEqual(['needle one', 'needle two'])
  })

  test('an index store keeps, reads and sweeps blobs, and says when an open one is lost', async () => {
    const blobs = s3IndexStore(bucket, `${randomUUID()}/`)
    const large = Buffer.alloc(600_000, 'abcdefg')
    await blobs.put('large', large)
    await blobs.put('garbage', Buffer.from('x'))
    await blobs.sweep((name) => name === 'garbage')
    const blob = await blobs.open('large')
    expect([
      blob.stamp.size,
      await blob.read(500_000, 9),
      await blobs.open('garbage'),
      await blobs.open('never'),
    ]).toEqual([600_000, large.subarray(500_000, 500_009), undefined, undefined])
    await blobs.sweep(() => true)
    await expect(blob.read(0, 9)).rejects.toThrow(IndexDamaged)
    await blob.close()
  })
})
