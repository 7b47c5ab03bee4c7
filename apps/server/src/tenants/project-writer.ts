import { LogError, type LogFormat, type LogSource } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { batchesOf, type Database, type Db } from '@verbatim/retention/sql'
import { createLogIndex, type IndexView, type LogFile } from '@verbatim/text-evidence'
import type { Bucket } from './bucket.js'
import { garbageUnder, type IsGarbage, s3IndexStore } from './index-store.js'
import { Lease, LeaseLost } from './lease.js'
import { withManifest } from './manifest-in-row.js'
import {
  catalogIdOf,
  indexPrefixOf,
  logsPrefixOf,
  type Manifest,
  readSnapshot,
  type Snapshot,
} from './project.js'
import { fileOf, type StoredLog, storedSource } from './stored-source.js'

const ATTEMPTS = 3

/** What the index has saved, and the next transaction makes visible. */
interface Held {
  manifest: Manifest | undefined
  /** Picks the blobs that this manifest does not need. */
  isGarbage?: IsGarbage
  /** Of the project's row, after this writer's latest transaction. */
  version: number
}

/**
 * The holder of a project's lease. Objects are written first, and mean nothing until one transaction names them.
 * `isDirty` is set for as long as objects may be there that no row names, so the next writer clears them.
 *
 * A bucket cannot check a lease, so a deletion takes three steps: list, commit under the lease, and delete what was
 * listed and is not named. However late that last step runs, a later writer's objects are not on its list.
 */
export class ProjectWriter {
  private constructor(
    readonly lease: Lease,
    readonly bucket: Bucket,
    readonly project: Snapshot,
    /** It holds nothing open, and is never closed: closing would write objects that no transaction names. */
    readonly index: IndexView,
    /** For logs that are being uploaded, whose bytes are nearer than the bucket. */
    readonly nearSources: Map<string, LogSource>,
    private readonly held: Held,
  ) {}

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
          return work(await ProjectWriter.#open(lease, bucket, project, formats))
        })
      } catch (error) {
        if (!(error instanceof LeaseLost) || attempt === ATTEMPTS) throw error
      }
    }
  }

  static async #open(
    lease: Lease,
    bucket: Bucket,
    project: Snapshot,
    formats: readonly LogFormat[],
  ): Promise<ProjectWriter> {
    const held: Held = { manifest: project.manifest, version: project.version }
    // Until the transaction, the stored manifest still names what the index has let go of.
    async function sweepLater(isGarbage: IsGarbage): Promise<void> {
      held.isGarbage = isGarbage
    }
    const blobs = { ...s3IndexStore(bucket, indexPrefixOf(project)), sweep: sweepLater }
    const logIndex = createLogIndex({
      indexStore: withManifest(blobs, held),
      formats,
      preparesForOthers: true,
    })
    const nearSources = new Map<string, LogSource>()
    const index = await logIndex.open({
      list: () => ({ files: [...project.logs.values()].map(fileOf) }),
      open: ({ name }) => nearSources.get(name) ?? storedSource(bucket, project.logs.get(name) as StoredLog),
    })
    return new ProjectWriter(lease, bucket, project, index, nearSources, held)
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
    const prefix = indexPrefixOf(this.project)
    const listed = new Set((await this.bucket.objectsUnder(prefix)).map(({ key }) => key))
    await this.index.dropLost((blobName) => listed.has(prefix + blobName))
  }

  /** Makes these logs visible, together with whatever else `also` writes. */
  async commit(changed: readonly StoredLog[], also?: (trx: Db) => Promise<void>): Promise<void> {
    const { project } = this
    for (const log of changed) project.logs.set(log.name, log)
    await this.#matchIndexToRows()
    await this.index.save()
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
    for (const name of this.index.names()) if (!this.project.logs.has(name)) this.index.drop(name)
  }

  #unindexed(): LogFile[] {
    const known = [...this.project.logs.values()].filter(({ format }) =>
      this.index.formats.some(({ name }) => name === format),
    )
    return known.map(fileOf).filter((file) => !this.index.freshSummaryOf(file))
  }

  /** So a lost index, or one of an older format, is made again by the next writer. */
  async #matchIndexToRows(): Promise<void> {
    this.nearSources.clear()
    this.#dropStrays()
    for (const file of this.#unindexed()) {
      try {
        await this.index.withLog(file, async () => {})
      } catch (error) {
        // A log whose objects are lost stays out of the index, and replicas name it as not searched.
        if (!(error instanceof LogError)) throw error
      }
    }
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
