import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import {
  CreateBucketCommand,
  GetObjectCommand,
  ListObjectVersionsCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3'
import { freePorts, Service } from './services.js'

const CREDENTIALS = { accessKeyId: 'test', secretAccessKey: 'test-secret' }
const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `-${part}.port`,
  `-${part}.port.grpc`,
])

/** With all of these set, the AWS SDK looks nowhere else for anything. */
export function s3Environment(url: string): Record<string, string> {
  return {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'us-east-1',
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
    region: 'us-east-1',
    credentials: CREDENTIALS,
    forcePathStyle: true,
    maxAttempts: 1,
  })
  return work(client).finally(() => client.destroy())
}

/** SeaweedFS, with its telemetry off. It is ready once it has stored an object. */
export async function startS3(): Promise<Service> {
  // A socket's path must be short.
  const folder = mkdtempSync('/tmp/verbatim-s3-')
  const ports = await freePorts(PORT_FLAGS.length)
  const url = `http://127.0.0.1:${ports[0]}`
  const args = [
    ...[
      'server',
      `-dir=${folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-master.telemetry=false',
      '-master.peers=none',
    ],
    ...[
      '-master.volumeSizeLimitMB=1024',
      '-volume.max=500',
      '-volume.preStopSeconds=0',
      '-filer',
      '-s3',
      '-s3.port.iceberg=0',
    ],
    ...['filer', 's3'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
    ...PORT_FLAGS.map((flag, at) => `${flag}=${ports[at]}`),
  ]
  const env = { PATH: process.env.PATH, HOME: folder, ...s3Environment(url) }
  const probe = async (client: S3Client): Promise<boolean> => {
    await client.send(new CreateBucketCommand({ Bucket: 'probe' })).catch(() => {})
    return client
      .send(new PutObjectCommand({ Bucket: 'probe', Key: 'probe', Body: Buffer.alloc(4096) }))
      .then(
        () => true,
        () => false,
      )
  }
  return new Service(
    url,
    folder,
    () => spawn('weed', args, { cwd: folder, env, stdio: 'ignore' }),
    () => withClient(url, probe),
    'SIGKILL',
  ).start()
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

/** Every version of every object in a small bucket. */
export function objectsIn(url: string, bucketUrl: string): Promise<{ key: string; bytes: Buffer }[]> {
  const Bucket = new URL(bucketUrl).host
  return withClient(url, async (client) => {
    const objects = []
    for (const { Key, VersionId } of (await client.send(new ListObjectVersionsCommand({ Bucket })))
      .Versions ?? []) {
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key, VersionId }))
      objects.push({ key: Key ?? '', bytes: Buffer.from((await Body?.transformToByteArray()) ?? []) })
    }
    return objects
  })
}
