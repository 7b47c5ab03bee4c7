import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { AppError } from '@verbatim/retention/errors'
import { localApp, serveUntilStopped } from '@verbatim/server/local'
import { sessionsAccess } from '../../host/access.js'
import { openHost } from '../../host/host.js'
import type { ScopeRequest } from '../../host/scope.js'
import { createServer } from '../../mcp/server.js'
import { report, say } from '../terminal.js'
import type { ReplicaOptions } from './serve-replica.js'

export async function serve(
  options: ScopeRequest & Omit<ReplicaOptions, 'bucket'> & { readonly bucket?: string },
): Promise<number> {
  const { bucket, all, session, host: address, port = 0, json } = options
  if (bucket !== undefined && (all || session !== undefined))
    throw new AppError("A replica's scope comes from each caller's token. Leave out --all and --session.")
  if (bucket !== undefined) return (await import('./serve-replica.js')).serveReplica({ ...options, bucket })
  if (address !== '127.0.0.1' || options.jwksUrl)
    throw new AppError(
      "This machine's sessions are served on 127.0.0.1 only. Beyond it, run a replica: --bucket, with JWT authentication.",
    )
  const host = openHost({ isServer: true })
  const access = await sessionsAccess(host, { all, session })
  const token = randomBytes(24).toString('base64url')
  const app = localApp({
    program: { version: VERBATIM_VERSION, createMcpServer: createServer },
    access,
    machine: host.machine,
    token,
    viewerFolder: join(__dirname, 'viewer'),
  })
  await serveUntilStopped(app, address, port, async (url) => {
    if (!json)
      say(`Serving ${access.name}. Open this link, and keep it to yourself. Ctrl+C stops the server.`)
    await report(json, { url, token }, `${url}/#token=${token}`)
  })
  await host.stop()
  return 0
}
