import { Kysely } from 'kysely'
import { type Backend, isPostgresUrl } from './backend.js'
import { asCatalogError, CatalogError } from './errors.js'
import { migrate } from './migrations.js'
import { recordOf, type Tables } from './tables.js'

export type Db = Kysely<Tables>

/** Both databases take some 32,000 parameters a statement, and these rows have up to ten. */
const BATCH_ROWS = 2000

export function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_ROWS) }, (_, at) =>
    items.slice(at * BATCH_ROWS, (at + 1) * BATCH_ROWS),
  )
}

/** A migrated database, whose every failure is a `CatalogError`. */
export class Database {
  private constructor(
    private readonly db: Db,
    private readonly backend: Backend,
  ) {}

  static async open(location: string): Promise<Database> {
    if (!location || (/^\w+:\/\//.test(location) && !isPostgresUrl(location)))
      throw new CatalogError(
        'invalid_input',
        "A catalog is a SQLite file's path or a postgres:// URL. Give one.",
      )
    const backend = isPostgresUrl(location)
      ? (await import('./postgres.js')).postgresBackend(location)
      : (await import('./sqlite.js')).sqliteBackend(location)
    const database = new Database(new Kysely({ dialect: backend.dialect }), backend)
    try {
      await database.run((db) => migrate(db, backend))
      return database
    } catch (error) {
      await database.close().catch(() => {})
      throw error
    }
  }

  async run<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.db)
    } catch (error) {
      throw asCatalogError(error, this.backend.name)
    }
  }

  async change(query: (db: Db) => { execute(): Promise<unknown> }): Promise<void> {
    await this.run((db) => query(db).execute())
  }

  async list<Result>(
    query: (db: Db) => { execute(): Promise<Record<string, unknown>[]> },
  ): Promise<Result[]> {
    return (await this.run((db) => query(db).execute())).map((row) => recordOf<Result>(row))
  }

  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.run((db) => db.transaction().execute(work))
  }

  /** For deletions that must leave no bytes behind. */
  async erasing<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const result = await this.transaction(work)
    await this.run((db) => this.backend.scrub(db))
    return result
  }

  close(): Promise<void> {
    return this.db.destroy()
  }
}
