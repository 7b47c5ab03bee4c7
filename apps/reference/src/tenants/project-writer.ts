import { setTimeout as sleep } from 'node:timers/promises'
import type { LogFormat, LogSource } from '@verbatim/log-format'
import { BlockIndex, Budget, type IndexStore, type LogSummary } from '@verbatim/session-evidence/engine'
import { sql } from 'kysely'
import { AppError } from '../app-error.js'
import { batchesOf, type Database, type Db } from '../catalog/database.js'
import { reporting } from '../search/freshness.js'
import type { LogFile } from '../sessions/discover.js'
import { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import {
  catalogIdOf,
  fileOf,
  freshIn,
  indexPrefixOf,
  type Manifest,
  prefixOf,
  readSnapshot,
  type Snapshot,
  withManifest,
} from './project.js'
import { type StoredLog, storedSource } from './stored-source.js'

const LOCK_WAIT_MS = 30 * 60_000
const LOCK_RETRY_MS = 100

type IsGarbage = Parameters<IndexStore['sweep']>[0]

/**
 * The one process that may change a project now. Objects are written first, and mean nothing until one transaction
 * names them. `isDirty` is set for as long as objects may be there that no row names, so the next writer clears them.
 */
export class ProjectWriter extends IndexedLogs {
  /** For logs that are being uploaded, whose bytes are nearer than the bucket. */
  readonly nearSources = new Map<string, LogSource>()

  private constructor(
    readonly db: Db,
    readonly bucket: Bucket,
    readonly project: Snapshot,
    formats: readonly LogFormat[],
    private readonly store: IndexStore,
    private readonly held: { manifest: Manifest | undefined; version: number; isGarbage?: IsGarbage },
  ) {
    // Until the transaction, the stored manifest still names what the index has let go of.
    super(
      new BlockIndex(
        withManifest({ ...store, sweep: async (isGarbage) => void Object.assign(held, { isGarbage }) }, held),
        new Budget(),
      ),
      formats,
    )
  }

  /** The lock belongs to the connection, so a writer that dies lets go of it, and one that has lost it cannot commit. */
  static with<Result>(
    database: Database,
    bucket: Bucket,
    seq: number,
    formats: readonly LogFormat[],
    work: (writer: ProjectWriter) => Promise<Result>,
  ): Promise<Result> {
    return database.run((pool) =>
      pool.connection().execute(async (db) => {
        await lock(db, seq)
        try {
          const project = await readSnapshot(db, seq)
          if ([...project.logs.values()].some(({ version }) => version !== 1))
            throw new AppError('A later Verbatim has written to this project. Upgrade to change it.')
          const { manifest, version } = project
          const writer = new ProjectWriter(
            db,
            bucket,
            project,
            formats,
            s3IndexStore(bucket, indexPrefixOf(project)),
            { manifest, version },
          )
          await writer.index.refresh()
          return await work(writer)
        } finally {
          await sql`select pg_advisory_unlock_all()`.execute(db).catch(() => {})
        }
      }),
    )
  }

  sourceOf({ path }: LogFile): LogSource {
    return this.nearSources.get(path) ?? storedSource(this.bucket, this.project.logs.get(path) as StoredLog)
  }

  freshSummaryOf(file: LogFile): LogSummary | undefined {
    return freshIn(this.index, this, file)
  }

  async markDirty(isDirty: boolean): Promise<void> {
    const update = this.db
      .updateTable('projects')
      .set({ isDirty: isDirty ? 1 : 0 })
      .where('seq', '=', this.project.seq)
    // A deletion through the catalog takes no lock, and leaves more to clear.
    await (isDirty ? update : update.where('version', '=', this.held.version)).execute()
  }

  /** Makes these logs visible, together with whatever else `also` writes. */
  async commit(changed: readonly StoredLog[], also?: (trx: Db) => Promise<void>): Promise<void> {
    const { project } = this
    for (const log of changed) project.logs.set(log.name, log)
    await this.#matchIndexToRows()
    await this.index.commit()
    await this.#save(async (trx) => {
      await also?.(trx)
      for (const batch of batchesOf(changed)) {
        const rows = batch.map((log) => ({
          sessionId: catalogIdOf(project, log.session.sessionId),
          project: project.seq,
          name: log.name,
          logKey: log.key,
          details: JSON.stringify(log),
        }))
        await trx
          .insertInto('storedLogs')
          .values(rows)
          .onConflict((conflict) =>
            conflict
              .columns(['project', 'name'])
              .doUpdateSet((row) => ({ details: row.ref('excluded.details') })),
          )
          .execute()
      }
    })
  }

  /** Leaves under the project's prefix only what its rows need, in any version of any object. */
  async clear(): Promise<void> {
    const { bucket, project, index } = this
    const listed = await bucket.versionsUnder(`${prefixOf(project)}logs/`)
    this.#dropStrays()
    await index.purge(() => false)
    // This also shows that the lock was still held when the objects were listed.
    await this.#save()
    const files = [...project.logs.values()].flatMap(({ log, sides }) => [
      log,
      ...sides.map(([, file]) => file),
    ])
    const named = new Set(files.flatMap(({ pieces }) => pieces.map(({ key }) => key)))
    await bucket.destroy(listed.filter(({ key }) => !named.has(key)))
  }

  get isIndexWhole(): boolean {
    return this.#unindexed().length === 0
  }

  #dropStrays(): void {
    for (const name of this.index.logs.names())
      if (!this.project.logs.has(name)) this.index.set(name, undefined)
  }

  #unindexed(): LogFile[] {
    const known = [...this.project.logs.values()].filter(({ format }) =>
      this.formats.some(({ name }) => name === format),
    )
    return known.map(fileOf).filter((file) => !this.freshSummaryOf(file))
  }

  /** So a lost index, or one of an older format, is made again by the next writer. */
  async #matchIndexToRows(): Promise<void> {
    this.nearSources.clear()
    this.#dropStrays()
    for (const file of this.#unindexed()) await reporting({ file }, [], () => this.indexNow(file))
  }

  async #save(also?: (trx: Db) => Promise<void>): Promise<void> {
    const { held, project } = this
    await this.db.transaction().execute(async (trx) => {
      await also?.(trx)
      await trx
        .updateTable('projects')
        .set((row) => ({
          manifest: held.manifest?.bytes,
          indexKind: held.manifest?.kind,
          version: row('version', '+', 1),
        }))
        .where('seq', '=', project.seq)
        .execute()
    })
    held.version++
    if (held.isGarbage) await this.store.sweep(held.isGarbage)
    held.isGarbage = undefined
  }
}

async function lock(db: Db, seq: number): Promise<void> {
  const attempt = sql<{
    isHeld: boolean
  }>`select pg_try_advisory_lock(hashtext('verbatim project'), ${seq}::int) as "isHeld"`
  for (
    const deadline = Date.now() + LOCK_WAIT_MS;
    !(await attempt.execute(db)).rows[0]?.isHeld;
    await sleep(LOCK_RETRY_MS)
  )
    if (Date.now() > deadline)
      throw new AppError(
        'Another Verbatim has been changing this project for 30 minutes. Try again when it is done.',
      )
}
