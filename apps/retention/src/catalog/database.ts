import { Kysely, sql } from 'kysely'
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
  readonly #db: Db
  readonly #promptDb: Db

  private constructor(private readonly backend: Backend) {
    const { dialect, promptDialect } = backend
    this.#db = new Kysely({ dialect })
    this.#promptDb = promptDialect ? new Kysely({ dialect: promptDialect }) : this.#db
  }

  static async open(location: string): Promise<Database> {
    if (!location || (/^\w+:\/\//.test(location) && !isPostgresUrl(location)))
      throw new CatalogError(
        'invalid_input',
        "A catalog is a SQLite file's path or a postgres:// URL. Give one.",
      )
    const backend = isPostgresUrl(location)
      ? (await import('./postgres.js')).postgresBackend(location)
      : (await import('./sqlite.js')).sqliteBackend(location)
    const database = new Database(backend)
    try {
      // A pooler takes connections even while its server is not answering.
      await database.promptly((db) => sql`select 1`.execute(db))
      await database.run((db) => migrate(db, backend))
      return database
    } catch (error) {
      await database.close().catch(() => {})
      throw error
    }
  }

  /** For work that may be long, or wait for another's locks. */
  run<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#runOn(this.#db, work)
  }

  /** For short statements. It fails within seconds if the server is not answering. */
  promptly<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#runOn(this.#promptDb, work)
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

  async close(): Promise<void> {
    await this.#db.destroy()
    if (this.#promptDb !== this.#db) await this.#promptDb.destroy()
  }

  async #runOn<Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> {
    try {
      return await work(db)
    } catch (error) {
      throw asCatalogError(error, this.backend.name)
    }
  }
}
