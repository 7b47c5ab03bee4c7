import { readdirSync } from 'node:fs'
import { join } from 'node:path'

/** The paths of a folder's entries whose names pass a test. A folder that cannot be listed has none. */
export function entriesOf(folder: string, isWanted: (name: string) => boolean): string[] {
  try {
    return readdirSync(folder)
      .filter(isWanted)
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}
