// Reads an agent's files other than its logs. None of them has to be there.
import { readdirSync, readFileSync, statSync } from 'node:fs'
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

/** Without any BOM. Empty unless it is a plain file that can be read. */
export function textOfFile(path: string): string {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile()
      ? new TextDecoder().decode(readFileSync(path))
      : ''
  } catch {
    return ''
  }
}
