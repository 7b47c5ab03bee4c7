import { statSync } from 'node:fs'
import {
  type IndexView,
  type LogFile,
  logFileOf,
  type Problem,
  type ScopedLog,
} from '@verbatim/text-evidence'
import type { Registry } from '../catalog/registry.js'
import type { SessionMetadata } from '../catalog/types.js'
import { inRegistry } from '../catalog/with-registry.js'
import { type ArchivedCopy, archivedCopiesIn } from '../copies/copy.js'
import type { KeptFile, KeptLog } from '../copies/kept-file.js'
import { identified, knownLogs } from '../machine/known-logs.js'
import type { Erasing } from './erasing.js'

export interface ListedLog extends KeptLog {
  /** Its session was forgotten or pruned, and its file is still there. */
  readonly isErased?: boolean
}

/** That one session was handed off or compacted into another. */
export interface Lineage {
  readonly from: string
  readonly to: string
  /** Where the new log was written. Only the catalog says, and its older rows do not. */
  readonly logPath?: string
}

/** All that an erasure has to consider, as it is now. */
export interface Inventory {
  /** Every log on the machine that Verbatim knows of. */
  readonly known: readonly ListedLog[]
  readonly copies: readonly ArchivedCopy[]
  readonly registered: readonly SessionMetadata[]
  readonly lineage: readonly Lineage[]
  readonly problems: Problem[]
}

export const NO_INVENTORY: Inventory = { known: [], copies: [], registered: [], lineage: [], problems: [] }

export const idOf = ({ summary }: ScopedLog): string => summary.session.sessionId

/** The index through which a log may be opened. */
export function indexFor({ index, unsaved }: Erasing, log: ListedLog): IndexView<KeptFile> {
  return log.isErased ? unsaved : index
}

/** `named` is a file that the person named, which may be anywhere. */
export async function takeInventory(logs: Erasing, named?: LogFile): Promise<Inventory> {
  const { registered = [], handoffs = [] } = (await inRegistry(logs.places, factsIn)) ?? {}
  const copies = archivedCopiesIn(logs.places.archive)
  const { known: inHomes, erased, problems } = await knownLogs(logs)

  // Outside the homes lie the logs that were searched or archived by their paths, and those of a dropped home.
  const seen = new Set([...inHomes.map(({ file }) => file), ...erased, ...problems].map(({ name }) => name))
  const elsewhere = new Set([
    named?.name,
    ...logs.index.names().filter((path) => !path.startsWith(logs.places.archive)),
    ...copies.map(({ copy }) => copy?.record.originalPath),
    ...handoffs.map(({ logPath }) => logPath),
  ])
  const looseFiles = [...elsewhere].flatMap((path) =>
    path === undefined || seen.has(path) ? [] : fileAt(path),
  )
  const loose = await identified(logs, looseFiles, { erased, problems })

  const known: ListedLog[] = [...inHomes, ...loose]
  for (const file of erased) {
    const summary = await logs.unsaved.identify(file).catch(() => undefined)
    if (summary) known.push({ file, summary, isErased: true })
  }
  const lineage = [...lineageInLogs(known), ...handoffs, ...lineageInTombstones(logs)]
  return { known, copies, registered, lineage, problems }
}

function fileAt(path: string): LogFile[] {
  try {
    return [logFileOf(path, statSync(path))]
  } catch {
    return []
  }
}

function lineageInLogs(known: readonly ScopedLog[]): Lineage[] {
  return known.flatMap((log) => {
    const { origin } = log.summary.session
    return origin ? { from: origin.sessionId, to: idOf(log) } : []
  })
}

function lineageInTombstones({ tombstones }: Erasing): Lineage[] {
  return tombstones.all.flatMap(({ sessionId, madeFrom }) =>
    madeFrom === undefined ? [] : { from: madeFrom, to: sessionId },
  )
}

interface CatalogFacts {
  readonly registered: readonly SessionMetadata[]
  readonly handoffs: readonly Lineage[]
}

async function factsIn(registry: Registry): Promise<CatalogFacts> {
  const handoffs = (await registry.handoffs()).flatMap(({ sessionId: from, inputFilter }) => {
    const { sessionId: to, logPath } = inputFilter?.meta ?? {}
    if (typeof to !== 'string') return []
    return { from, to, logPath: typeof logPath === 'string' ? logPath : undefined }
  })
  return { registered: await registry.sessions(), handoffs }
}
