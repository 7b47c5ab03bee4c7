import { existsSync } from 'node:fs'
import type { ScopedLog } from '@verbatim/text-evidence'
import type { ArchivedCopy } from '../copies/copy.js'
import { draftsIn } from '../machine/drafts.js'
import { foldersOf, isInFolders } from '../machine/homes.js'
import { isWithin } from '../store/remembered-folders.js'
import { isUniqueId, type Tombstone } from '../store/tombstones.js'
import { filesOf, otherStoresOf } from './agent-files.js'
import { descendantsOf, forksOf } from './dependents.js'
import type { Erasing } from './erasing.js'
import { idOf } from './inventory.js'
import { OutOfReach } from './out-of-reach.js'
import type { Family, Inactivity, Spared, Targets } from './targets.js'
import type { StoredTarget } from './uploads.js'

/** What is done to one session and its sub-agents. */
export interface FamilyErasure {
  readonly sessionIds: readonly string[]
  readonly tombstones: readonly Tombstone[]
  /** Files and folders to delete, beside the archived copies. */
  readonly paths: readonly string[]
  /** Its logs as they were when this was decided. */
  readonly logs: readonly { readonly path: string; readonly version: string }[]
}

/** The same, with what the receipt says of it. */
export interface FamilyPlan {
  readonly erasure: FamilyErasure
  readonly indexedLogs: number
  readonly copies: readonly ArchivedCopy[]
  readonly nativeLogs: readonly string[]
  readonly deletedLogs: readonly string[]
  readonly keptLogs: readonly string[]
  readonly keptSideFiles: readonly string[]
}

export interface ErasurePlan {
  /** Present for a prune. */
  readonly inactivity?: Inactivity
  readonly families: readonly FamilyPlan[]
  readonly uploads: readonly StoredTarget[]
  /** What killed handoffs and compactions left. A draft may be too short to say whose text it holds, so all go. */
  readonly drafts: readonly string[]
  readonly forks: readonly ScopedLog[]
  readonly descendants: readonly string[]
  readonly otherStores: readonly string[]
  readonly spared: readonly Spared[]
}

export async function planErasure(
  logs: Erasing,
  targets: Targets,
  uploads: readonly StoredTarget[],
  deletesLogs: boolean,
): Promise<ErasurePlan> {
  const folders = foldersOf(logs)
  // A file that was only ever searched by its path may be anything of the user's.
  const mayDelete = ({ file }: ScopedLog): boolean =>
    deletesLogs && (file.name === targets.named || isInFolders(file, folders))
  const forksByFamily = await forksOf(logs, targets)
  const copiesOf = copyFinder(targets.inventory.copies)
  const madeFrom = new Map(targets.inventory.lineage.map(({ from, to }) => [to, from]))
  const outOfReach = new OutOfReach(logs, targets.inventory)

  const families: FamilyPlan[] = []
  for (const family of targets.families) {
    const tombstones = tombstonesOf(family, targets.inactivity !== undefined, madeFrom)
    const hasForks = forksByFamily.get(family)?.length !== 0
    const { paths, ...files } = await sortFiles(logs, family, mayDelete, hasForks)
    const copies = copiesOf(tombstones)
    // An original in a home that is not mounted cannot be deleted, and must still be named.
    const originalPaths = new Set(copies.flatMap(({ copy }) => copy?.record.originalPath ?? []))
    const unseenLogs = [...originalPaths].filter((path) => !existsSync(path) && outOfReach.hiding(path))
    families.push({
      ...files,
      keptLogs: [...files.keptLogs, ...unseenLogs],
      indexedLogs: family.logs.filter(({ summary, isErased }) => !isErased && summary.indexedBytes > 0)
        .length,
      copies,
      erasure: {
        sessionIds: [...new Set([family.root, ...family.logs.map(idOf)])],
        tombstones,
        paths,
        logs: family.logs.map(({ file }) => ({ path: file.name, version: file.version })),
      },
    })
  }
  const forks = [...forksByFamily.values()].flat()
  return {
    inactivity: targets.inactivity,
    families,
    uploads,
    drafts: families.length > 0 ? draftsIn(folders) : [],
    forks,
    descendants: await descendantsOf(logs, targets, forks),
    otherStores: otherStoresOf(logs, targets),
    spared: targets.spared ?? [],
  }
}

/** A session that a person named gets one even if it has no log now. */
function tombstonesOf(
  { root, logs }: Family,
  isPruned: boolean,
  madeFrom: ReadonlyMap<string, string>,
): Tombstone[] {
  const needsOne = logs.length > 0 || !isPruned || madeFrom.has(root)
  return [...new Set([...(needsOne ? [root] : []), ...logs.map(idOf)])].map((sessionId) => {
    const own = logs.filter((log) => idOf(log) === sessionId)
    // The two sizes differ for a compressed log.
    const sizes = own.flatMap(({ file, summary }) => [file.size, summary.indexedBytes])
    return {
      sessionId,
      root,
      agent: own[0]?.summary.format,
      logKeys: [...new Set(own.map(({ summary }) => summary.key))],
      fileVersions: own.map(({ file }) => file.version),
      prunedSizes: isPruned ? [...new Set(sizes)] : undefined,
      madeFrom: madeFrom.get(sessionId),
    }
  })
}

type SortedFiles = Record<'paths' | 'nativeLogs' | 'deletedLogs' | 'keptLogs' | 'keptSideFiles', string[]>

/** Verbatim's own logs always go. Side files that a fork may share stay. */
async function sortFiles(
  logs: Erasing,
  family: Family,
  mayDelete: (log: ScopedLog) => boolean,
  hasForks: boolean,
): Promise<SortedFiles> {
  const sorted: SortedFiles = { paths: [], nativeLogs: [], deletedLogs: [], keptLogs: [], keptSideFiles: [] }
  const ownPaths: string[] = []
  for (const log of family.logs.filter(({ file }) => !file.isCopy)) {
    const path = log.file.name
    const { own, loose } = await filesOf(logs, log)
    const isNative = isWithin(path, logs.places.nativeLogs)
    const isDeleted = isNative || mayDelete(log)
    if (isNative) sorted.nativeLogs.push(path)
    else if (isDeleted) sorted.deletedLogs.push(path)
    else sorted.keptLogs.push(path)
    ownPaths.push(...own)
    if (isDeleted) sorted.paths.push(...own)
    if (isDeleted && !hasForks) sorted.paths.push(...loose)
    else sorted.keptSideFiles.push(...loose)
  }
  // A sub-agent's side files lie in its session's own folder, and share that folder's fate.
  const isElsewhere = (file: string): boolean => !ownPaths.some((folder) => isWithin(file, folder))
  return { ...sorted, keptSideFiles: sorted.keptSideFiles.filter(isElsewhere) }
}

/** It finds copies by their logs' keys, and also by the session that each records, which finds one whose log is damaged. */
export function copyFinder(
  copies: readonly ArchivedCopy[],
): (tombstones: readonly Tombstone[]) => ArchivedCopy[] {
  const byName = new Map<string, ArchivedCopy[]>()
  for (const archived of copies) {
    for (const name of [archived.logKey, archived.copy?.record.sessionId])
      if (name !== undefined) byName.set(name, [...(byName.get(name) ?? []), archived])
  }
  return (tombstones) => {
    const ids = tombstones.map(({ sessionId }) => sessionId).filter(isUniqueId)
    const keys = tombstones.flatMap(({ logKeys }) => logKeys)
    return [...new Set([...keys, ...ids].flatMap((name) => byName.get(name) ?? []))]
  }
}

/** The uploads, without these sessions. */
export function uploadsWithout(uploads: readonly StoredTarget[], ids: ReadonlySet<string>): StoredTarget[] {
  return uploads
    .map((upload) => ({ ...upload, sessionIds: upload.sessionIds.filter((id) => !ids.has(id)) }))
    .filter(({ sessionIds }) => sessionIds.length > 0)
}
