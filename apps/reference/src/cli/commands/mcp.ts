import { once } from 'node:events'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { type GrantOptions, grantOf } from '../../mcp/launch-grant.js'
import { createServer } from '../../mcp/server.js'
import { grantingOf } from '../../search/local-grant.js'
import { serverContext } from '../with-logs.js'

export async function mcp({
  timeLimit,
  ...options
}: GrantOptions & { readonly timeLimit: number }): Promise<number> {
  const { logs, indexer } = await serverContext()
  const grant = await logs.use(() => grantOf({ logs, indexer }, options))
  serveStdio(() => createServer(grantingOf(logs, grant), timeLimit))
  await once(process.stdin, 'end')
  await logs.use(() => indexer.stop())
  return 0
}
