import { once } from 'node:events'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { AppError } from '@verbatim/retention/errors'
import { sessionsAccess } from '../../host/access.js'
import { openHost } from '../../host/host.js'
import type { ScopeRequest } from '../../host/scope.js'
import { createServer } from '../../mcp/server.js'
import { pursuitAccess } from '../../resident/settled-steps.js'

interface Options extends ScopeRequest {
  readonly pursuit?: string
  readonly timeLimit: number
}

export async function mcp({ all, session, pursuit, timeLimit }: Options): Promise<number> {
  if (pursuit !== undefined && (all || session !== undefined))
    throw new AppError('Pass only one of --all, --session and --pursuit.')
  const host = openHost({ isServer: true })
  const access = await (pursuit === undefined
    ? sessionsAccess(host, { all, session })
    : pursuitAccess(host, pursuit))
  serveStdio(() => createServer(access, timeLimit))
  await once(process.stdin, 'end')
  await host.stop()
  return 0
}
