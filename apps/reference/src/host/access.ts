import type { JsonObject } from '@verbatim/log-format'
import {
  callersOf,
  isLogPath,
  type KeptScope,
  type Logs,
  logSetOf,
  type Machine,
  wholeScope,
  withLogsOf,
} from '@verbatim/retention/machine'
import type { EvidenceAccess, ToolCall } from '@verbatim/text-evidence/tools'
import { problemText } from './advice.js'
import type { Host } from './host.js'
import { evidenceOver, resolveScope, type ScopeRequest } from './scope.js'

/** All that the callers of a server may see. A request can only narrow it. */
export interface McpAccess extends EvidenceAccess {
  /** Who is asking, as far as their agent's environment and the request's `_meta` tell. */
  callOf?(meta: JsonObject | undefined): Promise<Pick<ToolCall, 'callers' | 'unavailable'>>
}

/** A file that cannot be read may be another project's, so its name is not this caller's to know. */
const UNNAMED = { message: 'a log that may be in scope cannot be read; `verbatim index --all` names it' }

/** The sessions on this machine that a server was launched for. */
export async function sessionsAccess(
  host: Host,
  asked: Pick<ScopeRequest, 'all' | 'session'>,
): Promise<McpAccess> {
  const { all, session } = asked
  const atLaunch = await withLogsOf(await host.machine(), async (logs) =>
    session === undefined ? undefined : resolveScope(logs, asked),
  )
  // A prefix could come to fit another session, so it is settled now.
  const isPrefix = session !== undefined && !isLogPath(session)
  const request = { all, session: isPrefix ? atLaunch?.logs[0]?.summary.session.sessionId : session }
  const name = atLaunch?.name ?? (all ? 'all projects' : 'this project')
  const id = all ? name : (request.session ?? process.cwd())

  async function scopeNow(logs: Logs): Promise<KeptScope> {
    const scope = await resolveScope(logs, request)
    const problems = scope.problems.map((problem) => (all ? { message: problemText(problem) } : UNNAMED))
    return { ...scope, name, problems }
  }
  return {
    name,
    async serve(work) {
      const machine = await host.machine()
      return work(evidenceOver(machine, logSetOf(machine, { name, id }, scopeNow)))
    },
    callOf: callerFinder(host),
  }
}

/** A server that was started without its agent's environment looks in the wrong folders, and must say so. */
function callerFinder(host: Host): McpAccess['callOf'] {
  // The sessions whose logs have been seen. Looking for one takes a walk of every home, so it is done once.
  const seen = new Set<string>()
  return async (meta) => {
    const machine = await host.machine()
    const callers = callersOf(machine, meta)
    if (callers.length === 0 || callers.some((id) => seen.has(id))) return { callers }
    for (const { summary } of (await withLogsOf(machine, wholeScope)).logs)
      if (callers.includes(summary.session.sessionId)) seen.add(summary.session.sessionId)
    return { callers, unavailable: callers.some((id) => seen.has(id)) ? [] : [callerMissing(machine)] }
  }
}

function callerMissing({ formats }: Machine): string {
  const variables = [...formats.flatMap(({ agent }) => agent?.homeVariable ?? []), 'VERBATIM_HOME']
  return `your own session, whose log this server cannot find. Unless it was forgotten or is not being saved, the server was started without a variable that says where logs are. Ask the user to pass it these, where they are set: ${variables.join(', ')}.`
}
