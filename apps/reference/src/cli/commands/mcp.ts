import { once } from 'node:events'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { type GrantOptions, grantOf } from '../../mcp/grant.js'
import { createServer } from '../../mcp/server.js'
import { Indexer } from '../../search/indexer.js'
import { FolderWatch } from '../../sessions/folder-watch.js'
import { Logs } from '../../sessions/logs.js'

export async function mcp({
  timeLimit,
  ...options
}: GrantOptions & { readonly timeLimit: number }): Promise<number> {
  const logs = await Logs.load()
  logs.watchWith(new FolderWatch())
  const indexer = new Indexer(logs)
  const grant = await logs.use(() => grantOf({ logs, indexer }, options))
  serveStdio(() => createServer(logs, grant, timeLimit))
  await once(process.stdin, 'end')
  await logs.use(() => indexer.stop())
  return 0
}
