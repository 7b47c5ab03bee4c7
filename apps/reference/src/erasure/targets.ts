import { statSync } from 'node:fs'
import type { LogSummary } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import { isPostgresUrl } from '../catalog/backend.js'
import { inRegistry } from '../catalog/with-registry.js'
import { type Context, indexed, queueLogs, type SearchContext } from '../search/freshness.js'
import { logFileOf, type Problem } from '../sessions/discover.js'
import { Pointers } from '../sessions/history.js'
import { knownLogs } from '../sessions/known-logs.js'
import type { Logs } from '../sessions/logs.js'
import { fittingId, isLogPath, resolveScope, type ScopedLog } from '../sessions/scope.js'
import { familiesOf, rootsOf } from '../sessions/sub-agents.js'
import { isUniqueId } from './tombstones.js'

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
  /** The person named the session, so it stays forgotten even if it has no log now. */
  readonly isChosen?: boolean
  /** The path that they named it by. */
  readonly named?: string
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
  const isNamesake = ({ summary }: ScopedLog): boolean =>
    named !== undefined &&
    !isUniqueId(root) &&
    summary.key !== named.summary.key &&
    summary.session.parentSessionId === undefined
  return {
    families: [
      familyOf(
        known.filter((log) => !isNamesake(log)),
        root,
      ),
    ],
    isChosen: true,
    named: named?.file.path,
    known,
    problems: problems.filter(({ path }) => path.includes(root)),
  }
}

export function familyOf(known: readonly ScopedLog[], root: string): Family {
  const roots = rootsOf(known, root)
  return { root, logs: known.filter(({ summary }) => roots(summary.session.sessionId) === root) }
}

export interface Inactivity {
  readonly before: number
  readonly closedOnly: boolean
}

/** The sessions that, with all their sub-agents, were last active strictly before a time, and that no other points to. */
export async function inactiveFamilies(
  context: SearchContext,
  known: readonly ScopedLog[],
  { before, closedOnly }: Inactivity,
  problems: Problem[],
): Promise<Family[]> {
  const inactive = new Map<string, LogSummary>()
  for (const log of await queueLogs(context, known, problems)) {
    // Nothing tells when a log that cannot be read was last active, so it is spared.
    const summary = log.fresh ?? (await indexed(context, log, problems))
    const isOpen = summary?.isTurnOpen && summary.session.parentSessionId === undefined
    if (summary && (summary.lastAt ?? log.file.modifiedAt) < before && !(closedOnly && isOpen))
      inactive.set(log.file.path, summary)
  }
  const families = familiesOf(known)
  const familyByLog = new Map(
    [...families.values()].flatMap((logs) => logs.map((log) => [log, logs] as const)),
  )
  const spared = new Set(
    [...families.values()].filter((logs) => logs.some(({ file }) => !inactive.has(file.path))),
  )
  const pointers = new Pointers(known)
  for (const logs of spared)
    for (const needed of logs.flatMap((log) => [...pointers.originsOf(log), ...pointers.basesOf(log)]))
      spared.add(familyByLog.get(needed) ?? logs)
  return [...families]
    .filter(([, logs]) => !spared.has(logs))
    .map(([root, logs]) => ({
      root,
      logs: logs.map(({ file, summary }) => ({ file, summary: inactive.get(file.path) ?? summary })),
    }))
}

export async function inactiveTargets(context: Context, inactivity: Inactivity): Promise<Targets> {
  const { logs } = context
  const { before, closedOnly } = inactivity
  const { known, problems } = await allLogs(logs)
  const families = await inactiveFamilies(context, known, inactivity, problems)
  const ids = new Set(known.map(({ summary }) => summary.session.sessionId))
  // On a server, a session with no log here may be another machine's.
  const registered = isPostgresUrl(logs.places.catalog)
    ? []
    : await inRegistry(logs.places, (registry) => registry.sessions())
  for (const { id, createdAt, updatedAt = createdAt, closedAt } of registered ?? []) {
    const mayHaveLog = ids.has(id) || problems.some(({ path }) => path.includes(id))
    if (!mayHaveLog && Date.parse(updatedAt) < before && (!closedOnly || closedAt))
      families.push({ root: id, logs: [] })
  }
  return { families, known, problems }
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
