import { timingSafeEqual } from 'node:crypto'
import { join } from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import { sha256 } from '@verbatim/log-format'
import type { Context } from '../search/freshness.js'
import type { Granting } from '../search/grant.js'
import type { Api } from './api.js'
import { bearerOf, createApp } from './app.js'
import { addCompactionRoutes } from './compaction-routes.js'
import { refusal, traceOf } from './errors.js'

/** Any other name could be one that a web page has pointed at this machine. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/

/** One person's server, with the viewer. */
export function localApp(local: Context, granting: Granting, token: string): Api {
  const expected = sha256(Buffer.from(token))
  const api = createApp({
    canCompact: true,
    async outer(context, next) {
      if (!LOOPBACK_HOST.test(context.req.header('host') ?? ''))
        throw refusal(403, 'Call this server as 127.0.0.1 or localhost.')
      await next()
      if (context.res.status === 500 && context.error) console.error(traceOf(context.error).join('\n'))
    },
    authenticate(context, next) {
      if (!timingSafeEqual(sha256(Buffer.from(bearerOf(context.req.header('authorization')))), expected))
        throw refusal(401, 'That is not the token that verbatim serve printed when it last started.')
      context.set('granting', granting)
      return next()
    },
  })
  addCompactionRoutes(api, local)
  api.get('*', serveStatic({ root: join(__dirname, 'viewer') }))
  return api
}
