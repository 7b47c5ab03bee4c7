import { basename } from 'node:path'
import { createMatcher, parseQuery } from '@verbatim/matcher'
import { Search } from '@verbatim/session-evidence/engine'
import { inRegistry } from '../catalog/with-registry.js'
import { type Context, indexed, queueLogs } from '../search/freshness.js'
import { mayMatch } from '../search/log-search.js'
import { lineAt } from '../search/read-part.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import type { Family, Targets } from './targets.js'
import { isUniqueId } from './tombstones.js'

export const idOf = ({ summary }: ScopedLog): string => summary.session.sessionId

/** The other sessions' logs that were forked from each family. */
export async function forksOf(
  context: Context,
  { families, known }: Targets,
): Promise<Map<Family, ScopedLog[]>> {
  const forks = new Map<Family, ScopedLog[]>(families.map((family) => [family, []]))
  const byName = new Map(
    families.flatMap((family) =>
      family.logs.flatMap((log) =>
        [idOf(log), basename(log.file.path)].map((name) => [name, family] as const),
      ),
    ),
  )
  const others = known.filter((log) => !byName.has(idOf(log)))
  for (const log of others) {
    const { forkedFrom, historyBase } = log.summary.session
    forks.get(byName.get(basename(forkedFrom ?? historyBase?.logId ?? '')) as Family)?.push(log)
  }
  const [only] = families.length === 1 ? families : []
  const main = only?.logs.find(({ summary }) => summary.session.parentSessionId === undefined)
  if (only && main) forks.get(only)?.push(...(await sharersOf(context, main, others)))
  return forks
}

/** A fork that declares no parent is known by the turn that it starts with. */
async function sharersOf(
  context: Context,
  main: ScopedLog,
  others: readonly ScopedLog[],
): Promise<ScopedLog[]> {
  const { logs } = context
  const firstTurnOf = ({ file }: ScopedLog): Promise<string | undefined> =>
    logs
      .open(file, async (log) => (await lineAt(log, log.entry.promptSeq ?? 1))?.line.turnId)
      .catch(() => undefined)
  const turnId = await firstTurnOf(main)
  if (turnId === undefined || !isUniqueId(turnId)) return []
  const search = new Search(createMatcher(parseQuery({})), { turnId }, 'oldest')
  const siblings = others.filter(
    ({ summary: { format, session } }) =>
      format === main.summary.format && session.cwd === main.summary.session.cwd && !session.origin,
  )
  const sharers: ScopedLog[] = []
  for (const log of await queueLogs(context, siblings, [])) {
    const summary = log.fresh ?? (await indexed(context, log, []))
    if (summary && (await mayMatch(logs, summary, search)) && (await firstTurnOf(log)) === turnId)
      sharers.push(log)
  }
  return sharers
}

/** The sessions that were handed off or compacted from these, or from one of those, and are still there. */
export async function descendantsOf(
  logs: Logs,
  known: readonly ScopedLog[],
  ids: ReadonlySet<string>,
): Promise<string[]> {
  const children = new Map<string | undefined, string[]>()
  const link = (from: string | undefined, to: string): unknown =>
    children.get(from)?.push(to) ?? children.set(from, [to])
  for (const log of known) link(log.summary.session.origin?.sessionId, idOf(log))
  for (const { sessionId, inputFilter } of (await inRegistry(logs.places, (registry) =>
    registry.handoffs(),
  )) ?? [])
    link(sessionId, String(inputFilter?.meta?.sessionId))
  const reached = new Set(ids)
  for (const id of reached) for (const child of children.get(id) ?? []) reached.add(child)
  const forgotten = new Set(logs.tombstones.all.map(([id]) => id))
  return [...reached].filter((id) => !ids.has(id) && !forgotten.has(id))
}
