import { existsSync } from 'node:fs'
import { archivedCopiesIn } from '../erasure/inventory.js'
import { isMissingOrEmpty } from '../erasure/out-of-reach.js'
import type { Problem } from '../sessions/discover.js'
import type { Logs } from '../sessions/logs.js'
import { isWithin } from '../sessions/remembered-folders.js'

/** The configured homes that were archived from and are now empty, as a mount point is with nothing mounted on it. */
export function emptiedHomes({ config, places }: Logs): Problem[] {
  const empty = config.homes.filter((home) => existsSync(home) && isMissingOrEmpty(home))
  if (empty.length === 0) return []
  const originals = archivedCopiesIn(places.archive).flatMap(({ copy }) => copy?.record.originalPath ?? [])
  return empty
    .filter((home) => originals.some((path) => isWithin(path, home)))
    .map((path) => ({
      path,
      message: `${path} held logs, and is empty. Mount it, or take it out of "homes" in ${places.configFile}.`,
    }))
}
