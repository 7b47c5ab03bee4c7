import { randomUUID } from 'node:crypto'
import {
  CompleteMultipartUploadCommand,
  CreateBucketCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  ListObjectVersionsCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
  S3Client,
  UploadPartCommand,
} from '@aws-sdk/client-s3'

/** Made up, in the form that Garage asks for. */
export const CREDENTIALS = { accessKeyId: `GK${'0'.repeat(24)}`, secretAccessKey: '1'.repeat(64) }
export const REGION = 'us-east-1'

/** With all of these set, the AWS SDK looks nowhere else for anything. */
export function s3Environment(url: string): Record<string, string> {
  return {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
    AWS_EC2_METADATA_DISABLED: 'true',
  }
}

async function withClient<Result>(
  endpoint: string,
  work: (client: S3Client) => Promise<Result>,
): Promise<Result> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true'
  const client = new S3Client({
    endpoint,
    region: REGION,
    credentials: CREDENTIALS,
    forcePathStyle: true,
    maxAttempts: 1,
  })
  return work(client).finally(() => client.destroy())
}

/** The `s3://` URL of a prefix in a new bucket. */
export function newBucket(url: string, isVersioned = false): Promise<string> {
  const Bucket = `test-${randomUUID()}`
  return withClient(url, async (client) => {
    await client.send(new CreateBucketCommand({ Bucket }))
    if (isVersioned)
      await client.send(
        new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: 'Enabled' } }),
      )
    return `s3://${Bucket}/logs`
  })
}

export function canStore(url: string): Promise<boolean> {
  return withClient(url, async (client) => {
    await client.send(new CreateBucketCommand({ Bucket: 'probe' })).catch(() => {})
    return client
      .send(new PutObjectCommand({ Bucket: 'probe', Key: 'probe', Body: Buffer.alloc(4096) }))
      .then(
        () => true,
        () => false,
      )
  })
}

export interface SampleObject {
  readonly key: string
  readonly versionId?: string
  readonly bytes: Buffer
}

/** A small bucket, as its operator reaches it. */
export class SampleBucket {
  readonly #name: string

  private constructor(
    private readonly endpoint: string,
    /** The `s3://` URL of a prefix in it. */
    readonly url: string,
    private readonly isVersioned: boolean,
  ) {
    this.#name = new URL(url).host
  }

  static async create(endpoint: string, isVersioned: boolean): Promise<SampleBucket> {
    return new SampleBucket(endpoint, await newBucket(endpoint, isVersioned), isVersioned)
  }

  /** Every version of every object. */
  objects(): Promise<SampleObject[]> {
    const Bucket = this.#name
    return withClient(this.endpoint, async (client) => {
      const listed: { Key?: string; VersionId?: string }[] | undefined = this.isVersioned
        ? (await client.send(new ListObjectVersionsCommand({ Bucket }))).Versions
        : (await client.send(new ListObjectsV2Command({ Bucket }))).Contents
      const objects = []
      for (const { Key = '', VersionId } of listed ?? []) {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key, VersionId }))
        const bytes = Buffer.from((await Body?.transformToByteArray()) ?? [])
        objects.push({ key: Key, versionId: VersionId, bytes })
      }
      return objects
    })
  }

  async put({ key, bytes }: SampleObject): Promise<void> {
    await withClient(this.endpoint, (client) =>
      client.send(new PutObjectCommand({ Bucket: this.#name, Key: key, Body: bytes })),
    )
  }

  /** As copying tools send a large object, which gives the same bytes another ETag. */
  putInParts({ key, bytes }: SampleObject): Promise<void> {
    const object = { Bucket: this.#name, Key: key }
    return withClient(this.endpoint, async (client) => {
      const { UploadId } = await client.send(new CreateMultipartUploadCommand(object))
      const { ETag } = await client.send(
        new UploadPartCommand({ ...object, UploadId, PartNumber: 1, Body: bytes }),
      )
      const MultipartUpload = { Parts: [{ PartNumber: 1, ETag }] }
      await client.send(new CompleteMultipartUploadCommand({ ...object, UploadId, MultipartUpload }))
    })
  }

  async remove({ key, versionId }: SampleObject): Promise<void> {
    await withClient(this.endpoint, (client) =>
      client.send(new DeleteObjectCommand({ Bucket: this.#name, Key: key, VersionId: versionId })),
    )
  }
}
