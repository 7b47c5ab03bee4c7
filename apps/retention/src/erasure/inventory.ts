import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { LogSummary } from '@verbatim/session-evidence/engine'
import { Copy } from '../archive/copy.js'
import { copiesIn } from '../archive/layout.js'
import type { Registry } from '../catalog/registry.js'
import type { SessionMetadata } from '../catalog/types.js'
import { inRegistry } from '../catalog/with-registry.js'
import { type LogFile, logFileOf, type Problem } from '../sessions/discover.js'
import { identified, knownLogs } from '../sessions/known-logs.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'

export interface ListedLog extends ScopedLog {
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

export interface ArchivedCopy {
  readonly folder: string
  readonly logKey: string
  /** Undefined if its record is damaged. */
  readonly copy: Copy | undefined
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

/** The logs through which this one may be opened. */
export function readerOf(logs: Logs, { isErased }: ListedLog): Logs {
  return isErased ? logs.inMemory() : logs
}

/** `named` is a file that the person named, which may be anywhere. */
export async function takeInventory(logs: Logs, named?: LogFile): Promise<Inventory> {
  const { registered = [], handoffs = [] } = (await inRegistry(logs.places, factsIn)) ?? {}
  const copies = archivedCopiesIn(logs.places.archive)
  const { known: inHomes, erased, problems } = await knownLogs(logs)

  // Outside the homes lie the logs that were searched or archived by their paths, and those of a dropped home.
  const seen = new Set([...inHomes.map(({ file }) => file), ...erased, ...problems].map(({ path }) => path))
  const elsewhere = new Set([
    named?.path,
    ...logs.index.logs.names().filter((path) => !path.startsWith(logs.places.archive)),
    ...copies.map(({ copy }) => copy?.record.originalPath),
    ...handoffs.map(({ logPath }) => logPath),
  ])
  const looseFiles = [...elsewhere].flatMap((path) =>
    path === undefined || seen.has(path) ? [] : fileAt(path),
  )
  const loose = await identified(logs, looseFiles, { erased, problems })

  const known: ListedLog[] = [...inHomes, ...loose]
  for (const file of erased) {
    const summary = await headOf(logs, file).catch(() => undefined)
    if (summary) known.push({ file, summary, isErased: true })
  }
  const lineage = [...lineageInLogs(known), ...handoffs, ...lineageInTombstones(logs)]
  return { known, copies, registered, lineage, problems }
}

/** Whose log a file is, with no trace in the stored index. @throws {LogError} */
export async function headOf(logs: Logs, file: LogFile): Promise<LogSummary | undefined> {
  const reader = logs.inMemory()
  return reader.summaryOf(file) ?? reader.identify(file)
}

export function archivedCopiesIn(archive: string): ArchivedCopy[] {
  return [...copiesIn(archive)].flatMap(([logKey, names]) =>
    names.map((name) => ({ folder: join(archive, name), logKey, copy: Copy.open(join(archive, name)) })),
  )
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

function lineageInTombstones({ tombstones }: Logs): Lineage[] {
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
