import { timingSafeEqual } from 'node:crypto'
import { serveStatic } from '@hono/node-server/serve-static'
import { sha256 } from '@verbatim/log-format'
import type { Machine } from '@verbatim/retention/machine'
import type { EvidenceAccess } from '@verbatim/text-evidence/tools'
import type { Api } from './api.js'
import { bearerOf, createApp, type Program } from './app.js'
import { addCompactionRoutes } from './compaction-routes.js'
import { refusal, traceOf } from './errors.js'

/** Any other name could be one that a web page has pointed at this machine. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/

export interface LocalOptions {
  readonly program: Program
  readonly access: EvidenceAccess
  /** The machine as it is now. A compaction writes its new session there. */
  machine(): Promise<Machine>
  /** Every request to the API must carry it. */
  readonly token: string
  /** The viewer's built files. */
  readonly viewerFolder: string
}

/** One person's server, with the viewer. */
export function localApp({ program, access, machine, token, viewerFolder }: LocalOptions): Api {
  const expected = sha256(Buffer.from(token))
  const api = createApp({
    program,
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
      context.set('access', access)
      return next()
    },
  })
  addCompactionRoutes(api, machine)
  api.get('*', serveStatic({ root: viewerFolder }))
  return api
}
