import type { JsonObject } from '@verbatim/log-format'
import type { Problem } from '../sessions/discover.js'
import { withHistory } from '../sessions/history.js'
import { checkAgents, type Scope, type ScopedLog, sessionLogs } from '../sessions/scope.js'
import type { SearchContext } from './freshness.js'
import type { Hit } from './hits.js'
import { planSearch, type SearchRequest } from './query.js'
import { type OpenPart, withPart } from './read-part.js'
import { type Coverage, searchLogs } from './search-logs.js'
import { type ListRequest, listSessions, type SessionRow } from './session-list.js'

export type GrantedSearch = Omit<SearchRequest, 'reveals' | 'first'> & {
  readonly session?: string
  readonly agent?: string
}

/** All that a caller of a server may see. A request can only narrow it. */
export interface Grant {
  readonly name: string
  /** With it, a cursor is signed, and works only for the callers of whom `scope` is the same. */
  readonly signing?: { readonly key: string; readonly scope: unknown }
  /** How its caller would write a call, where the tools have other names. */
  callText?(tool: string, args: object): string
  /** The sessions whose agent is asking. */
  callersOf?(meta: JsonObject | undefined): string[]
  /** Why the asking agent's own session cannot be searched, if it cannot. */
  callerProblems?(meta: JsonObject | undefined): Promise<Problem[]>
  search(request: GrantedSearch, meta: JsonObject | undefined, coverage: Coverage): AsyncIterable<Hit>
  withPart<Result>(ref: string, work: (part: OpenPart) => Promise<Result>): Promise<Result>
  sessions(
    request: Omit<ListRequest, 'reveals'> & { readonly agent?: string },
  ): Promise<{ rows: readonly SessionRow[]; problems: readonly Problem[] }>
  /** Gives `work` the logs of one session, with its sub-agents and its history. */
  inSession<Result>(
    session: string,
    work: (context: SearchContext, logs: readonly ScopedLog[]) => Promise<Result>,
  ): Promise<Result>
}

/** How a server runs one request of a caller. */
export interface Granting {
  readonly name: string
  serve<Result>(work: (grant: Grant) => Promise<Result>, signal: AbortSignal): Promise<Result>
}

export function grantOver(
  context: SearchContext,
  name: string,
  scopeNow: () => Promise<Scope>,
  callersOf?: Grant['callersOf'],
): Grant {
  const { logs } = context
  async function narrowed(session: string | undefined, agent?: string): Promise<Scope> {
    if (agent !== undefined) checkAgents(logs, [agent])
    const scope = await scopeNow()
    const own =
      session === undefined
        ? scope.logs
        : (await withHistory(logs, { ...scope, logs: sessionLogs(scope.logs, session) }, scope.logs)).logs
    return {
      ...scope,
      logs: agent === undefined ? own : own.filter(({ summary }) => summary.format === agent),
    }
  }
  return {
    name,
    callersOf,
    async *search(search, meta, coverage) {
      const plan = await planSearch({
        ...search,
        reveals: false,
        first: search.isForModel ? callersOf?.(meta) : undefined,
      })
      yield* searchLogs(context, await narrowed(search.session, search.agent), plan, coverage)
    },
    withPart: async (ref, work) => withPart(logs, await scopeNow(), ref, work),
    sessions: async (request) =>
      listSessions(context, await narrowed(undefined, request.agent), { ...request, reveals: false }),
    inSession: async (session, work) => work(context, (await narrowed(session)).logs),
  }
}
