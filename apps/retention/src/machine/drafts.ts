import { type Dirent, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

// A new session is written as a draft beside its log's place, under the store's lock. So any draft that the holder
// of that lock finds was left by a process that was killed.

const DRAFT_NAME = /^\..*[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}.*\.draft$/

export function draftPathOf(logPath: string): string {
  return join(dirname(logPath), `.${basename(logPath)}.draft`)
}

/** The drafts in these folders, at any depth. No link is followed. */
export function draftsIn(folders: readonly string[]): string[] {
  const drafts = folders.flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.isDirectory()) return draftsIn([path])
      return entry.isFile() && DRAFT_NAME.test(entry.name) ? [path] : []
    }),
  )
  return [...new Set(drafts)]
}

/** Discovery reports a folder that cannot be listed. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
