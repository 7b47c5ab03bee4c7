import { mapOf } from '@verbatim/continuation/review'
import { Branch, sourceSessionIn } from '@verbatim/continuation/source'
import { type Api, replies, withEvidence } from './api.js'
import {
  mapReply,
  projectQuery,
  sessionPath,
  sessionReply,
  sessionsQuery,
  sessionsReply,
  turnsQuery,
  turnsReply,
} from './schemas.js'

export function addSessionRoutes(api: Api, canCompact: boolean): void {
  api.openapi(
    {
      method: 'get',
      path: '/api/sessions',
      operationId: 'listSessions',
      summary: 'List sessions, most recently active first',
      request: { query: sessionsQuery },
      responses: replies(sessionsReply),
    },
    async (context) => {
      const { limit, tag, since, until } = context.req.valid('query')
      const request = { limit, tags: tag ? [tag] : undefined, since, until }
      const { sessions, more, problems } = await withEvidence(context, (evidence, signal) =>
        evidence.sessions(request, signal),
      )
      return context.json({ sessions, more, unavailable: problems.map(({ message }) => message) }, 200)
    },
  )

  api.openapi(
    {
      method: 'get',
      path: '/api/sessions/{session}',
      operationId: 'getSession',
      summary: 'One session, with its logs and lineage',
      request: { params: sessionPath, query: projectQuery },
      responses: replies(sessionReply),
    },
    async (context) => {
      const { session } = context.req.valid('param')
      const details = await withEvidence(context, (evidence, signal) => evidence.session(session, signal))
      return context.json(details, 200)
    },
  )

  api.openapi(
    {
      method: 'get',
      path: '/api/sessions/{session}/turns',
      operationId: 'listTurns',
      summary: "A page of a session's transcript",
      request: { params: sessionPath, query: turnsQuery },
      responses: replies(turnsReply),
    },
    async (context) => {
      const { session } = context.req.valid('param')
      const { log, around, before, after, limit } = context.req.valid('query')
      const page = await withEvidence(context, (evidence, signal) =>
        evidence.turns({ session, log, around, before, after, limit }, signal),
      )
      return context.json(page, 200)
    },
  )

  api.openapi(
    {
      method: 'get',
      path: '/api/sessions/{session}/map',
      operationId: 'mapSession',
      summary: "What fills a session's context. It reads the whole log",
      request: { params: sessionPath, query: projectQuery },
      responses: replies(mapReply),
    },
    async (context) => {
      const { session } = context.req.valid('param')
      const reply = await withEvidence(context, (evidence, signal) =>
        evidence.withSession(
          session,
          async ({ index, logs, main }) => {
            const source = await sourceSessionIn(index, logs, main)
            const isRewritable = source.format.rewrite !== undefined && source.main.end === undefined
            return { rows: await mapOf(await Branch.of(source)), canCompact: canCompact && isRewritable }
          },
          signal,
        ),
      )
      return context.json(reply, 200)
    },
  )
}
