import { formatNamed } from '@verbatim/log-format'
import { EvidenceError } from '@verbatim/session-evidence'
import type { IndexedLogs } from './indexing/indexed-logs.js'
import type { SetLogs } from './indexing/queue.js'
import { withHistory } from './logs/history.js'
import type { Scope, ScopedLog } from './logs/log-set.js'
import { fittingId, sessionLogs } from './logs/sessions.js'
import type { Narrowing, Remarks } from './types.js'

/** What one call sees of one set. */
export interface SetScope extends SetLogs {
  readonly scope: Scope
}

/** Lists the sets, without the logs that were forgotten, and narrows them as a request asks. */
export async function scopesOf(
  views: readonly IndexedLogs[],
  { session, agents }: Narrowing,
): Promise<SetScope[]> {
  const formats = agents && views.flatMap((view) => agents.map((agent) => formatCalled(view, agent)))
  const all = await Promise.all(views.map(async (logs) => setScopeOf(logs, await listed(logs))))
  const sets = session === undefined ? all : await ofSession(all, session)
  if (!formats) return sets
  return sets.map((set) => ({
    ...set,
    scoped: set.scoped.filter(({ summary }) => formats.includes(summary.format)),
  }))
}

export function remarksOn(sets: readonly SetScope[], defaultName: string): Remarks {
  return {
    scopeName: sets[0]?.scope.name ?? defaultName,
    problems: sets.flatMap(({ scope }) => scope.problems),
    warnings: sets.flatMap(({ scope }) => scope.warnings ?? []),
  }
}

/** The logs that a ref may lead into. */
export function readableIn(sets: readonly SetScope[]): SetLogs[] {
  return sets.map(({ logs, scoped, scope }) => ({ logs, scoped: [...scoped, ...(scope.superseded ?? [])] }))
}

function setScopeOf(logs: IndexedLogs, scope: Scope): SetScope {
  return { logs, scoped: scope.logs, scope }
}

async function listed(logs: IndexedLogs): Promise<Scope> {
  const scope = await logs.scopeOf(logs.set)
  const { forgotten } = logs.indexing.shared
  if (forgotten.isEmpty) return scope
  function isKept(log: ScopedLog): boolean {
    if (!forgotten.hides(logs.set, log)) return true
    // Listing it has just noted its head again.
    logs.drop(log.file.name)
    return false
  }
  return { ...scope, logs: scope.logs.filter(isKept), superseded: scope.superseded?.filter(isKept) }
}

/** The one set that has the session, narrowed to it. */
async function ofSession(sets: readonly SetScope[], prefix: string): Promise<SetScope[]> {
  const idsIn = ({ scoped }: SetScope): string[] => scoped.map(({ summary }) => summary.session.sessionId)
  const id = fittingId(sets.flatMap(idsIn), prefix)
  const { logs, scope } = sets.find((set) => idsIn(set).includes(id)) as SetScope
  const own = await withHistory(logs, { ...scope, logs: sessionLogs(scope.logs, id) }, scope.logs)
  return [setScopeOf(logs, own)]
}

function formatCalled({ formats }: IndexedLogs, agent: string): string {
  const format = formatNamed(formats, agent)
  if (format) return format.name
  const names = formats.map(({ name }) => name).join(', ')
  throw new EvidenceError('invalid_options', `There is no agent called ${agent}. Use one of ${names}.`)
}
