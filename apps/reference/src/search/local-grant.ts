import type { JsonObject } from '@verbatim/log-format'
import type { Problem } from '../sessions/discover.js'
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

  /** The sessions whose logs have been seen. Looking for one takes a walk of every home, so it is done once. */
  const found = new Set<string>()

  /** A server that was started without its agent's environment looks in the wrong folders, and finds nothing there. */
  async function callerProblems(meta: JsonObject | undefined): Promise<Problem[]> {
    const callers = callersOf(logs, meta)
    if (callers.length === 0 || callers.some((id) => found.has(id))) return []
    for (const { summary } of (await resolveScope(logs, { all: true })).logs)
      if (callers.includes(summary.session.sessionId)) found.add(summary.session.sessionId)
    return callers.some((id) => found.has(id)) ? [] : [{ path: '', message: callerMissing(logs) }]
  }

  async function scopeNow(): Promise<Scope> {
    const scope = await resolveScope(logs, request)
    // A file that cannot be read may be another project's, so its name is not this caller's to know.
    const unnamed = {
      path: '',
      message: 'a log that may be in scope cannot be read; `verbatim index --all` names it',
    }
    return { ...scope, name, problems: request.all ? scope.problems : scope.problems.map(() => unnamed) }
  }
  return { ...grantOver(context, name, scopeNow, (meta) => callersOf(logs, meta)), callerProblems }
}

function callerMissing({ formats }: Logs): string {
  const variables = [...formats.flatMap(({ agent }) => agent?.homeVariable ?? []), 'VERBATIM_HOME']
  return `your own session, whose log this server cannot find. Unless it was forgotten or is not being saved, the server was started without a variable that says where logs are. Ask the user to pass it these, where they are set: ${variables.join(', ')}.`
}

export function grantingOf(logs: Logs, grant: Grant): Granting {
  return { name: grant.name, serve: (work, signal) => logs.use(() => work(grant), signal) }
}
