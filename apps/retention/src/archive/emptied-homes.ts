import { existsSync } from 'node:fs'
import type { Problem } from '@verbatim/text-evidence'
import { archivedCopiesIn } from '../copies/copy.js'
import { isMissingOrEmpty } from '../machine/homes.js'
import type { Machine } from '../machine/machine.js'
import { isWithin } from '../store/remembered-folders.js'

/** The configured homes that were archived from and are now empty, as a mount point is with nothing mounted on it. */
export function emptiedHomes({ configuredHomes, places }: Machine): Problem[] {
  const empty = configuredHomes.filter((home) => existsSync(home) && isMissingOrEmpty(home))
  if (empty.length === 0) return []
  const originals = archivedCopiesIn(places.archive).flatMap(({ copy }) => copy?.record.originalPath ?? [])
  return empty
    .filter((home) => originals.some((path) => isWithin(path, home)))
    .map((path) => ({
      name: path,
      message: `${path} held logs, and is empty. Mount it, or take it out of "homes" in ${places.configFile}.`,
    }))
}
