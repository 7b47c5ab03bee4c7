import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { COMPRESSED, LogError } from '@verbatim/log-format'
import { folderLogs, type Problem } from '@verbatim/text-evidence'
import { withArchive } from '../copies/archived-logs.js'
import type { KeptFile, KeptLog } from '../copies/kept-file.js'
import { isUniqueId } from '../store/tombstones.js'
import { expel, isErased } from './erased.js'
import { foldersOf, missingFolders } from './homes.js'
import type { Logs } from './machine.js'

export interface KnownLogs {
  /** Every log in the homes and in the archive, but for the two kinds below. */
  readonly known: KeptLog[]
  /** Archived copies of what a log held before it was rewritten or shortened. */
  readonly superseded: KeptLog[]
  /** The files of forgotten and pruned sessions. */
  readonly erased: KeptFile[]
  readonly problems: Problem[]
}

export async function knownLogs(logs: Logs): Promise<KnownLogs> {
  const { formats, watch } = logs
  const listing = await folderLogs(foldersOf(logs), { formats, watch, mayBeMissing: true }).list()
  const problems = [...(listing.problems ?? []), ...missingFolders(logs)]
  const erased: KeptFile[] = []
  const identify = (some: readonly KeptFile[]): Promise<KeptLog[]> =>
    identified(logs, some, { erased, problems })
  logs.tombstones.refresh()
  const inPlace = await identified(logs, listing.files, { erased, problems }, (name) => !existsSync(name))
  const { live, copies, superseded } = await withArchive(logs.places.archive, inPlace, problems)
  const { current, rekeyed } = sortByKey(live, await identify(copies))
  return {
    known: live.concat(current),
    superseded: [...rekeyed, ...(await identify(superseded))],
    erased,
    problems,
  }
}

/**
 * Names a log through every rewrite. Its key does not: that is a hash of its first record, which may be the very
 * prompt that a secret was scrubbed from.
 */
export function lastingNameOf({ file, summary: { key, session } }: KeptLog): string {
  return isUniqueId(session.sessionId) ? `${session.sessionId} ${basename(file.name, COMPRESSED)}` : key
}

/** Of the copies whose key no original has, those are `rekeyed` whose log has another key now, or had one later. */
function sortByKey(
  live: readonly KeptLog[],
  copies: readonly KeptLog[],
): { current: KeptLog[]; rekeyed: KeptLog[] } {
  if (copies.length === 0) return { current: [], rekeyed: [] }
  const oldestFirst = copies.toSorted((a, b) => a.file.modifiedAt - b.file.modifiedAt)
  const latestKeys = new Map([...oldestFirst, ...live].map((log) => [lastingNameOf(log), log.summary.key]))
  const isCurrent = (copy: KeptLog): boolean => latestKeys.get(lastingNameOf(copy)) === copy.summary.key
  return { current: copies.filter(isCurrent), rekeyed: copies.filter((copy) => !isCurrent(copy)) }
}

/**
 * Learns whose log each file is. The files that are left out are added to `erased` or to `problems`.
 * With `isGone`, the index drops the other logs that pass it.
 */
export async function identified(
  logs: Logs,
  files: readonly KeptFile[],
  { erased, problems }: Pick<KnownLogs, 'erased' | 'problems'>,
  isGone?: (name: string) => boolean,
): Promise<KeptLog[]> {
  const { tombstones, index } = logs
  const hasTombstones = tombstones.all.length > 0
  // A file that has not changed since it was erased is passed over unread.
  const isKnownErased = ({ name, version }: KeptFile): boolean =>
    tombstones.coversFile(version) && !index.summaryOf(name)
  for (const file of hasTombstones ? files.filter(isKnownErased) : []) erased.push(file)
  const wanted = hasTombstones ? files.filter((file) => !isKnownErased(file)) : files
  const scope = await index.scopeOf({ list: () => ({ files: wanted }), isGone })
  for (const problem of scope.problems) problems.push(problem)
  if (!hasTombstones) return [...scope.logs]

  const known: KeptLog[] = []
  for (const log of scope.logs) {
    try {
      if (await isErased(logs, log)) {
        erased.push(log.file)
        await expel(logs, log.file)
      } else known.push(log)
    } catch (error) {
      if (!(error instanceof LogError)) throw error
      problems.push({ name: log.file.name, message: error.message })
    }
  }
  return known
}
