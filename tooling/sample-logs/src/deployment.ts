// For tests. It needs the servers that `npm run test:services` starts.
import { execFileSync } from 'node:child_process'
import { onTestFinished } from 'vitest'
import { SampleBucket, s3Environment } from './s3.js'
import { startS3Proxy } from './s3-proxy.js'
import { SampleHome } from './sample-home.js'
import { JWT_SECRET, type Served, serve, tokenFor } from './served.js'
import { newDatabase } from './services.js'

type Variables = Record<string, string>

export function psql(url: string, input: string): string {
  return execFileSync('psql', ['-XAtq', '-v', 'ON_ERROR_STOP=1', url], { input, encoding: 'utf8' })
}

/** A new database and bucket. Each worker and each replica has a home of its own. */
export async function deployment({
  postgres = process.env.TEST_POSTGRES_URL ?? '',
  s3 = process.env.TEST_S3_URL ?? '',
  isVersioned = true,
} = {}) {
  const bucket = await SampleBucket.create(s3, isVersioned)
  const catalog = newDatabase(postgres)
  const env = { ...s3Environment(s3), VERBATIM_CATALOG: catalog, VERBATIM_JWT_SECRET: JWT_SECRET }

  function machine(more: Variables = {}): SampleHome {
    const home = new SampleHome()
    Object.assign(home.env, env, more)
    return home
  }
  function uploadArgs(tenant: string, project = 'shop'): string[] {
    return ['archive', '--all', '--to', bucket.url, '--tenant', tenant, '--project', project]
  }
  return {
    bucket,
    machine,
    uploadArgs,
    async upload(home: SampleHome, tenant: string, project?: string) {
      const [report] = await home.json(...uploadArgs(tenant, project))
      return report
    },
    database: new URL(catalog).pathname.slice(1),
    sql: (statements: string) => psql(catalog, statements),
    /** A machine that reaches the store through a proxy of its own. */
    async proxiedMachine() {
      const proxy = await startS3Proxy(s3)
      onTestFinished(() => proxy.close())
      return { proxy, home: machine({ AWS_ENDPOINT_URL: proxy.url }) }
    },
    async replica(options: string[] = [], more: Variables = {}): Promise<Served> {
      const server = await serve(machine(more), '--bucket', bucket.url, ...options)
      onTestFinished(async () => void (await server.stop()))
      return Object.assign(server, { token: await tokenFor('acme', ['shop', 'docs']) })
    },
  }
}

/** The last line of each match's excerpt, newest first. */
export async function excerptsOn(server: Served, query: string, token?: string): Promise<unknown[]> {
  const { body } = await server.call(`/api/search?limit=200&query=${query}`, { token })
  const matches = body.matches as { excerpt: string }[]
  return matches.map(({ excerpt }) => excerpt.slice(-40).split('\n').at(-1))
}
