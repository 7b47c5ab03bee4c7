import { AppError } from '@verbatim/retention/errors'
import type { Places } from '@verbatim/retention/places'
import { isPostgresUrl } from '@verbatim/retention/registry'
import { Database, type Db } from '@verbatim/retention/sql'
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

export function checkedName(name: string | undefined, kind: 'tenant' | 'project'): string {
  if (name !== undefined && NAME.test(name)) return name
  throw new AppError(
    `Name the ${kind} with up to 128 letters, digits and any of . _ @ - that start with a letter or digit.`,
    { code: `invalid_${kind}` },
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
