import { OpenAPIHono } from '@hono/zod-openapi'
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server'
import type { EvidenceAccess } from '@verbatim/text-evidence/tools'
import type { MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { secureHeaders } from 'hono/secure-headers'
import { type Api, type Env, signalOf } from './api.js'
import { errorResponse, refusal } from './errors.js'
import { addSearchRoutes } from './search-routes.js'
import { addSessionRoutes } from './session-routes.js'

/** What every server needs from the program that runs it. */
export interface Program {
  /** For `/openapi.json`. */
  readonly version: string
  /** Called for each request to `/mcp`, with that caller's access. */
  createMcpServer(access: EvidenceAccess, timeLimitMs: number): McpServer
}

export interface AppOptions {
  readonly program: Program
  /** Runs around every request. */
  readonly outer: MiddlewareHandler<Env>
  /** Refuses the caller, or sets `access`. */
  readonly authenticate: MiddlewareHandler<Env>
  readonly canCompact: boolean
}

const MAX_BODY_BYTES = 4 * 1024 * 1024
const MCP_TIME_LIMIT_MS = 20_000
const SELF = ["'self'"]
const NONE = ["'none'"]

/** What a local server and a replica have in common. */
export function createApp({ program, outer, authenticate, canCompact }: AppOptions): Api {
  const api: Api = new OpenAPIHono<Env>({
    defaultHook(result) {
      const issue = result.success ? undefined : result.error.issues[0]
      if (issue)
        throw refusal(
          400,
          `${issue.path.join('.') || 'The request'} is not valid (${issue.message}). See /openapi.json.`,
        )
    },
  })
  api.onError(errorResponse)
  api.notFound((context) =>
    errorResponse(refusal(404, 'There is nothing at this path. See /openapi.json.'), context),
  )
  api.use(outer)
  api.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: SELF,
        connectSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    }),
  )
  api.use((context, next) => {
    const origin = context.req.header('origin')
    if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== context.req.header('host'))
      throw refusal(403, 'Pages of another origin may not call this server.')
    context.header('Cache-Control', 'no-store')
    return next()
  })
  const limitBody = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => Promise.reject(refusal(413, 'The limit for a body is 4 MiB.')),
  })
  for (const path of ['/api/*', '/mcp']) api.use(path, authenticate).post(path, limitBody)

  addSearchRoutes(api)
  addSessionRoutes(api, canCompact)
  api.all('/mcp', async (context) => {
    const response = await createMcpHandler(() =>
      program.createMcpServer(context.var.access, MCP_TIME_LIMIT_MS),
    ).fetch(context.req.raw)
    // A reply is one message. Waiting for it keeps the work inside the request, where it is counted and limited.
    // The wait ends with the request, since some calls get no reply, such as one that its own batch cancels.
    const reply = response.body?.pipeThrough(new TransformStream(), { signal: signalOf(context) })
    return new Response(reply && (await new Response(reply).arrayBuffer()), response)
  })
  api.openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' })
  api.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Verbatim', version: program.version },
    security: [{ bearer: [] }],
  })
  return api
}

export function bearerOf(header: string | undefined): string {
  const token = /^Bearer +(\S+)$/i.exec(header ?? '')?.[1]
  if (token) return token
  throw refusal(401, 'Send a token, as: Authorization: Bearer TOKEN')
}
