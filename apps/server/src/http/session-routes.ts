import { basename } from 'node:path'
import { sha256 } from '@verbatim/log-format'
import { NotFound } from '../app-error.js'
import { mapOf } from '../compaction/context-map.js'
import { Branch } from '../continuation/branch.js'
import { sourceSessionIn } from '../continuation/source.js'
import { withPart } from '../search/read-part.js'
import { listSessions } from '../search/session-list.js'
import { parseTime } from '../search/times.js'
import { readTurns } from '../search/turn-page.js'
import { mainLogIn, type ScopedLog } from '../sessions/scope.js'
import { type Api, granted, replies, signalOf } from './api.js'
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

const idOf = ({ file }: ScopedLog): string => sha256(Buffer.from(file.path)).toString('hex', 0, 6)

/** A session that is in scope only as another's history has no log of its own, and then its first stands in. */
function mainOf(scoped: readonly ScopedLog[]): ScopedLog {
  return scoped[0]?.end === undefined ? mainLogIn(scoped, '') : scoped[0]
}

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
      const request = {
        limit,
        tags: tag ? [tag] : undefined,
        since: parseTime(since, 'since'),
        until: parseTime(until, 'until'),
      }
      const { rows, problems } = await granted(context, (grant) => grant.sessions(request))
      return context.json(
        {
          sessions: rows.slice(0, limit),
          more: rows.length > limit,
          unavailable: problems.map(({ message }) => message),
        },
        200,
      )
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
      const reply = await granted(context, (grant) =>
        grant.inSession(context.req.valid('param').session, async (search, scoped) => {
          const main = mainOf(scoped)
          // Of mere history, the title and the counts could tell what came after it.
          const { rows } = await listSessions(
            search,
            { name: '', logs: scoped, problems: [], warnings: [] },
            { limit: 1 },
          )
          const { session, format, firstAt = 0 } = main.summary
          const row = rows[0] ?? {
            sessionId: session.sessionId,
            agent: format,
            title: '',
            updatedAt: firstAt,
            turns: 0,
            isOpen: false,
            subAgents: 0,
          }
          const logs = scoped.map((log) => {
            const { sessionId, logId, parentSessionId } = log.summary.session
            const role =
              log === main
                ? ('main' as const)
                : parentSessionId && log.end === undefined
                  ? ('sub-agent' as const)
                  : ('history' as const)
            return {
              log: idOf(log),
              sessionId,
              role,
              name: logId ?? (role === 'sub-agent' ? sessionId : basename(log.file.path)),
            }
          })
          return { ...row, handedFrom: session.origin?.sessionId, logs }
        }),
      )
      return context.json(reply, 200)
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
      const { log: id, around, before, after, limit } = context.req.valid('query')
      const reply = await granted(context, (grant) =>
        grant.inSession(context.req.valid('param').session, async ({ logs }, scoped) => {
          const hit = around
            ? await withPart(logs, { name: 'this session', logs: scoped }, around, async (part) => part)
            : undefined
          const log = hit?.log ?? (id ? scoped.find((each) => idOf(each) === id) : mainOf(scoped))
          const page =
            log &&
            (await logs.open(
              log.file,
              (open) => readTurns(open, hit ? { around: hit.facts } : { before, after }, limit, log.end),
              { readsOnly: true },
            ))
          if (!page) throw new NotFound('The session has no such log. Get the session again for its logs.')
          return { log: idOf(log), ...page }
        }),
      )
      return context.json(reply, 200)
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
      const source = await granted(context, (grant) =>
        grant.inSession(context.req.valid('param').session, ({ logs }, scoped) =>
          sourceSessionIn(logs, scoped, mainOf(scoped)),
        ),
      )
      // It needs no index, so other requests go on meanwhile.
      const rows = await mapOf(await Branch.of(source, signalOf(context)))
      return context.json(
        {
          rows,
          canCompact: canCompact && source.format.rewrite !== undefined && source.main.end === undefined,
        },
        200,
      )
    },
  )
}
