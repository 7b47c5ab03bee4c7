import { basename } from 'node:path'
import type { ScopedLog } from '@verbatim/text-evidence'
import { isUniqueId } from '../store/tombstones.js'
import type { Erasing } from './erasing.js'
import { idOf, indexFor, type ListedLog } from './inventory.js'
import { mentionedBy } from './mentions.js'
import type { Family, Targets } from './targets.js'

/** The other sessions' logs that were forked from each family. */
export async function forksOf(
  logs: Erasing,
  { families, inventory }: Targets,
): Promise<Map<Family, ScopedLog[]>> {
  const forks = new Map<Family, ScopedLog[]>(families.map((family) => [family, []]))
  const byName = new Map(
    families.flatMap((family) =>
      family.logs.flatMap((log) =>
        [idOf(log), basename(log.file.name)].map((name) => [name, family] as const),
      ),
    ),
  )
  const others = inventory.known.filter((log) => !byName.has(idOf(log)))
  for (const log of others) forks.get(byName.get(parentNameOf(log)) as Family)?.push(log)
  const [only] = families.length === 1 ? families : []
  const main = only?.logs.find(({ summary }) => summary.session.parentSessionId === undefined)
  if (only && main) forks.get(only)?.push(...(await sharersOf(logs, main, others)))
  return forks
}

/** A fork that declares no parent is known by the turn that it starts with. */
async function sharersOf(logs: Erasing, main: ListedLog, others: readonly ListedLog[]): Promise<ScopedLog[]> {
  const firstTurnOf = (log: ListedLog): Promise<string | undefined> =>
    indexFor(logs, log)
      .withLog(log.file, (held) => held.firstTurnId())
      .catch(() => undefined)
  const turnId = await firstTurnOf(main)
  if (turnId === undefined || !isUniqueId(turnId)) return []
  const siblings = others.filter(
    ({ summary: { format, session } }) =>
      format === main.summary.format && session.cwd === main.summary.session.cwd && !session.origin,
  )
  const sharers: ScopedLog[] = []
  for (const index of [logs.index, logs.unsaved]) {
    const own = siblings.filter((log) => indexFor(logs, log) === index)
    for await (const log of index.upToDate(own, []))
      if ((await index.mayHoldTurn(log.file, turnId)) && (await firstTurnOf(log)) === turnId)
        sharers.push(log)
  }
  return sharers
}

/**
 * The sessions that were made from these or from their forks, at any remove: handed off, compacted, or forked from
 * one that was. An erased session is a link in the chain, and is itself named only while its log is still there.
 */
export async function descendantsOf(
  logs: Erasing,
  { families, inventory, inactivity }: Targets,
  forks: readonly ScopedLog[],
): Promise<string[]> {
  const { known, lineage } = inventory
  const children = new Map<string, string[]>()
  function link(from: string, to: string): void {
    children.set(from, [...(children.get(from) ?? []), to])
  }
  for (const { from, to } of lineage) link(from, to)
  const sourceIds = new Set(children.keys())
  const idByFileName = new Map(known.map((log) => [basename(log.file.name), idOf(log)]))
  for (const log of known) {
    const parent = parentNameOf(log)
    if (parent !== '') link(idByFileName.get(parent) ?? parent, idOf(log))
  }

  const start = new Set([
    ...families.flatMap((family) => [family.root, ...family.logs.map(idOf)]),
    ...forks.map(idOf),
  ])
  function reach(): Set<string> {
    const reached = new Set(start)
    for (const id of reached) for (const child of children.get(id) ?? []) reached.add(child)
    return reached
  }
  // A prune has made sure already that no log which stays mentions them.
  if (!inactivity) {
    const declared = reach()
    const sources = known.filter((log) => declared.has(idOf(log)) && sourceIds.has(idOf(log)))
    for (const log of known.filter((each) => !declared.has(idOf(each))))
      for (const source of (await mentionedBy(logs, log, sources)) ?? []) link(idOf(source), idOf(log))
  }

  const withLogs = new Set(known.map(idOf))
  const erased = new Set(logs.tombstones.all.map(({ sessionId }) => sessionId))
  return [...reach()].filter((id) => !start.has(id) && (withLogs.has(id) || !erased.has(id)))
}

/** The id, or the file's name, of the log that a fork declares as its parent. Empty for any other log. */
function parentNameOf({ summary: { session } }: ScopedLog): string {
  return basename(session.forkedFrom ?? session.historyBase?.logId ?? '')
}
