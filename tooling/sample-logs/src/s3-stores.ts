// Real S3 stores on loopback. Each is ready once it has stored an object.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CREDENTIALS, canStore, REGION, s3Environment } from './s3.js'
import { freePorts, Service } from './services.js'

const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `-${part}.port`,
  `-${part}.port.grpc`,
])

/** SeaweedFS, with its telemetry off. */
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
  return new Service(
    url,
    folder,
    () => spawn('weed', args, { cwd: folder, env, stdio: 'ignore' }),
    () => canStore(url),
    'SIGKILL',
  ).start()
}

/** MinIO, with its console and its check for updates off. */
export async function startMinio(): Promise<Service> {
  const folder = mkdtempSync('/tmp/verbatim-minio-')
  const address = `127.0.0.1:${(await freePorts(1))[0]}`
  const url = `http://${address}`
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    MINIO_ROOT_USER: CREDENTIALS.accessKeyId,
    MINIO_ROOT_PASSWORD: CREDENTIALS.secretAccessKey,
    MINIO_SITE_REGION: REGION,
    MINIO_BROWSER: 'off',
    MINIO_UPDATE: 'off',
  }
  return new Service(
    url,
    folder,
    () => spawn('minio', ['server', '--address', address, join(folder, 'data')], { env, stdio: 'ignore' }),
    () => canStore(url),
    'SIGKILL',
  ).start()
}

/** Garage, as a cluster of one node. It keeps no versions. */
export async function startGarage(): Promise<Service> {
  const folder = mkdtempSync('/tmp/verbatim-garage-')
  const [s3Port, rpcPort] = await freePorts(2)
  const url = `http://127.0.0.1:${s3Port}`
  const settings = `metadata_dir = "${folder}/meta"
data_dir = "${folder}/data"
db_engine = "sqlite"
replication_factor = 1
rpc_bind_addr = "127.0.0.1:${rpcPort}"
rpc_public_addr = "127.0.0.1:${rpcPort}"
rpc_secret = "${'2'.repeat(64)}"
[s3_api]
s3_region = "${REGION}"
api_bind_addr = "127.0.0.1:${s3Port}"
`
  const env = { PATH: process.env.PATH, HOME: folder, GARAGE_CONFIG_FILE: join(folder, 'garage.toml') }
  writeFileSync(env.GARAGE_CONFIG_FILE, settings)
  const garage = (...args: string[]): string =>
    execFileSync('garage', args, { env, encoding: 'utf8', stdio: 'pipe' })
  let isSetUp = false

  async function isReady(): Promise<boolean> {
    if (isSetUp) return canStore(url)
    if (spawnSync('garage', ['status'], { env }).status !== 0) return false
    const [node = ''] = garage('node', 'id', '--quiet').split('@')
    garage('layout', 'assign', '--zone', 'test', '--capacity', '1G', node)
    garage('layout', 'apply', '--version', '1')
    garage('key', 'import', '--yes', CREDENTIALS.accessKeyId, CREDENTIALS.secretAccessKey)
    garage('key', 'allow', '--create-bucket', CREDENTIALS.accessKeyId)
    isSetUp = true
    return false
  }
  return new Service(
    url,
    folder,
    () => spawn('garage', ['server'], { env, stdio: 'ignore' }),
    isReady,
    'SIGKILL',
  ).start()
}
