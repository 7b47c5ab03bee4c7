import type { Logs } from '../sessions/logs.js'
import { callersOf, isLogPath, resolveScope, type Scope, type ScopeRequest } from '../sessions/scope.js'
import type { Context } from './freshness.js'
import { type Grant, type Granting, grantOver } from './grant.js'

/** The sessions on this machine that a server was launched for. */
export async function sessionsGrant(context: Context, asked: ScopeRequest): Promise<Grant> {
  const { logs } = context
  const atLaunch = asked.session === undefined ? undefined : await resolveScope(logs, asked)
  // A prefix could come to fit another session, so it is settled now.
  const isPrefix = asked.session !== undefined && !isLogPath(asked.session)
  const request = isPrefix ? { ...asked, session: atLaunch?.logs[0]?.summary.session.sessionId } : asked
  const name = atLaunch?.name ?? (asked.all ? 'all projects' : 'this project')

  async function scopeNow(): Promise<Scope> {
    const scope = await resolveScope(logs, request)
    // A file that cannot be read may be another project's, so its name is not this caller's to know.
    const unnamed = {
      path: '',
      message: 'a log that may be in scope cannot be read; `verbatim index --all` names it',
    }
    return { ...scope, name, problems: request.all ? scope.problems : scope.problems.map(() => unnamed) }
  }
  return grantOver(context, name, scopeNow, (meta) => callersOf(logs, meta))
}

export function grantingOf(logs: Logs, grant: Grant): Granting {
  return { name: grant.name, serve: (work, signal) => logs.use(() => work(grant), signal) }
}
