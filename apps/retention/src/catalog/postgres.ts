import type { Socket } from 'node:net'
import { PostgresDialect, type PostgresPoolClient, sql } from 'kysely'
import pg from 'pg'
import { type Backend, BUSY_MS } from './backend.js'

const CONNECT_MS = 5000
const PROMPT_SILENCE_MS = 5000
const PATIENT_SILENCE_MS = 4 * BUSY_MS

/**
 * Nothing here outlasts a transaction: no session lock, `SET`, named statement or start-up parameter. So a pooler may
 * give each transaction another connection to the server.
 */
export function postgresBackend(url: string): Backend {
  const types = new pg.TypeOverrides()
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  })
  // A lost connection fails its query, if it has one, and the pool makes another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))

  let ending: Promise<void> | undefined
  function dialectWith(silenceMs: number): PostgresDialect {
    return new PostgresDialect({
      pool: {
        connect: async () => watched(await pool.connect(), silenceMs),
        options: pool.options,
        end: () => (ending ??= pool.end()),
      },
    })
  }
  return {
    name: url.replace(/\/\/.*@/, '//').replace(/\?.*/, ''),
    dialect: dialectWith(PATIENT_SILENCE_MS),
    promptDialect: dialectWith(PROMPT_SILENCE_MS),
    serial: 'bigserial',
    lockSchema: (transaction) => sql`select pg_advisory_xact_lock(hashtext('verbatim'))`.execute(transaction),
    // Dead rows, the WAL and backups are the server's to clear.
    scrub: async () => {},
  }
}

/**
 * Closes the connection when a query has had no byte for so long. The driver's own `query_timeout` would cut off a
 * large answer that is still arriving, and would put the stuck connection back in the pool.
 */
function watched(client: pg.PoolClient, silenceMs: number): PostgresPoolClient {
  const socket = client.connection.stream as Socket
  let silence: Error | undefined
  function giveUp(): void {
    silence = new Error(`no answer for ${silenceMs / 1000} s`)
    socket.destroy(silence)
  }
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    // The rollback that follows a timeout fails for the same reason.
    if (silence) throw silence
    socket.setTimeout(silenceMs).once('timeout', giveUp)
    try {
      return await client.query(text, values)
    } finally {
      socket.setTimeout(0).off('timeout', giveUp)
    }
  }
  // Kysely's other form of `query` is for cursors, which nothing here uses.
  return { query, release: (isBroken?: boolean) => client.release(isBroken) } as unknown as PostgresPoolClient
}
