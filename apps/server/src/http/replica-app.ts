import { randomUUID } from 'node:crypto'
import { routePath } from 'hono/route'
import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client'
import type { Caller, Replica } from '../tenants/replica.js'
import type { Api } from './api.js'
import { bearerOf, createApp, type Program } from './app.js'
import { refusal, traceOf } from './errors.js'
import { type Limits, tenantLimiter } from './tenant-limits.js'

/** A request that the index cannot help would otherwise read a whole project. */
const REQUEST_MS = 60_000

export interface ReplicaAppOptions {
  readonly program: Program
  readonly replica: Replica
  /** Verifies a bearer token. */
  callerOf(token: string): Promise<Caller>
  readonly limits: Limits
}

/** The API for many tenants, with what its operators need. Nothing that is logged or counted comes from a log or a query. */
export function replicaApp({ program, replica, callerOf, limits }: ReplicaAppOptions): Api {
  const metrics = metricsOf(replica)
  const limited = tenantLimiter(limits)
  const api = createApp({
    program,
    canCompact: false,
    async outer(context, next) {
      const startedAt = performance.now()
      const requestId = randomUUID()
      context.header('X-Request-Id', requestId)
      await next()
      const { res, req, error } = context
      const ms = performance.now() - startedAt
      const labels = { route: routePath(context, -1), status: res.status }
      metrics.durations.observe(labels, ms / 1000)
      const cause =
        error && res.status >= 500 ? [...traceOf(error), Object(error.cause).code].filter(Boolean) : undefined
      const level = res.status >= 500 ? 'error' : 'info'
      console.error(
        JSON.stringify({
          time: new Date(),
          level,
          requestId,
          method: req.method,
          ...labels,
          ms: Math.round(ms),
          tenant: context.var.tenant,
          cause,
        }),
      )
    },
    async authenticate(context, next) {
      const caller = await callerOf(bearerOf(context.req.header('authorization')))
      const project = context.req.query('project')
      context.set('tenant', caller.tenantId)
      if (project && !caller.projectIds.includes(project))
        throw refusal(403, "That project is not among the token's.")
      context.set('access', replica.accessFor(project ? { ...caller, projectIds: [project] } : caller))
      const deadline = new AbortController()
      const timer = setTimeout(
        () =>
          deadline.abort(
            refusal(503, 'The request took over 60 s. Use a longer query, or narrow it by session or time.'),
          ),
        REQUEST_MS,
      )
      context.set('deadline', deadline.signal)
      await limited(context, caller.tenantId, next).finally(() => clearTimeout(timer))
    },
  })
  api.get('/healthz', (context) => context.json({ status: 'ok' }))
  api.get('/readyz', async (context) => {
    await replica
      .check()
      .catch(() => Promise.reject(refusal(503, 'The catalog database or the object store cannot be used.')))
    return context.json({ status: 'ok' })
  })
  api.get('/metrics', async (context) =>
    context.text(await metrics.registry.metrics(), 200, { 'Content-Type': metrics.registry.contentType }),
  )
  return api
}

/** They need no token, so no label names a tenant. */
function metricsOf({ bucket: { traffic } }: Replica): { registry: Registry; durations: Histogram } {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })
  for (const [name, help, field] of [
    ['verbatim_s3_requests_total', 'Requests to the object store.', 'requests'],
    ['verbatim_s3_read_bytes_total', 'Bytes read from the object store.', 'readBytes'],
  ] as const) {
    const counter: Counter = new Counter({
      name,
      help,
      registers,
      collect() {
        counter.reset()
        counter.inc(traffic[field])
      },
    })
  }
  const durations = new Histogram({
    name: 'verbatim_request_seconds',
    help: 'Time to answer.',
    labelNames: ['route', 'status'],
    registers,
  })
  return { registry, durations }
}
