import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '@verbatim/log-format'
import type { Places } from './places.js'

// An agent's home is often named by a variable that only one shell has. Verbatim notes each folder of logs that it
// has archived from or written to, so that cron and other shells see those logs too. Each folder has a file of its
// own, so that two processes never overwrite each other's note.

interface FolderNote {
  readonly version: 1
  readonly folder: string
}

export function rememberedFolders({ homes }: Places): string[] {
  const names = existsSync(homes) ? readdirSync(homes) : []
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => (JSON.parse(readFileSync(join(homes, name), 'utf8')) as FolderNote).folder)
}

export async function rememberFolder({ homes }: Places, folder: string): Promise<void> {
  const file = join(homes, `${sha256(Buffer.from(folder)).toString('hex', 0, 8)}.json`)
  if (existsSync(file)) return
  const { writeStored } = await import('./stored-files.js')
  writeStored(file, { version: 1, folder } satisfies FolderNote)
}
