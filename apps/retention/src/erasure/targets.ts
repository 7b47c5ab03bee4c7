import { EvidenceError } from '@verbatim/session-evidence'
import type { IndexView, LogSummary, Problem, ScopedLog } from '@verbatim/text-evidence'
import { familiesOf, fittingId, Pointers, rootsOf } from '@verbatim/text-evidence/lineage'
import { AppError } from '../errors.js'
import { purgeErased } from '../machine/erased.js'
import { isLogPath, namedFile } from '../machine/scopes.js'
import { isUniqueId } from '../store/tombstones.js'
import type { Erasing } from './erasing.js'
import { type Inventory, idOf, type ListedLog, takeInventory } from './inventory.js'

/** A session with its sub-agents. It has no logs if only the catalog or the index still knows it. */
export interface Family {
  readonly root: string
  readonly logs: readonly ListedLog[]
}

/** A session that was last active before the cutoff by its records, and stays all the same. */
export interface Spared {
  readonly sessionId: string
  readonly reason: string
}

export interface Targets {
  readonly families: readonly Family[]
  readonly inventory: Inventory
  readonly problems: readonly Problem[]
  /** Absent if the person named the session. It then stays forgotten, whatever is added to it. */
  readonly inactivity?: Inactivity
  readonly spared?: readonly Spared[]
  /** The path that they named it by. */
  readonly named?: string
}

/**
 * It may be a session that was erased before, whose agent still has the log.
 * @param settledId The id that `session` was found to mean earlier, since a prefix can come to fit another.
 */
export async function sessionTarget(logs: Erasing, session: string, settledId?: string): Promise<Targets> {
  const file = isLogPath(session) ? await namedFile(session) : undefined
  const named = file && (await logs.unsaved.identify(file))
  if (file && !named) throw new AppError(`${session} has no records, so there is nothing to forget.`)
  // Before the inventory is taken, the index still knows the logs that have been deleted.
  const { index } = logs
  const indexedIds = index.names().flatMap((path) => index.summaryOf(path)?.session.sessionId ?? [])
  const inventory = await takeInventory(logs, file)
  const ids = [
    ...inventory.known.map(idOf),
    ...inventory.registered.map(({ id }) => id),
    ...logs.tombstones.all.map(({ sessionId }) => sessionId),
    ...indexedIds,
  ]
  let root: string
  try {
    root = settledId ?? named?.session.sessionId ?? fittingId(ids, session)
  } catch (error) {
    // Signatures of a deleted log can outlast its entry, and they no longer say whose they are.
    if (error instanceof EvidenceError && error.code === 'unknown_session') await purgeErased(logs)
    throw error
  }
  const isNamesake = ({ summary }: ScopedLog): boolean =>
    named !== undefined &&
    !isUniqueId(root) &&
    summary.key !== named.key &&
    summary.session.parentSessionId === undefined
  const candidates = inventory.known
    .filter((log) => !isNamesake(log))
    .map((log) => (log.file.name === file?.name ? { ...log, file } : log))
  return {
    families: [familyOf(candidates, root)],
    named: file?.name,
    inventory,
    problems: inventory.problems.filter(({ name }) => name?.includes(root)),
  }
}

export function familyOf(known: readonly ListedLog[], root: string): Family {
  const roots = rootsOf(known, root)
  return { root, logs: known.filter((log) => roots(idOf(log)) === root) }
}

export function familiesAmong(known: readonly ListedLog[]): Family[] {
  return [...familiesOf(known)].map(([root, logs]) => ({ root, logs }))
}

export interface Inactivity {
  readonly before: number
  readonly closedOnly: boolean
}

/** The sessions that, with all their sub-agents, were last active strictly before a time, and that no other points to. */
export async function inactiveFamilies(
  index: IndexView,
  known: readonly ScopedLog[],
  inactivity: Inactivity,
  problems: Problem[],
): Promise<Family[]> {
  const current = await upToDate(index, known, problems)
  const families = familiesAmong(current)
  const active = families.filter(({ logs }) => logs.some((log) => isActive(log, inactivity)))
  const pointers = new Pointers(current)
  const needed = await neededBy(active, families, (log) => [
    ...pointers.originsOf(log),
    ...pointers.basesOf(log),
  ])
  const staying = new Set([...active, ...needed.keys()])
  return families.filter((family) => !staying.has(family))
}

export interface CurrentLog extends ListedLog {
  readonly isUnreadable?: boolean
}

/** Each log with a summary of all that it holds now. */
export async function upToDate(
  index: IndexView,
  known: readonly ListedLog[],
  problems: Problem[],
): Promise<CurrentLog[]> {
  const summaries = new Map<string, LogSummary>()
  for await (const { file, summary } of index.upToDate(known, problems)) summaries.set(file.name, summary)
  return known.map((log) => {
    const summary = summaries.get(log.file.name)
    return summary ? { ...log, summary } : { ...log, isUnreadable: true }
  })
}

/** By its records. Nothing tells when a log that cannot be read was last active, so that counts as active. */
export function isActive(
  { file, summary, isUnreadable }: CurrentLog,
  { before, closedOnly }: Inactivity,
): boolean {
  const isOpen = summary.isTurnOpen && summary.session.parentSessionId === undefined
  return isUnreadable || (summary.lastAt ?? file.modifiedAt) >= before || (closedOnly && isOpen)
}

/** The other families that those which stay point to, however indirectly, each with one that points to it. */
export async function neededBy(
  staying: readonly Family[],
  families: readonly Family[],
  pointedToBy: (log: ListedLog) => readonly ScopedLog[] | Promise<readonly ScopedLog[]>,
): Promise<Map<Family, Family>> {
  const familyByPath = new Map(
    families.flatMap((family) => family.logs.map(({ file }) => [file.name, family] as const)),
  )
  const reached = new Set(staying)
  const needed = new Map<Family, Family>()
  for (const family of reached) {
    for (const log of family.logs) {
      for (const { file } of await pointedToBy(log)) {
        const target = familyByPath.get(file.name)
        if (!target || reached.has(target)) continue
        reached.add(target)
        needed.set(target, family)
      }
    }
  }
  return needed
}
