import { bytesReader, type LogFormat } from '@verbatim/log-format'
import {
  BlockIndex,
  Budget,
  emptyEntry,
  type IndexStore,
  type LogSummary,
} from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import { isPostgresUrl } from '../catalog/backend.js'
import { Database, type Db } from '../catalog/database.js'
import type { QueuedLog } from '../search/freshness.js'
import type { LogFile } from '../sessions/discover.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Places } from '../sessions/places.js'
import type { ScopedLog } from '../sessions/scope.js'
import type { StoredLog } from './stored-source.js'

export interface ProjectName {
  readonly tenantId: string
  readonly projectId: string
}

/** A project at one version. */
export interface Snapshot extends ProjectName {
  readonly seq: number
  readonly version: number
  readonly location: string
  readonly isDirty: boolean
  readonly logs: Map<string, StoredLog>
  readonly manifest: Manifest | undefined
}

export interface Manifest {
  readonly kind: string
  readonly bytes: Buffer
}

/** They are parts of objects' keys and of the catalog's ids. */
export const NAME = /^[A-Za-z0-9][\w.@-]{0,127}$/

export function checkedName(name: string | undefined, option: string): string {
  if (name !== undefined && NAME.test(name)) return name
  throw new AppError(
    `Give ${option} as up to 128 letters, digits and any of . _ @ - that start with a letter or digit.`,
  )
}

const prefixOf = ({ tenantId, projectId }: ProjectName): string => `v1/${tenantId}/${projectId}/`
export const logsPrefixOf = (project: ProjectName): string => `${prefixOf(project)}logs/`
export const indexPrefixOf = (project: ProjectName): string => `${prefixOf(project)}index/`

/** Two tenants can have sessions with the same id. */
export const catalogIdOf = ({ tenantId, projectId }: ProjectName, sessionId: string): string =>
  `${tenantId}/${projectId}/${sessionId}`

export async function withDatabase<Result>(
  { catalog }: Places,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (!isPostgresUrl(catalog))
    throw new AppError(
      "Tenants' sessions need a PostgreSQL catalog. Set VERBATIM_CATALOG to its postgres:// URL.",
    )
  const database = await Database.open(catalog)
  return work(database).finally(() => database.close())
}

export function readSnapshot(db: Db, seq: number): Promise<Snapshot> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => {
      const { indexKind, manifest, isDirty, ...project } = await trx
        .selectFrom('projects')
        .select(['seq', 'tenantId', 'projectId', 'location', 'version', 'isDirty', 'indexKind', 'manifest'])
        .where('seq', '=', seq)
        .executeTakeFirstOrThrow()
      const rows = await trx
        .selectFrom('storedLogs')
        .select('details')
        .where('project', '=', seq)
        .orderBy('seq')
        .execute()
      const logs = rows.map(({ details }): StoredLog => JSON.parse(details))
      return {
        ...project,
        isDirty: isDirty === 1,
        logs: new Map(logs.map((log) => [log.name, log])),
        manifest: manifest && indexKind ? { kind: indexKind, bytes: manifest } : undefined,
      }
    })
}

/**
 * The manifest lives in the project's row, so that it changes in one transaction with the logs' rows. Its kind is its
 * format alone: workers and replicas whose Node differs in its Unicode version still share one index.
 */
export function withManifest(store: IndexStore, held: { manifest: Manifest | undefined }): IndexStore {
  const kindOf = (name: string): string | undefined => /^(\d+)-.*\.manifest$/.exec(name)?.[1]
  return {
    ...store,
    async open(name) {
      if (kindOf(name) === undefined) return store.open(name)
      const { manifest } = held
      return manifest && manifest.kind === kindOf(name)
        ? bytesReader(name, manifest.bytes, 'held')
        : undefined
    },
    async put(name, bytes) {
      const kind = kindOf(name)
      if (kind === undefined) await store.put(name, bytes)
      else held.manifest = { kind, bytes }
    },
  }
}

export function fileOf({ name, log, modifiedAt }: StoredLog): LogFile {
  return { path: name, size: log.size, version: log.sha256, modifiedAt }
}

function isFreshIn(summary: LogSummary, file: LogFile, format: LogFormat | undefined): boolean {
  return summary.version === file.version && summary.isWhole && summary.formatVersion === format?.version
}

export function freshIn(index: BlockIndex, logs: IndexedLogs, file: LogFile): LogSummary | undefined {
  const summary = index.logs.summary(file.path)
  return summary && isFreshIn(summary, file, logs.formatOf(summary)) ? summary : undefined
}

/** A snapshot with its manifest parsed, which any number of requests share and none changes. */
export interface OpenSnapshot extends Snapshot {
  readonly index: BlockIndex
  readonly scoped: readonly ScopedLog[]
  /** Logs of a format or a version that this Verbatim does not have. */
  readonly unknown: readonly string[]
}

export async function openSnapshot(
  snapshot: Snapshot,
  store: IndexStore,
  formats: readonly LogFormat[],
): Promise<OpenSnapshot> {
  const index = new BlockIndex(withManifest(store, { ...snapshot }), new Budget())
  await index.refresh()
  const scoped: QueuedLog[] = []
  const unknown: string[] = []
  for (const stored of snapshot.logs.values()) {
    const { name, key, session } = stored
    const format = stored.version === 1 && formats.find((each) => each.name === stored.format)
    if (format && !index.logs.summary(name))
      index.set(name, emptyEntry({ format, key, session }, bytesReader(name, Buffer.alloc(0), '')))
    const summary = format && index.logs.summary(name)
    const file = fileOf(stored)
    const isFresh = summary && format && isFreshIn(summary, file, format)
    if (summary)
      scoped.push({
        file,
        summary,
        fresh: isFresh ? summary : undefined,
        latest: (isFresh && summary.lastAt) || file.modifiedAt,
      })
    else unknown.push(name)
  }
  // Every search sorts them so, and that takes one pass once they are.
  scoped.sort((a, b) => b.latest - a.latest)
  return { ...snapshot, index, scoped, unknown }
}
