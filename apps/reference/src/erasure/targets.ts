import { statSync } from 'node:fs'
import { AppError } from '../app-error.js'
import { inRegistry } from '../catalog/with-registry.js'
import { type Context, indexed, queueLogs } from '../search/freshness.js'
import { logFileOf, type Problem } from '../sessions/discover.js'
import { knownLogs } from '../sessions/known-logs.js'
import type { Logs } from '../sessions/logs.js'
import { fittingId, isLogPath, resolveScope, type ScopedLog } from '../sessions/scope.js'
import { rootsOf } from '../sessions/sub-agents.js'

/** A session with its sub-agents. It has no logs if only the catalog still knows it. */
export interface Family {
  readonly root: string
  readonly logs: readonly ScopedLog[]
}

export interface Targets {
  readonly families: readonly Family[]
  /** Every log on the machine. */
  readonly known: readonly ScopedLog[]
  readonly problems: readonly Problem[]
}

export async function sessionTarget({ logs }: Context, session: string): Promise<Targets> {
  const named = isLogPath(session) ? (await resolveScope(logs, { log: [session] })).logs[0] : undefined
  if (isLogPath(session) && !named)
    throw new AppError(`${session} has no records, so there is nothing to forget.`)
  const { known, problems } = await allLogs(logs)
  const registered = (await inRegistry(logs.places, (registry) => registry.sessions())) ?? []
  const root =
    named?.summary.session.sessionId ??
    fittingId(
      [...known.map(({ summary }) => summary.session.sessionId), ...registered.map(({ id }) => id)],
      session,
      logs,
    )
  const roots = rootsOf(known, root)
  const own = known.filter(({ summary }) => roots(summary.session.sessionId) === root)
  return {
    families: [{ root, logs: own }],
    known,
    problems: problems.filter(({ path }) => path.includes(root)),
  }
}

/** The sessions that, with all their sub-agents, were last active strictly before a time. */
export async function inactiveTargets(
  context: Context,
  before: number,
  closedOnly: boolean,
): Promise<Targets> {
  const { logs } = context
  const { known, problems } = await allLogs(logs)
  const roots = rootsOf(known)
  const families = new Map<string, ScopedLog[]>(
    known.map(({ summary }) => [roots(summary.session.sessionId), []]),
  )
  const spared = new Set<string>()
  const unread = new Set(known.map(({ file }) => file.path))
  for (const log of await queueLogs(context, known, problems)) {
    const summary = log.fresh ?? (await indexed(context, log, problems))
    if (!summary) continue
    unread.delete(log.file.path)
    const root = roots(summary.session.sessionId)
    const isOpen = summary.isTurnOpen && summary.session.parentSessionId === undefined
    if ((summary.lastAt ?? log.file.modifiedAt) >= before || (closedOnly && isOpen)) spared.add(root)
    families.get(root)?.push({ file: log.file, summary })
  }
  // Nothing tells when a log that cannot be read was last active.
  for (const { file, summary } of known)
    if (unread.has(file.path)) spared.add(roots(summary.session.sessionId))

  const ids = new Set(known.map(({ summary }) => summary.session.sessionId))
  for (const { id, createdAt, updatedAt = createdAt, closedAt } of (await inRegistry(
    logs.places,
    (registry) => registry.sessions(),
  )) ?? []) {
    const mayHaveLog = ids.has(id) || problems.some(({ path }) => path.includes(id))
    if (!mayHaveLog && Date.parse(updatedAt) < before && (!closedOnly || closedAt)) families.set(id, [])
  }
  return {
    families: [...families].flatMap(([root, own]) => (spared.has(root) ? [] : { root, logs: own })),
    known,
    problems,
  }
}

/** With the logs that were indexed by their paths, from outside the homes. */
async function allLogs(logs: Logs): Promise<{ known: ScopedLog[]; problems: Problem[] }> {
  const { known, problems } = await knownLogs(logs)
  const paths = new Set(known.map(({ file }) => file.path))
  for (const path of logs.index.logs.names()) {
    const stats =
      paths.has(path) || path.startsWith(logs.places.archive)
        ? undefined
        : statSync(path, { throwIfNoEntry: false })
    const file = stats && logFileOf(path, stats)
    // The file at that path may be another session's by now.
    const summary = file && (logs.summaryOf(file) ?? (await logs.identify(file).catch(() => undefined)))
    if (file && summary && !logs.tombstones.covers(summary)) known.push({ file, summary })
  }
  return { known, problems }
}
