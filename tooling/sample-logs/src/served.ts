import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { SignJWT } from 'jose'
import type { SampleHome } from './sample-home.js'

export const JWT_SECRET = 'a secret that only tests and benchmarks use'
const KEPT_LOG_CHARS = 1_000_000

export function tokenFor(tenant: string, projects: readonly string[], expiry = '1h'): Promise<string> {
  return new SignJWT({ tenant, projects })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(`user-of-${tenant}`)
    .setExpirationTime(expiry)
    .sign(Buffer.from(JWT_SECRET))
}

export interface Answer {
  readonly status: number
  readonly headers: Headers
  readonly body: Record<string, unknown>
}

/** A running `verbatim serve`. */
export class Served {
  url = ''
  token = ''
  stderr = ''

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    child.stderr.on('data', (chunk) => (this.stderr = (this.stderr + chunk).slice(-KEPT_LOG_CHARS)))
  }

  async call(
    path: string,
    { token = this.token, body, signal }: { token?: string; body?: object; signal?: AbortSignal } = {},
  ): Promise<Answer> {
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' }
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers,
      body: body && JSON.stringify(body),
      signal,
    })
    return {
      status: response.status,
      headers: response.headers,
      body: (await response.json()) as Answer['body'],
    }
  }

  /** @returns Its exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.child.kill(signal)) await once(this.child, 'close')
    return this.child.exitCode
  }
}

export async function serve(home: SampleHome, ...options: string[]): Promise<Served> {
  const served = new Served(home.start('serve', '--json', ...options))
  for await (const line of createInterface(served.child.stdout))
    return Object.assign(served, JSON.parse(line))
  throw new Error(`verbatim serve did not start: ${served.stderr}`)
}

/** Subscribes to changes of the tool list with the SDK's client, and waits for the subscription to end. */
export async function listenOn({ url, token }: Served): Promise<{ honored: object; closed: string }> {
  const client = new Client({ name: 'sample', version: '0' }, { versionNegotiation: { mode: 'auto' } })
  const requestInit = { headers: { Authorization: `Bearer ${token}` } }
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }))
  const subscription = await client.listen({ toolsListChanged: true })
  const closed = await subscription.closed
  await client.close()
  return { honored: subscription.honoredFilter, closed }
}
