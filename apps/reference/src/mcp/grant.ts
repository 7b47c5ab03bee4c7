import type { JsonObject } from '@verbatim/log-format'
import { AppError } from '../app-error.js'
import { Pursuits } from '../resident/pursuits.js'
import { SettledSteps } from '../resident/settled-steps.js'
import type { Context } from '../search/freshness.js'
import type { Hit } from '../search/hits.js'
import { planSearch, type SearchRequest } from '../search/query.js'
import { type OpenPart, withPart } from '../search/read-part.js'
import { type Coverage, searchLogs } from '../search/search-logs.js'
import { listSessions, type SessionRow } from '../search/session-list.js'
import type { Problem } from '../sessions/discover.js'
import {
  callersOf,
  isLogPath,
  resolveScope,
  type Scope,
  type ScopeRequest,
  sessionLogs,
  withHistory,
} from '../sessions/scope.js'

export interface GrantOptions extends ScopeRequest {
  readonly pursuit?: string
}

export type GrantedSearch = Omit<SearchRequest, 'secrets' | 'skipsOwnCalls' | 'first'> & {
  readonly session?: string
}

/** All that a server may show. It is fixed at launch, and a request can only narrow it. */
export interface Grant {
  readonly name: string
  /** How its caller would write a call, where the tools have other names. */
  callText?(tool: string, args: object): string
  search(request: GrantedSearch, meta: JsonObject | undefined, coverage: Coverage): AsyncIterable<Hit>
  withPart<Result>(ref: string, work: (part: OpenPart) => Promise<Result>): Promise<Result>
  sessions(limit: number): Promise<{ rows: readonly SessionRow[]; problems: readonly Problem[] }>
}

export async function grantOf(context: Context, { pursuit, ...request }: GrantOptions): Promise<Grant> {
  if (pursuit === undefined) return sessionsGrant(context, request)
  if (request.all || request.session !== undefined)
    throw new AppError('Pass only one of --all, --session and --pursuit.')
  return pursuitGrant(context, pursuit)
}

async function sessionsGrant(context: Context, asked: ScopeRequest): Promise<Grant> {
  const { logs } = context
  const atLaunch = asked.session === undefined ? undefined : await resolveScope(logs, asked)
  // A prefix could come to fit another session, so it is settled now.
  const isPrefix = asked.session !== undefined && !isLogPath(asked.session)
  const request = isPrefix ? { ...asked, session: atLaunch?.logs[0]?.summary.session.sessionId } : asked
  const name = atLaunch?.name ?? (asked.all ? 'all projects' : 'this project')

  async function scopeNow(session?: string): Promise<Scope> {
    const scope = await resolveScope(logs, request)
    // A file that cannot be read may be another project's, so its name is not this caller's to know.
    const problems = request.all
      ? scope.problems
      : scope.problems.map(() => ({
          path: '',
          message: 'a log that may be in scope cannot be read; `verbatim index --all` names it',
        }))
    return {
      ...scope,
      name,
      problems,
      logs:
        session === undefined
          ? scope.logs
          : (await withHistory({ ...scope, logs: sessionLogs(scope.logs, session) }, scope.logs)).logs,
    }
  }
  return {
    name,
    async *search(search, meta, coverage) {
      const plan = await planSearch({
        ...search,
        secrets: 'guard',
        skipsOwnCalls: true,
        first: callersOf(logs, meta),
      })
      yield* searchLogs(context, await scopeNow(search.session), plan, coverage)
    },
    withPart: async (ref, work) => withPart(logs, await scopeNow(), ref, work),
    sessions: async (limit) => listSessions(context, await scopeNow(), { limit }),
  }
}

async function pursuitGrant({ logs }: Context, id: string): Promise<Grant> {
  const pursuits = new Pursuits(logs.places)
  // Before its first step a pursuit may not exist yet. Then there is nothing to consult, which is no error.
  const { revision } = await pursuits.agenda.state()
  const steps = (): SettledSteps => new SettledSteps(logs, pursuits, id, revision)
  return {
    name: steps().name,
    async *search({ terms, case: rule, word, ...filters }, _meta, coverage) {
      if (terms.length > 1 || Object.values(filters).some(Boolean))
        throw new AppError(
          'A search of settled steps takes query, case_sensitive and whole_word only. Leave the rest out.',
        )
      yield* steps().search(
        { query: terms[0] ?? '', ignoreCase: rule === 'ignore', word, secrets: 'guard', skipsOwnCalls: true },
        coverage,
      )
    },
    withPart: (ref, work) => steps().withPart(ref, work),
    sessions: async () => ({ rows: [], problems: [] }),
  }
}
