import { once } from 'node:events'
import { createServer, maxHeaderSize } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { MAX_TOKEN_LENGTH } from '@verbatim/cursor-codec'
import { AppError } from '@verbatim/retention/errors'
import type { Api } from './api.js'

const DRAIN_MS = 25_000
const IDLE_CHECK_MS = 50
/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 65_000

/** Serves until SIGINT or SIGTERM, and then lets the requests under way finish. */
export async function serveUntilStopped(
  api: Api,
  host: string,
  port: number,
  onReady: (url: string) => Promise<void>,
): Promise<void> {
  // A cursor is part of the URL, which Node counts among the headers.
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: maxHeaderSize + MAX_TOKEN_LENGTH }
  const server = createServer(options, getRequestListener(api.fetch))
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    throw new AppError(`Cannot listen on ${host}:${port} (${Object(error).code}). Choose another port.`, {
      code: 'cannot_listen',
    })
  }
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  await onReady(`http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`)
  await stopped
  const deadline = Date.now() + DRAIN_MS
  const closing = setInterval(
    () => (Date.now() < deadline ? server.closeIdleConnections() : server.closeAllConnections()),
    IDLE_CHECK_MS,
  )
  await once(server.close(), 'close')
  clearInterval(closing)
}
