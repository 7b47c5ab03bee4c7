import { LogError } from '@verbatim/log-format'
import { withArchive } from '../archive/archived-logs.js'
import type { LogFile, Problem } from './discover.js'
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
  const known = live.concat(await identify(copies))
  return { known, superseded: await identify(superseded), erased, problems }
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
