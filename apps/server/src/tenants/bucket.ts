import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  ListObjectVersionsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3'
import { state as sdkNotice } from '@aws-sdk/core/client'
import { AppError } from '@verbatim/retention/errors'
import type { MachineSettings } from '@verbatim/retention/machine'
import { LRUCache } from 'lru-cache'
import { ObjectLost, ObjectReplaced, statusOf, storeErrorOf } from './store-errors.js'

/** One object, as it was when it was written. Its key is relative to the bucket's prefix. */
export interface Pinned {
  readonly key: string
  readonly size: number
  readonly etag?: string
  readonly versionId?: string
}

export interface ObjectVersion {
  readonly key: string
  readonly versionId?: string
}

const CACHE_BYTES = 64 * 1024 * 1024
const CACHED_READ_BYTES = 512 * 1024
const CACHE_ENTRY_BYTES = 400
const CONNECT_MS = 2000
/** S3's guidance is to retry a small read that has taken two seconds. This is the time without a byte. */
const READ_IDLE_MS = 2000
const WRITE_IDLE_MS = 30_000
const BODY_ATTEMPTS = 3
const DELETED_AT_ONCE = 32

export type Environment = MachineSettings['env']

/** A prefix of an S3 bucket. Credentials, region and endpoint come from the AWS SDK's usual settings. */
export class Bucket {
  readonly url: string
  readonly traffic = { requests: 0, readBytes: 0 }
  readonly #name: string
  readonly #prefix: string
  readonly #reader: S3Client
  readonly #writer: S3Client
  /** No key is ever given other bytes, so nothing here goes stale. */
  readonly #ranges = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length + CACHE_ENTRY_BYTES,
  })
  readonly #sizes = new LRUCache<string, number>({ max: 20_000 })

  constructor(url: string, env: Environment) {
    const [, name, prefix = ''] = /^s3:\/\/([\w.-]{3,255})(?:\/+(.*?))?\/*$/.exec(url) ?? []
    if (!name) throw new AppError(`${url} is not a bucket's URL. Give s3://BUCKET/PREFIX.`)
    this.#name = name
    this.#prefix = prefix && `${prefix}/`
    this.url = `s3://${name}/${prefix}`
    this.#reader = clientWith(env, READ_IDLE_MS)
    this.#writer = clientWith(env, WRITE_IDLE_MS)
  }

  /** @throws {ObjectLost} */
  async read(object: Omit<Pinned, 'size'>, offset: number, length: number): Promise<Buffer> {
    const range = `bytes=${offset}-${offset + length - 1}`
    const cacheKey = `${object.key} ${object.etag} ${range}`
    const cached = this.#ranges.get(cacheKey)
    if (cached) return cached
    const bytes = await this.#getPinned(object, range)
    this.traffic.readBytes += bytes.length
    if (bytes.length !== length) throw new ObjectLost(object.key)
    if (length <= CACHED_READ_BYTES) this.#ranges.set(cacheKey, bytes)
    return bytes
  }

  /** The object that the key has now. @throws {ObjectLost} */
  async pin(key: string): Promise<Pinned> {
    const {
      ContentLength = 0,
      ETag,
      VersionId,
    } = await this.#call('s3:GetObject', () => this.#reader.send(new HeadObjectCommand(this.#at(key))))
    return { key, size: ContentLength, etag: ETag, versionId: VersionId }
  }

  async sizeOf(key: string): Promise<number> {
    const size = this.#sizes.get(key) ?? (await this.pin(key)).size
    this.#sizes.set(key, size)
    return size
  }

  async write(key: string, bytes: Buffer): Promise<Pinned> {
    const { ETag, VersionId } = await this.#call('s3:PutObject', () =>
      this.#writer.send(new PutObjectCommand({ ...this.#at(key), Body: bytes })),
    )
    return { key, size: bytes.length, etag: ETag, versionId: VersionId }
  }

  /** The objects that the keys have now, without their version ids. */
  async objectsUnder(prefix: string): Promise<Pinned[]> {
    const found: Pinned[] = []
    let ContinuationToken: string | undefined
    do {
      const input = { ...this.#under(prefix), ContinuationToken }
      const page = await this.#call('s3:ListBucket', () => this.#writer.send(new ListObjectsV2Command(input)))
      for (const { Key = '', Size = 0, ETag } of page.Contents ?? [])
        found.push({ key: Key.slice(this.#prefix.length), size: Size, etag: ETag })
      ContinuationToken = page.NextContinuationToken
    } while (ContinuationToken)
    return found
  }

  /** Old versions and delete markers too, if the store keeps any. */
  async versionsUnder(prefix: string): Promise<ObjectVersion[]> {
    try {
      return await this.#listVersions(prefix)
    } catch (error) {
      // Only "not implemented" shows that a store has no versions. After any other failure, some could stay behind.
      if (statusOf(Object(error).cause) !== 501) throw error
      return this.objectsUnder(prefix)
    }
  }

  /** A request for each: stores disagree on which checksum a request that deletes many must carry. */
  async destroy(versions: readonly ObjectVersion[]): Promise<void> {
    for (let at = 0; at < versions.length; at += DELETED_AT_ONCE)
      await Promise.all(versions.slice(at, at + DELETED_AT_ONCE).map((version) => this.#delete(version)))
  }

  /** It lists, because a refusal of HEAD has no body that would say why. */
  async check(): Promise<void> {
    const input = { ...this.#under(''), MaxKeys: 1 }
    await this.#call('s3:ListBucket', () => this.#reader.send(new ListObjectsV2Command(input)))
  }

  close(): void {
    this.#reader.destroy()
    this.#writer.destroy()
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#name, Key: this.#prefix + key }
  }

  #under(prefix: string): { Bucket: string; Prefix: string } {
    return { Bucket: this.#name, Prefix: this.#prefix + prefix }
  }

  /** A restore gives objects new version ids, so the pinned version is asked for only if the key has lost its bytes. */
  async #getPinned(object: Omit<Pinned, 'size'>, range: string): Promise<Buffer> {
    try {
      return await this.#get({ ...object, versionId: undefined }, range)
    } catch (lost) {
      if (!(lost instanceof ObjectLost) || object.versionId === undefined) throw lost
      return this.#get(object, range).catch((error) => {
        // A version id that another store made is a bad request to this one.
        const isGone = error instanceof ObjectLost || statusOf(error.cause) === 400
        throw isGone ? lost : error
      })
    }
  }

  /** It compares the ETag itself, since SeaweedFS tests `If-Match` against the newest version, whichever is asked for. */
  async #get({ key, etag, versionId }: Omit<Pinned, 'size'>, Range: string): Promise<Buffer> {
    const input = { ...this.#at(key), Range, VersionId: versionId }
    const permission = versionId === undefined ? 's3:GetObject' : 's3:GetObjectVersion'
    const { body, ETag } = await this.#call(permission, async () => {
      // The SDK retries until the headers have come, and no further.
      for (let attempt = 1; ; attempt++) {
        const { Body, ETag } = await this.#reader.send(new GetObjectCommand(input))
        const body = await Body?.transformToByteArray().catch((error) =>
          attempt < BODY_ATTEMPTS ? undefined : Promise.reject(error),
        )
        if (body || !Body) return { body, ETag }
      }
    })
    if (etag !== undefined && ETag !== etag) throw new ObjectReplaced(key)
    // A copy of its own, since a slice of Node's pool would keep all of that in the cache.
    return Buffer.from(new Uint8Array(body ?? []).buffer)
  }

  async #listVersions(prefix: string): Promise<ObjectVersion[]> {
    const found: ObjectVersion[] = []
    for (let from = {}; ;) {
      const page = await this.#call('s3:ListBucketVersions', () =>
        this.#writer.send(new ListObjectVersionsCommand({ ...this.#under(prefix), ...from })),
      )
      for (const { Key = '', VersionId } of [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])])
        found.push({ key: Key.slice(this.#prefix.length), versionId: VersionId })
      if (!page.IsTruncated) return found
      from = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker }
    }
  }

  async #delete({ key, versionId }: ObjectVersion): Promise<void> {
    const permission = versionId === undefined ? 's3:DeleteObject' : 's3:DeleteObjectVersion'
    const input = { ...this.#at(key), VersionId: versionId }
    try {
      await this.#call(`${permission} and that no lock holds the object`, () =>
        this.#writer.send(new DeleteObjectCommand(input)),
      )
    } catch (error) {
      if (!(error instanceof ObjectLost)) throw error
    }
  }

  async #call<Result>(permission: string, send: () => Promise<Result>): Promise<Result> {
    this.traffic.requests++
    try {
      return await send()
    } catch (cause) {
      throw storeErrorOf(cause, permission)
    }
  }
}

/** The standard mode tries three times, with backoff and jitter. */
function clientWith({ AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3 }: Environment, socketTimeout: number): S3Client {
  // The SDK is bundled, so its notice about its own future releases is no news, and would break the JSON log.
  sdkNotice.warningEmitted = true
  return new S3Client({
    forcePathStyle: Boolean(AWS_ENDPOINT_URL || AWS_ENDPOINT_URL_S3),
    retryMode: 'standard',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: CONNECT_MS,
      socketTimeout,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  })
}
