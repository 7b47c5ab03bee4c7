import { AppError } from '../../app-error.js'
import { callerVerifier, checkedSecret, type JwtSettings } from '../../http/jwt.js'
import { serveUntilStopped } from '../../http/listen.js'
import { replicaApp } from '../../http/replica-app.js'
import type { Limits } from '../../http/tenant-limits.js'
import { Logs } from '../../sessions/logs.js'
import { Bucket } from '../../tenants/bucket.js'
import { withDatabase } from '../../tenants/project.js'
import { Replica } from '../../tenants/replica.js'
import { report } from '../terminal.js'

export interface ReplicaOptions extends Limits, Omit<JwtSettings, 'secret'> {
  readonly bucket: string
  readonly host: string
  readonly port?: number
  readonly json?: boolean
}

export async function serveReplica(options: ReplicaOptions): Promise<number> {
  const { VERBATIM_JWT_SECRET: secret, VERBATIM_CURSOR_KEY: given } = process.env
  const callerOf = callerVerifier({ ...options, secret })
  const cursorKey = checkedSecret(given || (secret && `cursor ${secret}`), 'VERBATIM_CURSOR_KEY')
  if (options.rate < 1 || options.concurrency < 1)
    throw new AppError('Give --rate and --concurrency as 1 or more.')
  const bucket = new Bucket(options.bucket)
  const { places, formats } = await Logs.load()
  await withDatabase(places, async (database) => {
    await bucket.check()
    const app = replicaApp(new Replica(database, bucket, formats, cursorKey), callerOf, options)
    await serveUntilStopped(app, options.host, options.port ?? 0, (url) => report(options.json, { url }, url))
  }).finally(() => bucket.close())
  return 0
}
