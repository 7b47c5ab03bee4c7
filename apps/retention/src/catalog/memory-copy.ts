import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { sql } from 'kysely'
import type { Db } from './database.js'

/**
 * Fills an empty catalog in memory with the rows of a SQLite file, and writes nothing to disk. Opening the file
 * in the usual way takes 32 KiB for the index of its WAL, and more if its schema is old.
 */
export async function copyRowsFrom(path: string, memory: Db): Promise<void> {
  // In exclusive mode SQLite keeps the index of the WAL in memory, and this VFS takes no lock for it.
  await sql`pragma locking_mode = exclusive`.execute(memory)
  await sql`pragma foreign_keys = off`.execute(memory)
  // With no WAL there is nothing but the file to read, and SQLite must not make one, since no inode may be left.
  const mode = existsSync(`${path}-wal`) ? 'mode=ro' : 'immutable=1'
  await sql`attach database ${`${pathToFileURL(path)}?vfs=unix-none&${mode}`} as stored`.execute(memory)
  const tables = await sql<{ name: string }>`
    select name from stored.sqlite_master
    where type = 'table' and name != 'schemaVersions' and name not like 'sqlite%'`.execute(memory)
  for (const { name } of tables.rows) {
    const stored = await sql<{ name: string }>`select name from pragma_table_info(${name}, 'stored')`.execute(
      memory,
    )
    const columns = sql.join(stored.rows.map((column) => sql.id(column.name)))
    await sql`insert into main.${sql.id(name)} (${columns}) select ${columns} from stored.${sql.id(name)}`.execute(
      memory,
    )
  }
  await sql`detach database stored`.execute(memory)
}
