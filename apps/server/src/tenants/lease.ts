import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { AppError, Unavailable } from '@verbatim/retention/errors'
import type { Database, Db, Tables } from '@verbatim/retention/sql'
import { sql, type UpdateObject } from 'kysely'

/** How long a writer that was killed, or has stalled, keeps the others waiting. */
const LEASE_MS = 15_000
const RENEW_MS = 3000
const WAIT_MS = 30 * 60_000
const RETRY_MS = 100

/** The database's clock, so that the workers' clocks need not agree. */
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`
const NEW_EXPIRY = sql<number>`${NOW} + ${LEASE_MS}`

/** The lease ran out, and another writer took it. */
export class LeaseLost extends Unavailable {
  constructor() {
    super('This machine stalled, and another Verbatim took its turn at the project. Run this again.')
  }
}

/**
 * The right to change one project. It is kept in the project's row and not in a connection, so it holds behind a
 * pooler. Its expiry only says when another writer may take it: what keeps the project safe is that each write
 * goes through `transaction`, which fails once that has happened.
 */
export class Lease {
  readonly #holder = randomUUID()

  private constructor(
    private readonly database: Database,
    private readonly project: number,
  ) {}

  /** Waits for the project's lease, and renews it for as long as the work takes. */
  static async with<Result>(
    database: Database,
    project: number,
    work: (lease: Lease) => Promise<Result>,
  ): Promise<Result> {
    const lease = new Lease(database, project)
    await lease.#take()
    // If renewing or releasing fails, the lease runs out, which is safe.
    const renewing = setInterval(() => database.promptly((db) => lease.#renew(db)).catch(() => {}), RENEW_MS)
    try {
      return await work(lease)
    } finally {
      clearInterval(renewing)
      await lease.#release().catch(() => {})
    }
  }

  /** Commits the work only if no other writer has had the lease since this one took it. @throws {LeaseLost} */
  transaction<Result>(work: (trx: Db) => Promise<Result>): Promise<Result> {
    return this.database.transaction(async (trx) => {
      // Renewing locks the row until the commit. The server ends the transaction of a writer that stalls with it.
      await sql`set local idle_in_transaction_session_timeout = ${sql.lit(LEASE_MS)}`.execute(trx)
      const isHeld = await this.#renew(trx)
      if (!isHeld) throw new LeaseLost()
      return work(trx)
    })
  }

  async #take(): Promise<void> {
    const deadline = Date.now() + WAIT_MS
    while (!(await this.database.run((db) => this.#takeIfFree(db)))) {
      if (Date.now() > deadline)
        throw new AppError(
          'Another Verbatim has been changing this project for 30 minutes. Try again when it is done.',
        )
      await sleep(RETRY_MS)
    }
  }

  async #takeIfFree(db: Db): Promise<boolean> {
    const free = db
      .selectFrom('projects')
      .select('seq')
      .where('seq', '=', this.project)
      .where((where) => where.or([where('leaseHolder', 'is', null), where('leaseExpiresAt', '<', NOW)]))
      .forNoKeyUpdate()
      .skipLocked()
    const { numUpdatedRows } = await db
      .updateTable('projects')
      .set({ leaseHolder: this.#holder, leaseExpiresAt: NEW_EXPIRY })
      .where('seq', '=', free)
      .executeTakeFirstOrThrow()
    return numUpdatedRows > 0
  }

  #renew(db: Db): Promise<boolean> {
    return this.#updateIfHeld(db, { leaseExpiresAt: NEW_EXPIRY })
  }

  async #release(): Promise<void> {
    await this.database.promptly((db) => this.#updateIfHeld(db, { leaseHolder: null, leaseExpiresAt: null }))
  }

  async #updateIfHeld(db: Db, columns: UpdateObject<Tables, 'projects'>): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('projects')
      .set(columns)
      .where('seq', '=', this.project)
      .where('leaseHolder', '=', this.#holder)
      .executeTakeFirstOrThrow()
    return numUpdatedRows > 0
  }
}
