import { randomUUID } from 'node:crypto'
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { syncFolder, versionOf } from '@verbatim/log-format'
import { withRegistry } from '../catalog/with-registry.js'
import { archivedCopiesIn } from '../copies/copy.js'
import { draftFolderOf } from '../copies/layout.js'
import { AppError, isNoRoom, messageOf } from '../errors.js'
import { purgeErased } from '../machine/erased.js'
import type { Places } from '../store/places.js'
import { writeStored } from '../store/stored-files.js'
import type { Tombstone, TombstoneFile } from '../store/tombstones.js'
import type { Erasing } from './erasing.js'
import { dropCaches, withRoom } from './full-disk.js'
import { catalogMarkOf, type Journal, withoutFamilies } from './journal.js'
import { copyFinder, type FamilyErasure } from './plan.js'

const GONE = { recursive: true, force: true }

/** Writes the journal, and says where. On a full disk, only deleting can make room for it. */
export async function begin(places: Places, journal: Journal): Promise<string> {
  const file = join(places.erasing, `${randomUUID()}.json`)
  try {
    writeStored(file, journal)
  } catch (error) {
    if (!isNoRoom(error)) throw error
    deleteFiles(places, journal)
    dropCaches(places)
    try {
      writeStored(file, journal)
    } catch (cause) {
      throw new AppError(
        `The files are deleted, but there is still no room to record the erasure (${messageOf(cause)}). Free some more space, and run this again.`,
      )
    }
  }
  await syncFolder(places.erasing)
  return file
}

/** @returns The journal, without the families that turned out to be in use. */
export async function carryOut(logs: Erasing, file: string, begun: Journal): Promise<Journal> {
  const { places } = logs
  let journal = begun
  if (!journal.areFilesGone) {
    try {
      journal = deleteFiles(places, journal)
    } finally {
      // Also if a file cannot be deleted: its session must not be served meanwhile.
      await withRoom(places, () => addTombstones(logs, journal))
    }
    const progress: Journal = { ...journal, areFilesGone: true }
    await withRoom(places, () => writeStored(file, progress))
  }
  await purgeErased(logs)
  if (!logs.index.isDurable) rmSync(places.index, GONE)

  const { action, at, uploads } = journal
  if (journal.catalog !== catalogMarkOf(places))
    throw new AppError('It began with another catalog. Set VERBATIM_CATALOG as it was then.')
  const sessionIds = journal.families.flatMap((family) => family.sessionIds)
  await withRoom(places, () => withRegistry(places, (registry) => registry.erase(sessionIds, action, at)))
  if (uploads.length > 0) await logs.uploads.erase(uploads, action, at)
  rmSync(file)
  return journal
}

/**
 * Agents take no lock of ours, so a prune looks at each family's logs once more in the moment before it deletes them.
 * @returns The journal, without the families that have changed.
 */
function deleteFiles(places: Places, journal: Journal): Journal {
  const copiesOf = copyFinder(archivedCopiesIn(places.archive))
  const changed: FamilyErasure[] = []
  for (const family of journal.families) {
    if (journal.action === 'pruned' && hasChanged(family)) {
      changed.push(family)
      continue
    }
    const copies = copiesOf(family.tombstones).map(({ folder }) => folder)
    for (const path of [...family.paths, ...copies]) rmSync(path, GONE)
  }
  for (const path of [...journal.drafts, draftFolderOf(places.archive), places.oldTurnIndex])
    rmSync(path, GONE)
  return withoutFamilies(journal, changed)
}

function hasChanged({ logs }: FamilyErasure): boolean {
  return logs.some(({ path, version }) => {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats !== undefined && versionOf(stats) !== version
  })
}

function addTombstones(logs: Erasing, { families }: Journal): void {
  logs.tombstones.refresh()
  const all = [...logs.tombstones.all, ...families.flatMap(({ tombstones }) => tombstones)]
  const unique = new Map(all.map((tombstone) => [JSON.stringify(tombstone), tombstone]))
  saveTombstones(logs, [...unique.values()])
}

export function saveTombstones({ tombstones }: Erasing, sessions: readonly Tombstone[]): void {
  writeStored(tombstones.path, { version: 2, sessions } satisfies TombstoneFile)
  tombstones.refresh()
}
