import {
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3'
import { LRUCache } from 'lru-cache'
import { AppError, Unavailable } from '../app-error.js'

/** One object, as it was when it was written. Its key is relative to the bucket's prefix. */
export interface Pinned {
  readonly key: string
  readonly size: number
  readonly etag?: string
  readonly versionId?: string
}

export interface ObjectVersion {
  readonly key: string
  readonly versionId: string | undefined
}

/** The object is gone, or is not the one that was pinned. */
export class ObjectLost extends Error {}

const CACHE_BYTES = 64 * 1024 * 1024
const CACHED_READ_BYTES = 512 * 1024
const CACHE_ENTRY_BYTES = 400
const CONNECT_MS = 2000
/** S3's guidance is to retry a small read that has taken two seconds. This is the time without a byte. */
const READ_IDLE_MS = 2000
const WRITE_IDLE_MS = 30_000
const BODY_ATTEMPTS = 3
const DELETED_AT_ONCE = 1000

/** A prefix of an S3 bucket. Credentials, region and endpoint come from the AWS SDK's usual settings. */
export class Bucket {
  readonly url: string
  readonly traffic = { requests: 0, readBytes: 0 }
  readonly #name: string
  readonly #prefix: string
  readonly #reader = clientWith(READ_IDLE_MS)
  readonly #writer = clientWith(WRITE_IDLE_MS)
  /** No key is ever given other bytes, so nothing here goes stale. */
  readonly #ranges = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length + CACHE_ENTRY_BYTES,
  })
  readonly #sizes = new LRUCache<string, number>({ max: 20_000 })

  constructor(url: string) {
    const [, name, prefix = ''] = /^s3:\/\/([\w.-]{3,255})(?:\/+(.*?))?\/*$/.exec(url) ?? []
    if (!name) throw new AppError(`${url} is not a bucket's URL. Give s3://BUCKET/PREFIX.`)
    this.#name = name
    this.#prefix = prefix && `${prefix}/`
    this.url = `s3://${name}/${prefix}`
  }

  async read(
    { key, etag, versionId }: Omit<Pinned, 'size'>,
    offset: number,
    length: number,
  ): Promise<Buffer> {
    const Range = `bytes=${offset}-${offset + length - 1}`
    const cached = this.#ranges.get(`${key} ${etag} ${Range}`)
    if (cached) return cached
    const input = { ...this.#at(key), Range, VersionId: versionId, IfMatch: etag }
    const bytes = await this.#call(async () => {
      // The SDK retries until the headers have come, and no further.
      for (let attempt = 1; ; attempt++) {
        const { Body } = await this.#reader.send(new GetObjectCommand(input))
        const body = await Body?.transformToByteArray().catch((error) =>
          attempt < BODY_ATTEMPTS ? undefined : Promise.reject(error),
        )
        // A copy of its own, since a slice of Node's pool would keep all of that in the cache.
        if (body || !Body) return Buffer.from(new Uint8Array(body ?? []).buffer)
      }
    })
    this.traffic.readBytes += bytes.length
    if (bytes.length !== length) throw new ObjectLost(key)
    if (length <= CACHED_READ_BYTES) this.#ranges.set(`${key} ${etag} ${Range}`, bytes)
    return bytes
  }

  async sizeOf(key: string): Promise<number> {
    const size =
      this.#sizes.get(key) ??
      (await this.#call(() => this.#reader.send(new HeadObjectCommand(this.#at(key))))).ContentLength ??
      0
    this.#sizes.set(key, size)
    return size
  }

  async write(key: string, bytes: Buffer): Promise<Pinned> {
    const { ETag, VersionId } = await this.#call(() =>
      this.#writer.send(new PutObjectCommand({ ...this.#at(key), Body: bytes })),
    )
    return { key, size: bytes.length, etag: ETag, versionId: VersionId }
  }

  /** Old versions and delete markers too. */
  async versionsUnder(prefix: string): Promise<ObjectVersion[]> {
    const found: ObjectVersion[] = []
    for (let from = {}; ; ) {
      const page = await this.#call(() =>
        this.#writer.send(
          new ListObjectVersionsCommand({ Bucket: this.#name, Prefix: this.#prefix + prefix, ...from }),
        ),
      )
      for (const { Key = '', VersionId } of [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])])
        found.push({ key: Key.slice(this.#prefix.length), versionId: VersionId })
      if (!page.IsTruncated) return found
      from = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker }
    }
  }

  async destroy(versions: readonly ObjectVersion[]): Promise<void> {
    for (let at = 0; at < versions.length; at += DELETED_AT_ONCE) {
      const Objects = versions
        .slice(at, at + DELETED_AT_ONCE)
        .map(({ key, versionId }) => ({ Key: this.#prefix + key, VersionId: versionId }))
      const { Errors = [] } = await this.#call(() =>
        this.#writer.send(new DeleteObjectsCommand({ Bucket: this.#name, Delete: { Objects, Quiet: true } })),
      )
      if (Errors[0])
        throw new Unavailable(
          `${this.url} refuses to delete an object (${Errors[0].Code}). Allow s3:DeleteObjectVersion, or lift its lock.`,
        )
    }
  }

  async check(): Promise<void> {
    await this.#call(() => this.#reader.send(new HeadBucketCommand({ Bucket: this.#name }))).catch(
      (error) => {
        throw error instanceof ObjectLost
          ? new Unavailable(`The bucket of ${this.url} does not exist. Create it.`)
          : error
      },
    )
  }

  close(): void {
    this.#reader.destroy()
    this.#writer.destroy()
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#name, Key: this.#prefix + key }
  }

  async #call<Result>(send: () => Promise<Result>): Promise<Result> {
    this.traffic.requests++
    try {
      return await send()
    } catch (cause) {
      const { name, code = name, $metadata } = Object(cause)
      if ([404, 412, 416].includes($metadata?.httpStatusCode) && name !== 'NoSuchBucket')
        throw new ObjectLost(name)
      throw new Unavailable(
        `The object store cannot be used (${code}). Check it, its AWS_ settings and its permissions, and try again.`,
        { cause },
      )
    }
  }
}

/** The standard mode tries three times, with backoff and jitter. */
function clientWith(socketTimeout: number): S3Client {
  // The SDK is bundled, so its notice about its own future releases is no news, and would break the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3 } = process.env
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
