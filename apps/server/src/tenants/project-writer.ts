import type { LogFormat, LogSource } from '@verbatim/log-format'
import { BlockIndex, Budget, IndexDamaged, type LogSummary } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import { batchesOf, type Database, type Db } from '../catalog/database.js'
import { reporting } from '../search/freshness.js'
import type { LogFile } from '../sessions/discover.js'
import { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Bucket } from './bucket.js'
import { garbageUnder, type IsGarbage, s3IndexStore } from './index-store.js'
import { Lease, LeaseLost } from './lease.js'
import {
  catalogIdOf,
  fileOf,
  freshIn,
  indexPrefixOf,
  logsPrefixOf,
  type Manifest,
  readSnapshot,
  type Snapshot,
  withManifest,
} from './project.js'
import { type StoredLog, storedSource } from './stored-source.js'

const ATTEMPTS = 3

/**
 * The holder of a project's lease. Objects are written first, and mean nothing until one transaction names them.
 * `isDirty` is set for as long as objects may be there that no row names, so the next writer clears them.
 *
 * A bucket cannot check a lease, so a deletion takes three steps: list, commit under the lease, and delete what was
 * listed and is not named. However late that last step runs, a later writer's objects are not on its list.
 */
export class ProjectWriter extends IndexedLogs {
  /** For logs that are being uploaded, whose bytes are nearer than the bucket. */
  readonly nearSources = new Map<string, LogSource>()
  /** A replica saves nothing, and would otherwise fetch a whole side file for each ref to it. */
  protected override readonly notesSecrets = true

  private constructor(
    readonly lease: Lease,
    readonly bucket: Bucket,
    readonly project: Snapshot,
    formats: readonly LogFormat[],
    private readonly held: { manifest: Manifest | undefined; version: number; isGarbage?: IsGarbage },
  ) {
    const store = s3IndexStore(bucket, indexPrefixOf(project))
    // Until the transaction, the stored manifest still names what the index has let go of.
    super(
      new BlockIndex(
        withManifest({ ...store, sweep: async (isGarbage) => void Object.assign(held, { isGarbage }) }, held),
        new Budget(),
      ),
      formats,
    )
  }

  /** If the lease is lost, the work starts again when its turn comes, on the project as it is then. */
  static async with<Result>(
    database: Database,
    bucket: Bucket,
    seq: number,
    formats: readonly LogFormat[],
    work: (writer: ProjectWriter) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await Lease.with(database, seq, async (lease) => {
          // The last attempt may have written objects after the other writer had cleared the project.
          if (attempt > 1) await lease.transaction((trx) => setDirty(trx, seq))
          const project = await database.run((db) => readSnapshot(db, seq))
          if ([...project.logs.values()].some(({ version }) => version !== 1))
            throw new AppError('A later Verbatim has written to this project. Upgrade to change it.')
          const { manifest, version } = project
          const writer = new ProjectWriter(lease, bucket, project, formats, { manifest, version })
          await writer.index.refresh()
          return work(writer)
        })
      } catch (error) {
        if (!(error instanceof LeaseLost) || attempt === ATTEMPTS) throw error
      }
    }
  }

  sourceOf({ path }: LogFile): LogSource {
    return this.nearSources.get(path) ?? storedSource(this.bucket, this.project.logs.get(path) as StoredLog)
  }

  freshSummaryOf(file: LogFile): LogSummary | undefined {
    return freshIn(this.index, this, file)
  }

  markDirty(): Promise<void> {
    return this.lease.transaction((trx) => setDirty(trx, this.project.seq))
  }

  async markClean(): Promise<void> {
    await this.lease.transaction((trx) =>
      trx
        .updateTable('projects')
        .set({ isDirty: 0 })
        .where('seq', '=', this.project.seq)
        // A deletion through the catalog takes no lease, and leaves more to clear.
        .where('version', '=', this.held.version)
        .execute(),
    )
  }

  /** Takes out of the index the logs that need a segment or a spill that is gone, so that they are indexed again. */
  async dropLostIndex(): Promise<void> {
    const { logs } = this.index
    const prefix = indexPrefixOf(this.project)
    const listed = new Set((await this.bucket.objectsUnder(prefix)).map(({ key }) => key))
    const spills = logs.names().flatMap((name) => logs.summary(name)?.more?.spills ?? [])
    for (const blob of [...Object.keys(logs.segments), ...spills])
      if (!listed.has(prefix + blob)) await this.index.recover(new IndexDamaged(blob))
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
    const listed = await bucket.versionsUnder(logsPrefixOf(project))
    this.#dropStrays()
    await index.purge(() => false)
    // This also shows that the lease was still held when the objects were listed.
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
    const { bucket, held, project } = this
    const garbage = held.isGarbage ? await garbageUnder(bucket, indexPrefixOf(project), held.isGarbage) : []
    await this.lease.transaction(async (trx) => {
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
    held.isGarbage = undefined
    await bucket.destroy(garbage)
  }
}

async function setDirty(trx: Db, seq: number): Promise<void> {
  await trx.updateTable('projects').set({ isDirty: 1 }).where('seq', '=', seq).execute()
}
