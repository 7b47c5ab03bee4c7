import { randomBytes } from 'node:crypto'
import { AppError } from '../../app-error.js'
import { serveUntilStopped } from '../../http/listen.js'
import { localApp } from '../../http/local-app.js'
import { grantingOf, sessionsGrant } from '../../search/local-grant.js'
import type { ScopeRequest } from '../../sessions/scope.js'
import { report, say } from '../terminal.js'
import { serverContext } from '../with-logs.js'
import type { ReplicaOptions } from './serve-replica.js'

export async function serve(
  options: ScopeRequest & Omit<ReplicaOptions, 'bucket'> & { readonly bucket?: string },
): Promise<number> {
  const { bucket, all, session, host, port = 0, json } = options
  if (bucket !== undefined && (all || session !== undefined))
    throw new AppError("A replica's scope comes from each caller's token. Leave out --all and --session.")
  if (bucket !== undefined) return (await import('./serve-replica.js')).serveReplica({ ...options, bucket })
  if (host !== '127.0.0.1' || options.jwksUrl)
    throw new AppError(
      "This machine's sessions are served on 127.0.0.1 only. Beyond it, run a replica: --bucket, with JWT authentication.",
    )
  const context = await serverContext()
  const { logs, indexer } = context
  const grant = await logs.use(() => sessionsGrant(context, { all, session }))
  const token = randomBytes(24).toString('base64url')
  await serveUntilStopped(localApp(context, grantingOf(logs, grant), token), host, port, async (url) => {
    if (!json) say(`Serving ${grant.name}. Open this link, and keep it to yourself. Ctrl+C stops the server.`)
    await report(json, { url, token }, `${url}/#token=${token}`)
  })
  await logs.use(() => indexer.stop())
  return 0
}
