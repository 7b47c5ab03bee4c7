import { AppError } from '@verbatim/retention/errors'
import {
  Bucket,
  callerVerifier,
  checkedSecret,
  type JwtSettings,
  type Limits,
  Replica,
  replicaApp,
  serveUntilStopped,
  withDatabase,
} from '@verbatim/server/replica'
import { findPlaces } from '../../host/places.js'
import { readSettings } from '../../host/settings.js'
import { createServer } from '../../mcp/server.js'
import { report } from '../terminal.js'

export interface ReplicaOptions extends Limits, Omit<JwtSettings, 'secret'> {
  readonly bucket: string
  readonly host: string
  readonly port?: number
  readonly json?: boolean
}

export async function serveReplica(options: ReplicaOptions): Promise<number> {
  const { places, formats, env } = await readSettings(findPlaces())
  const { VERBATIM_JWT_SECRET: secret, VERBATIM_CURSOR_KEY: given } = env
  const callerOf = callerVerifier({ ...options, secret })
  const cursorKey = checkedSecret(given || (secret && `cursor ${secret}`), 'VERBATIM_CURSOR_KEY')
  if (options.rate < 1 || options.concurrency < 1)
    throw new AppError('Give --rate and --concurrency as 1 or more.')
  const bucket = new Bucket(options.bucket, env)
  await withDatabase(places, async (database) => {
    await bucket.check()
    const app = replicaApp({
      program: { version: VERBATIM_VERSION, createMcpServer: createServer },
      replica: new Replica(database, bucket, formats, cursorKey),
      callerOf,
      limits: options,
    })
    await serveUntilStopped(app, options.host, options.port ?? 0, (url) => report(options.json, { url }, url))
  }).finally(() => bucket.close())
  return 0
}
