import type { Dialect, Kysely } from 'kysely'
import type { Tables } from './tables.js'

/** All that differs between the databases. */
export interface Backend {
  /** For messages. It holds no password. */
  readonly name: string
  readonly dialect: Dialect
  /** For a server, which can stop answering: the same connections, with a wait of only seconds. */
  readonly promptDialect?: Dialect
  /** The type of a primary key that counts up by itself. */
  readonly serial: 'integer' | 'bigserial'
  /** Keeps other migrations out until the transaction ends. */
  lockSchema(transaction: Kysely<Tables>): Promise<unknown>
  /** Removes what deleted rows have left in the files, as far as a client can. */
  scrub(db: Kysely<Tables>): Promise<void>
}

export const BUSY_MS = 30_000

export function isPostgresUrl(location: string): boolean {
  return /^postgres(?:ql)?:\/\//.test(location)
}
