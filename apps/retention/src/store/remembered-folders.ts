import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, isAbsolute, join, sep } from 'node:path'
import { type LogFormat, sha256 } from '@verbatim/log-format'
import type { Problem } from '@verbatim/text-evidence'
import type { Places } from './places.js'

// An agent's home is often named by a variable that only one shell has. Verbatim notes each folder of logs that it
// has archived from or written to, so that cron and other shells see those logs too. Each folder has a file of its
// own, so that two processes never overwrite each other's note.

interface FolderNote {
  readonly version: 1
  readonly folder: string
  /** Its agent had not made it yet, as before a home's first session. */
  readonly isAwaited?: boolean
}

export interface Remembered {
  readonly folders: readonly string[]
  /** Those of them that have not been seen to exist, so that nothing is amiss if they do not. */
  readonly awaited: readonly string[]
  /** Notes that cannot be read. Each stands for a folder that is not looked in. */
  readonly damaged: readonly Problem[]
}

export function readRemembered({ homes }: Places): Remembered {
  const folders: string[] = []
  const awaited: string[] = []
  const damaged: Problem[] = []
  for (const name of existsSync(homes) ? readdirSync(homes) : []) {
    if (!name.endsWith('.json')) continue
    const path = join(homes, name)
    const note = readNote(path)
    if (note?.isAwaited) awaited.push(note.folder)
    if (note) folders.push(note.folder)
    else
      damaged.push({
        name: path,
        message: `${path}, the note of a folder of logs, cannot be read. Delete it, and archive again where that agent's variables are set.`,
      })
  }
  return { folders, awaited, damaged }
}

export async function rememberFolder({ homes }: Places, folder: string, isAwaited = false): Promise<void> {
  const file = noteFileOf(homes, folder)
  const note = readNote(file)
  // A folder that has existed is never awaited again: if it is missing, that is to be reported.
  if (note?.folder === folder && (isAwaited || !note.isAwaited)) return
  const { writeStored } = await import('./stored-files.js')
  writeStored(file, { version: 1, folder, isAwaited } satisfies FolderNote)
}

/** Drops the remembered folders at or under a path, and says which they were. */
export function dropRemembered(places: Places, path: string): string[] {
  const dropped = readRemembered(places).folders.filter((folder) => isWithin(folder, path))
  for (const folder of dropped) rmSync(noteFileOf(places.homes, folder), { force: true })
  return dropped
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep)
}

/** The folders in which an agent keeps its logs when this is its home. */
export function foldersOfHome(format: LogFormat, home: string): readonly string[] {
  if (!format.agent) return []
  return format.homes?.({ home, env: { [format.agent.homeVariable]: home } }) ?? []
}

/** An agent may move logs between the folders of its home, so one remembered folder brings the others. */
export function siblingsOf(folder: string, formats: readonly LogFormat[]): string[] {
  return formats
    .map((format) => foldersOfHome(format, dirname(folder)))
    .filter((folders) => folders.includes(folder))
    .flat()
    .filter((sibling) => sibling !== folder && existsSync(sibling))
}

function noteFileOf(homes: string, folder: string): string {
  return join(homes, `${sha256(Buffer.from(folder)).toString('hex', 0, 8)}.json`)
}

function readNote(file: string): FolderNote | undefined {
  try {
    const note: FolderNote = JSON.parse(new TextDecoder().decode(readFileSync(file)))
    return note.version === 1 && isAbsolute(note.folder) ? note : undefined
  } catch {
    return undefined
  }
}
