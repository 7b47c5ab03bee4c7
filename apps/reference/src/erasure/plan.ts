import { existsSync } from 'node:fs'
import { basename, dirname, join, sep, win32 } from 'node:path'
import { fileSource } from '@verbatim/log-format'
import { Copy } from '../archive/copy.js'
import { copiesIn } from '../archive/layout.js'
import type { Context } from '../search/freshness.js'
import { COMPRESSED } from '../sessions/discover.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import type { StoredTarget } from '../tenants/stored-erasure.js'
import { descendantsOf, forksOf, idOf } from './dependents.js'
import type { Targets } from './targets.js'
import { isUniqueId, type Tombstone } from './tombstones.js'

/** What goes, and what remains. */
export interface Receipt {
  readonly sessions: readonly string[]
  readonly erased: {
    /** Logs whose signatures and spills leave the index. */
    readonly indexedLogs: number
    readonly archivedCopies: number
    readonly archivedBytes: number
    /** In buckets: their objects in every version, their rows, and their part of the project's index. */
    readonly uploads: readonly StoredTarget[]
    readonly nativeLogs: readonly string[]
    readonly agentLogs: readonly string[]
  }
  readonly remains: {
    readonly agentLogs: readonly string[]
    /** Other sessions, which hold some of the same text. */
    readonly forks: readonly string[]
    /** Those of them that only point to the erased history. */
    readonly forksLosingHistory: readonly string[]
    /** Their refs into it stop working. */
    readonly handoffs: readonly string[]
  }
}

export interface ErasurePlan {
  readonly receipt: Receipt
  /** Those in the catalog. */
  readonly sessionIds: readonly string[]
  readonly tombstones: readonly Tombstone[]
  /** Files and folders to delete, beside the archived copies. */
  readonly paths: readonly string[]
}

export async function planErasure(
  context: Context,
  targets: Targets,
  uploads: readonly StoredTarget[],
  deletesLogs: boolean,
): Promise<ErasurePlan> {
  const { logs } = context
  const { archive, nativeLogs } = logs.places
  const tombstones = targets.families.flatMap(({ root, logs: own }) =>
    [...new Set([...(own.length > 0 || targets.isChosen ? [root] : []), ...own.map(idOf)])].map(
      (id): Tombstone => {
        const ofId = own.filter((log) => idOf(log) === id)
        return [
          id,
          root,
          [...new Set(ofId.map(({ summary }) => summary.key))],
          ofId.map(({ file }) => file.version),
        ]
      },
    ),
  )
  const ids = new Set([...targets.families.map(({ root }) => root), ...tombstones.map(([id]) => id)])
  const all = targets.families.flatMap((family) => family.logs)
  const isOwn = ({ file }: ScopedLog): boolean => file.path.startsWith(nativeLogs + sep)
  const copies = archivedCopiesOf(archive, tombstones)
  const forks = await forksOf(context, targets)
  const paths: string[] = []
  const originals = { native: [] as string[], deleted: [] as string[], kept: [] as string[] }
  for (const family of targets.families) {
    for (const log of family.logs.filter(({ file }) => !file.isCopy)) {
      // A file that was only ever searched by its path may be anything of the user's.
      const isDeleted = deletesLogs && (log.file.path === targets.named || logs.isInHomes(log.file))
      const fate = isOwn(log) ? 'native' : isDeleted ? 'deleted' : 'kept'
      originals[fate].push(log.file.path)
      if (fate !== 'kept') paths.push(...(await filesOf(logs, log, forks.get(family)?.length !== 0)))
    }
  }
  const idsOf = (some: readonly ScopedLog[]): string[] => [...new Set(some.map(idOf))]
  const forked = [...forks.values()].flat()
  return {
    sessionIds: [...ids],
    tombstones,
    paths,
    receipt: {
      sessions: [...new Set([...ids, ...uploads.flatMap(({ sessionIds }) => sessionIds)])],
      erased: {
        uploads,
        indexedLogs: all.filter(({ summary }) => summary.indexedBytes > 0).length,
        archivedCopies: copies.length,
        archivedBytes: copies.reduce((sum, copy) => sum + (Copy.open(copy)?.bytes ?? 0), 0),
        nativeLogs: originals.native,
        agentLogs: originals.deleted,
      },
      remains: {
        agentLogs: originals.kept,
        forks: idsOf(forked),
        forksLosingHistory: idsOf(forked.filter(({ summary }) => summary.session.historyBase)),
        handoffs: await descendantsOf(logs, targets.known, ids),
      },
    },
  }
}

/** Also by the session that a copy records, which finds one whose log has been damaged. */
export function archivedCopiesOf(archive: string, tombstones: readonly Tombstone[]): string[] {
  const ids = new Set<string | undefined>(tombstones.map(([id]) => id).filter(isUniqueId))
  const keys = new Set(tombstones.flatMap((tombstone) => tombstone[2]))
  return [...copiesIn(archive)].flatMap(([key, names]) =>
    names
      .map((name) => join(archive, name))
      .filter((copy) => keys.has(key) || ids.has(Copy.open(copy)?.record.sessionId)),
  )
}

/** The log, in both its forms, and its side files; but not those that it may share with a fork. */
async function filesOf(logs: Logs, { file, summary }: ScopedLog, hasForks: boolean): Promise<string[]> {
  const path = file.realPath ?? file.path
  const plain = join(dirname(path), basename(path, COMPRESSED))
  const forms = [plain, plain + COMPRESSED].filter((form) => existsSync(form))
  const sideFolder = logs.formatOf(summary)?.sideFolder?.(plain)
  // A folder beside the log is the session's only if it bears its id, and that is too long to be a person's word.
  const ownFolder = join(dirname(plain), summary.session.sessionId)
  const isOwnFolder = sideFolder?.startsWith(ownFolder + sep) && isUniqueId(basename(ownFolder))
  if (isOwnFolder && basename(plain) === `${basename(ownFolder)}.jsonl`) return [...forms, ownFolder]
  const sides = hasForks ? [] : ((await logs.indexNow(file))?.more?.sideFiles ?? [])
  // Only plain files that were found as side files, and no link leads to: the names come from the log.
  const found = fileSource(path).sideFiles?.(() => sideFolder as string)
  const names = sides.flatMap(([name]) => [name, `${name}.manifest`]).filter((name) => found?.version?.(name))
  return [...forms, ...names.map((name) => join(found?.folder ?? '', win32.basename(name)))]
}
