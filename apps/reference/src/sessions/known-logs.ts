import { LogError } from '@verbatim/log-format'
import { withArchive } from '../archive/archived-logs.js'
import type { LogFile, Problem } from './discover.js'
import type { Logs } from './logs.js'
import type { ScopedLog } from './scope.js'

/** Every log in the homes and in the archive, but for those of forgotten sessions. */
export async function knownLogs(logs: Logs): Promise<{ known: ScopedLog[]; problems: Problem[] }> {
  const { files, problems } = logs.discover()
  const { live, copies } = await withArchive(
    logs.places.archive,
    await identified(logs, files, problems),
    problems,
  )
  return { known: live.concat(await identified(logs, copies, problems)), problems }
}

async function identified(logs: Logs, files: readonly LogFile[], problems: Problem[]): Promise<ScopedLog[]> {
  const { tombstones } = logs
  const hasTombstones = tombstones.all.length > 0
  const known: ScopedLog[] = []
  for (const file of files) {
    try {
      const indexed = logs.summaryOf(file)
      if (file.size === 0 || (!indexed && hasTombstones && tombstones.coversFile(file.version))) continue
      const summary = indexed ?? (await logs.identify(file))
      if (!summary) continue
      if (hasTombstones && tombstones.covers(summary)) await logs.expel(file)
      else known.push({ file, summary })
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
