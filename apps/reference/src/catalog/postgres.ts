import { PostgresDialect, sql } from 'kysely'
import pg from 'pg'
import { type Backend, BUSY_MS } from './backend.js'

const CONNECT_MS = 5000

export function postgresBackend(url: string): Backend {
  const types = new pg.TypeOverrides()
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: 4 * BUSY_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  })
  // A lost connection fails its query, if it has one, and the pool makes another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  return {
    name: url.replace(/\/\/.*@/, '//').replace(/\?.*/, ''),
    dialect: new PostgresDialect({ pool }),
    serial: 'bigserial',
    lockSchema: (transaction) => sql`select pg_advisory_xact_lock(hashtext('verbatim'))`.execute(transaction),
    // Dead rows, the WAL and backups are the server's to clear.
    scrub: async () => {},
  }
}
