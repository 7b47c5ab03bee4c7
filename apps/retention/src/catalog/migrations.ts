import type { AlterTableBuilder, ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely'
import type { Backend } from './backend.js'
import { CatalogError } from './errors.js'
import type { Tables } from './tables.js'

type Migration = (
  table: (name: string) => CreateTableBuilder<string>,
  index: (table: string, ...columns: string[]) => Statement,
  alter: (table: string) => AlterTableBuilder,
) => Statement[]
type Statement = { execute(): Promise<void> }

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull()
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique()
const ofSession = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('sessions.id').onDelete('cascade')

/** The schema's version is their count. Once released, one is never edited: add another. */
const MIGRATIONS: readonly Migration[] = [
  (table, index) => [
    table('sessions')
      .addColumn('id', 'text', unique)
      .addColumn('userId', 'text', required)
      .addColumn('agentId', 'text', required)
      .addColumn('title', 'text')
      .addColumn('createdAt', 'bigint', required)
      .addColumn('updatedAt', 'bigint')
      .addColumn('closedAt', 'bigint')
      .addColumn('tags', 'text'),
    index('sessions', 'userId', 'createdAt'),
    table('agents')
      .addColumn('id', 'text', unique)
      .addColumn('displayName', 'text', required)
      .addColumn('registeredAt', 'bigint', required)
      .addColumn('retiredAt', 'bigint')
      .addColumn('tags', 'text'),
    table('handoffs')
      .addColumn('sessionId', 'text', ofSession)
      .addColumn('at', 'bigint', required)
      .addColumn('stepNumber', 'bigint', required)
      .addColumn('details', 'text', required)
      .addUniqueConstraint('handoffs_key', ['sessionId', 'at', 'stepNumber']),
    table('workflowRuns')
      .addColumn('sessionId', 'text', ofSession)
      .addColumn('workflowId', 'text', required)
      .addColumn('threadId', 'text', required)
      .addColumn('attachedAt', 'bigint', required)
      .addColumn('status', 'text', required)
      .addUniqueConstraint('workflowRuns_key', ['sessionId', 'workflowId', 'threadId']),
    table('audit')
      .addColumn('id', 'text', unique)
      .addColumn('sessionId', 'text', ofSession)
      .addColumn('action', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('details', 'text', required),
    index('audit', 'sessionId', 'at'),
    index('audit', 'at'),
    table('erasures')
      .addColumn('sessionId', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('at', 'bigint', required),
  ],
  (table, index) => [
    table('projects')
      .addColumn('tenantId', 'text', required)
      .addColumn('projectId', 'text', required)
      .addColumn('location', 'text', required)
      .addColumn('version', 'bigint', required)
      .addColumn('isDirty', 'integer', required)
      .addColumn('indexKind', 'text')
      .addColumn('manifest', 'bytea')
      .addUniqueConstraint('projects_key', ['tenantId', 'projectId']),
    table('storedLogs')
      .addColumn('sessionId', 'text', ofSession)
      .addColumn('project', 'bigint', (column) => column.notNull().references('projects.seq'))
      .addColumn('name', 'text', required)
      .addColumn('logKey', 'text', required)
      .addColumn('details', 'text', required)
      .addUniqueConstraint('storedLogs_key', ['project', 'name']),
    index('storedLogs', 'sessionId'),
    index('storedLogs', 'logKey'),
    index('erasures', 'sessionId'),
  ],
  (_table, _index, alter) => [
    alter('projects').addColumn('leaseHolder', 'text'),
    alter('projects').addColumn('leaseExpiresAt', 'bigint'),
  ],
]

/** Processes that race take turns, and a migration that is killed leaves nothing. */
export async function migrate(db: Kysely<Tables>, backend: Backend): Promise<void> {
  // Most opens find it current, and need no lock. If it cannot be asked, the transaction says why.
  if ((await versionOf(db).catch(() => 0)) === MIGRATIONS.length) return
  await db.transaction().execute(async (trx) => {
    await backend.lockSchema(trx)
    await trx.schema
      .createTable('schemaVersions')
      .ifNotExists()
      .addColumn('version', 'integer', unique)
      .execute()
    const stored = await versionOf(trx)
    if (stored > MIGRATIONS.length)
      throw new CatalogError(
        'newer_schema',
        `The catalog ${backend.name} has schema ${stored}, and this Verbatim knows ${MIGRATIONS.length}. Upgrade Verbatim.`,
      )
    const table = (name: string): CreateTableBuilder<string> =>
      trx.schema.createTable(name).addColumn('seq', backend.serial, (column) => column.primaryKey())
    const index = (on: string, ...columns: string[]): Statement =>
      trx.schema.createIndex(`${on}_${columns[0]}`).on(on).columns(columns)
    const alter = (name: string): AlterTableBuilder => trx.schema.alterTable(name)
    for (let version = stored + 1; version <= MIGRATIONS.length; version++) {
      for (const statement of MIGRATIONS[version - 1]?.(table, index, alter) ?? []) await statement.execute()
      await trx.insertInto('schemaVersions').values({ version }).execute()
    }
  })
}

async function versionOf(db: Kysely<Tables>): Promise<number> {
  const rows = await db.selectFrom('schemaVersions').select('version').execute()
  return Math.max(0, ...rows.map((row) => row.version))
}
