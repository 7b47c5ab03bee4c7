import { basename } from 'node:path'
import { LogError } from '@verbatim/log-format'
import { withArchive } from '../archive/archived-logs.js'
import { isUniqueId } from '../erasure/tombstones.js'
import { COMPRESSED, type LogFile, type Problem } from './discover.js'
import type { Logs } from './logs.js'
import type { ScopedLog } from './scope.js'

export interface KnownLogs {
  /** Every log in the homes and in the archive, but for the two kinds below. */
  readonly known: ScopedLog[]
  /** Archived copies of what a log held before it was rewritten or shortened. */
  readonly superseded: ScopedLog[]
  /** The files of forgotten and pruned sessions. */
  readonly erased: LogFile[]
  readonly problems: Problem[]
}

export async function knownLogs(logs: Logs): Promise<KnownLogs> {
  const { files, problems } = logs.discover()
  const erased: LogFile[] = []
  const identify = (some: readonly LogFile[]): Promise<ScopedLog[]> =>
    identified(logs, some, { erased, problems })
  const { live, copies, superseded } = await withArchive(logs.places.archive, await identify(files), problems)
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
export function lastingNameOf({ file, summary: { key, session } }: ScopedLog): string {
  return isUniqueId(session.sessionId) ? `${session.sessionId} ${basename(file.path, COMPRESSED)}` : key
}

/** Of the copies whose key no original has, those are `rekeyed` whose log has another key now, or had one later. */
function sortByKey(
  live: readonly ScopedLog[],
  copies: readonly ScopedLog[],
): { current: ScopedLog[]; rekeyed: ScopedLog[] } {
  if (copies.length === 0) return { current: [], rekeyed: [] }
  const oldestFirst = copies.toSorted((a, b) => a.file.modifiedAt - b.file.modifiedAt)
  const latestKeys = new Map([...oldestFirst, ...live].map((log) => [lastingNameOf(log), log.summary.key]))
  const isCurrent = (copy: ScopedLog): boolean => latestKeys.get(lastingNameOf(copy)) === copy.summary.key
  return { current: copies.filter(isCurrent), rekeyed: copies.filter((copy) => !isCurrent(copy)) }
}

/** The files that are left out are added to `erased` or to `problems`. */
export async function identified(
  logs: Logs,
  files: readonly LogFile[],
  { erased, problems }: Pick<KnownLogs, 'erased' | 'problems'>,
): Promise<ScopedLog[]> {
  const { tombstones } = logs
  const hasTombstones = tombstones.all.length > 0
  const known: ScopedLog[] = []
  for (const file of files) {
    try {
      const indexed = logs.summaryOf(file)
      if (!indexed && hasTombstones && tombstones.coversFile(file.version)) {
        erased.push(file)
        continue
      }
      const summary = indexed ?? (await logs.identify(file))
      if (!summary) continue
      const log = { file, summary }
      if (hasTombstones && (await logs.isErased(log))) {
        erased.push(file)
        await logs.expel(file)
      } else known.push(log)
    } catch (error) {
      noteUnreadable(file, error, problems)
    }
  }
  return known
}

/** A log that has just gone is no problem. */
export function noteUnreadable({ path }: LogFile, error: unknown, problems: Problem[]): undefined {
  if (!(error instanceof LogError)) throw error
  if (error.code !== 'log_not_found') problems.push({ path, message: error.message })
}
