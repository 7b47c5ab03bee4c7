import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely'
import { codeOf } from '../errors.js'
import { type Backend, BUSY_MS } from './backend.js'
import { CatalogError } from './errors.js'

const CACHED_STATEMENTS = 200
const RETRY_MS = 20

export function sqliteBackend(path: string): Backend {
  return {
    name: path,
    dialect: new SqliteDialect({ database: () => connect(path) }),
    serial: 'integer',
    // Every transaction here takes the write lock as it begins.
    lockSchema: async () => {},
    async scrub(db) {
      // `secure_delete` is not enough: rows that a page split has moved leave copies in its free space.
      await sql`vacuum`.execute(db)
      await retried(async () => {
        const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)
        if (rows[0]?.busy)
          throw new CatalogError(
            'busy',
            `The rows are deleted, but a reader of ${path} keeps their bytes in its files. Close it, and delete again.`,
          )
      })
    },
  }
}

async function connect(path: string): Promise<SqliteDatabase> {
  if (path !== ':memory:') createPrivately(path)
  const database = new DatabaseSync(path, { timeout: BUSY_MS })
  await retried(() => database.exec('pragma journal_mode = wal'))
  database.exec('pragma synchronous = normal; pragma foreign_keys = on; pragma secure_delete = on')
  const statements = new Map<string, SqliteStatement>()
  return {
    close: () => database.close(),
    prepare(text) {
      // On a full disk SQLite has rolled back already. Doing it again would fail, and that error would hide the cause.
      if (text === 'rollback' && !database.isTransaction) return forKysely(database.prepare('select 1'))
      if (statements.size > CACHED_STATEMENTS) statements.clear()
      // A transaction that reads first and writes later would fail, and not wait, if another had written meanwhile.
      const statement =
        statements.get(text) ?? forKysely(database.prepare(text === 'begin' ? 'begin immediate' : text))
      statements.set(text, statement)
      return statement
    },
  }
}

/** Kysely passes a statement's parameters as one list, and asks whether it gives rows. */
function forKysely(statement: StatementSync): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
    run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
    iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
  }
}

/** SQLite gives its other files this one's mode. Opening one that exists would drop this process's locks on it. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
}

/** For the two operations that can find the database busy without waiting for it. */
async function retried(work: () => unknown): Promise<unknown> {
  for (const deadline = Date.now() + BUSY_MS; ; await sleep(RETRY_MS * Math.random())) {
    try {
      return await work()
    } catch (error) {
      if (!/busy/i.test(codeOf(error)) || Date.now() > deadline) throw error
    }
  }
}
