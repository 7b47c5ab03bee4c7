import { readFileSync } from 'node:fs'
import { sha256 } from '@verbatim/log-format'
import { AppError } from '../errors.js'
import type { Places } from '../store/places.js'
import { fromV1, type TombstoneV1 } from '../store/tombstones.js'
import { type ErasurePlan, type FamilyErasure, uploadsWithout } from './plan.js'
import type { Inactivity } from './targets.js'
import type { StoredTarget } from './uploads.js'

/** An erasure that has begun. Each step can be done twice, so whoever finds this does them all. */
export interface Journal {
  readonly version: 2
  readonly action: 'forgotten' | 'pruned'
  readonly at: number
  /** Of a prune of this machine's sessions, so that it can be decided again. */
  readonly inactivity?: Inactivity
  readonly families: readonly FamilyErasure[]
  readonly drafts: readonly string[]
  /** The files are gone for good, and one that is made at one of their paths later is another's. */
  readonly areFilesGone?: boolean
  readonly uploads: readonly StoredTarget[]
  /** A hash of the URL of the catalog, if it is not the local one. */
  readonly catalog?: string
}

interface JournalV1 extends Pick<Journal, 'action' | 'at' | 'uploads' | 'catalog'> {
  readonly version: 1
  readonly sessionIds: readonly string[]
  readonly tombstones: readonly TombstoneV1[]
  readonly paths: readonly string[]
}

export function journalOf(places: Places, plan: ErasurePlan, action: Journal['action']): Journal {
  return {
    version: 2,
    action,
    at: Date.now(),
    inactivity: plan.inactivity,
    families: plan.families.map(({ erasure }) => erasure),
    drafts: plan.drafts,
    uploads: plan.uploads,
    catalog: catalogMarkOf(places),
  }
}

export function readJournal(file: string): Journal {
  const stored: Journal | JournalV1 = JSON.parse(readFileSync(file, 'utf8'))
  if (stored.version === 2) return stored
  if (stored.version !== 1)
    throw new AppError(`${file} was written by a later Verbatim. Upgrade to finish it.`)
  const { sessionIds, tombstones, paths, ...rest } = stored
  return {
    ...rest,
    version: 2,
    // It did not note its cutoff. What has been active since it began stays.
    inactivity: stored.action === 'pruned' ? { before: stored.at, closedOnly: false } : undefined,
    families: [{ sessionIds, tombstones: tombstones.map(fromV1), paths, logs: [] }],
    drafts: [],
  }
}

export function sessionIdsOf({ families, uploads }: Journal): string[] {
  return [...families, ...uploads].flatMap(({ sessionIds }) => sessionIds)
}

export function withoutFamilies(journal: Journal, left: readonly FamilyErasure[]): Journal {
  const ids = new Set(left.flatMap(({ sessionIds }) => sessionIds))
  return {
    ...journal,
    families: journal.families.filter((family) => !left.includes(family)),
    uploads: uploadsWithout(journal.uploads, ids),
  }
}

export function catalogMarkOf({ catalog, isCatalogNamed }: Places): string | undefined {
  return isCatalogNamed ? sha256(Buffer.from(catalog)).toString('hex', 0, 4) : undefined
}
