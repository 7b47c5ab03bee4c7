import type { ScopedLog } from '@verbatim/text-evidence'
import { Pointers } from '@verbatim/text-evidence/lineage'
import { isPostgresUrl } from '../catalog/backend.js'
import type { SessionMetadata } from '../catalog/types.js'
import { foldersOf, isInFolders } from '../machine/homes.js'
import { Doubts } from './doubts.js'
import type { Erasing } from './erasing.js'
import { type Inventory, idOf, takeInventory } from './inventory.js'
import { mentionedBy } from './mentions.js'
import { SideFileUsers } from './side-file-users.js'
import {
  type CurrentLog,
  type Family,
  familiesAmong,
  type Inactivity,
  isActive,
  neededBy,
  type Spared,
  type Targets,
  upToDate,
} from './targets.js'

/**
 * The sessions on this machine that a prune may take: those that are surely inactive, and that nothing which stays
 * points to. `takesErased` picks, of the logs that were erased before and are still in the homes, those to take again.
 */
export async function inactiveTargets(
  logs: Erasing,
  inactivity: Inactivity,
  takesErased: (log: ScopedLog) => boolean,
): Promise<Targets> {
  const inventory = await takeInventory(logs)
  const current = await currentLogs(logs, inventory, inactivity, takesErased)
  const families = familiesAmong(current)
  const doubts = new Doubts(logs, inventory, inactivity.before)

  const spared: Spared[] = []
  const staying = new Set<Family>()
  function spare(family: Family, reason: string): void {
    staying.add(family)
    spared.push({ sessionId: family.root, reason })
  }
  for (const family of families) {
    if (family.logs.some((log) => isActive(log, inactivity))) {
      staying.add(family)
      continue
    }
    const doubt = doubts.about(family)
    if (doubt) spare(family, doubt)
  }

  const candidates = families.filter((family) => !staying.has(family))
  const pointedToBy = pointersInto(logs, current, sourcesAmong(candidates, inventory))
  for (const [family, { root }] of await neededBy([...staying], families, pointedToBy))
    spare(family, `session ${root}, which stays, points to it`)

  const going = families.filter((family) => !staying.has(family))
  for (const { id, agentId } of inactiveWithoutLogs(logs, inventory, inactivity)) {
    const doubt = doubts.aboutUnseen(id, agentId)
    if (doubt) spared.push({ sessionId: id, reason: doubt })
    else going.push({ root: id, logs: [] })
  }
  return { families: going, inventory, problems: inventory.problems, inactivity, spared }
}

/** An erased session may still be in use. What it points to then stays, as for any other. */
async function currentLogs(
  logs: Erasing,
  { known, problems }: Inventory,
  { before }: Inactivity,
  takesErased: (log: ScopedLog) => boolean,
): Promise<CurrentLog[]> {
  const folders = foldersOf(logs)
  const visible = known.filter(({ isErased }) => !isErased)
  const erased = known.filter(
    (log) =>
      log.isErased && isInFolders(log.file, folders) && (takesErased(log) || log.file.modifiedAt >= before),
  )
  return [
    ...(await upToDate(logs.index, visible, problems)),
    ...(await upToDate(logs.unsaved, erased, problems)),
  ]
}

/** The logs of those that were ever handed off or compacted. Only for them are the other logs read through. */
function sourcesAmong(families: readonly Family[], { lineage }: Inventory): ScopedLog[] {
  const sourceIds = new Set(lineage.map(({ from }) => from))
  return families.flatMap(({ logs }) => (logs.some((log) => sourceIds.has(idOf(log))) ? logs : []))
}

function pointersInto(
  logs: Erasing,
  current: readonly ScopedLog[],
  sources: readonly ScopedLog[],
): (log: ScopedLog) => Promise<ScopedLog[]> {
  const pointers = new Pointers(current)
  const sideFiles = new SideFileUsers(logs, current)
  return async (log) => [
    ...pointers.originsOf(log),
    ...pointers.basesOf(log),
    ...sideFiles.lendersTo(log),
    // A log that cannot be read may mention any of them.
    ...((await mentionedBy(logs, log, sources)) ?? sources),
  ]
}

/** The sessions that only the catalog knows, and that it last saw active before the cutoff. */
function inactiveWithoutLogs(
  { places }: Erasing,
  { known, registered }: Inventory,
  { before, closedOnly }: Inactivity,
): SessionMetadata[] {
  // On a server, a session with no log here may be another machine's.
  if (isPostgresUrl(places.catalog)) return []
  const ids = new Set(known.map(idOf))
  return registered.filter(
    ({ id, createdAt, updatedAt = createdAt, closedAt }) =>
      !ids.has(id) && Date.parse(updatedAt) < before && (!closedOnly || closedAt),
  )
}
