import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'

export interface S3Proxy {
  readonly url: string
  /** Hears of each request before the store does. It can hold the request, or answer in place of the store. */
  onRequest(incoming: IncomingMessage, response: ServerResponse): unknown
  close(): void
}

/** Passes requests on to a store unchanged, so that their signatures hold. */
export async function startS3Proxy(storeUrl: string): Promise<S3Proxy> {
  const { hostname, port } = new URL(storeUrl)
  async function pass(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(incoming)
    await proxy.onRequest(incoming, response)
    if (response.writableEnded) return
    const { method, url: path, headers } = incoming
    const [answer] = await once(request({ hostname, port, method, path, headers }).end(body), 'response')
    answer.pipe(response.writeHead(answer.statusCode, answer.headers))
  }
  const server = createServer((incoming, response) =>
    pass(incoming, response).catch(() => response.destroy()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const proxy: S3Proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    onRequest: () => {},
    close: () => server.close().closeAllConnections(),
  }
  return proxy
}
