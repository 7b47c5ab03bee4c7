import type { LogFormat } from '@verbatim/log-format'
import { LRUCache } from 'lru-cache'
import { Unavailable } from '../app-error.js'
import type { Database, Db } from '../catalog/database.js'
import { CatalogError } from '../catalog/errors.js'
import { type AuditEvent, recordIn } from '../catalog/registry.js'
import { type Grant, type Granting, grantOver } from '../search/grant.js'
import type { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import { joinedGrant } from './joined-grant.js'
import { catalogIdOf, indexPrefixOf, type OpenSnapshot, openSnapshot, readSnapshot } from './project.js'
import { StoredLogs } from './stored-logs.js'

/** Who is asking, as a verified token says. */
export interface Caller {
  readonly subject: string
  readonly tenantId: string
  readonly projectIds: readonly string[]
}

const NAME = 'your projects'
const CACHED_LOGS = 100_000
const ATTEMPTS = 3

/** A writer has changed a project under a request, which then starts again. */
class Outdated extends Error {}

/** Serves any tenant from the catalog and the bucket. It keeps only caches, and asks on each request whether they hold. */
export class Replica {
  readonly #snapshots = new LRUCache<number, OpenSnapshot>({
    maxSize: CACHED_LOGS,
    sizeCalculation: ({ logs }) => Math.min(CACHED_LOGS, logs.size + 10),
    ignoreFetchAbort: true,
    fetchMethod: async (seq) => {
      const snapshot = await this.#query((db) => readSnapshot(db, seq))
      return openSnapshot(snapshot, s3IndexStore(this.bucket, indexPrefixOf(snapshot)), this.formats)
    },
  })

  constructor(
    private readonly database: Database,
    readonly bucket: Bucket,
    private readonly formats: readonly LogFormat[],
    private readonly cursorKey: string,
  ) {}

  async check(): Promise<void> {
    await Promise.all([
      this.#query((db) => db.selectFrom('schemaVersions').selectAll().execute()),
      this.bucket.check(),
    ])
  }

  grantingFor(caller: Caller): Granting {
    const serve: Granting['serve'] = async (work, signal) => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.#serve(caller, work, signal)
        } catch (error) {
          if (!(error instanceof Outdated)) throw error
          if (attempt === ATTEMPTS)
            throw new Unavailable('The project kept changing under this request. Try again.')
        }
      }
    }
    return { name: NAME, serve }
  }

  /** Nothing is given out unless it has been audited. */
  async #serve<Result>(
    caller: Caller,
    work: (grant: Grant) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const { tenantId, projectIds, subject } = caller
    const rows = await this.#query((db) =>
      db
        .selectFrom('projects')
        .select(['seq', 'version'])
        .where('tenantId', '=', tenantId)
        .where('projectId', 'in', projectIds)
        .where('location', '=', this.bucket.url)
        .orderBy('seq')
        .execute(),
    )
    const projects = await Promise.all(
      rows.map(async ({ seq, version }) => this.#open(await this.#snapshotAt(seq, version), signal)),
    )
    const served = new Map<string, AuditEvent>()
    const grant = joinedGrant(NAME, projects, ({ snapshot }, id, action) => {
      const sessionId = catalogIdOf(snapshot, id)
      served.set(sessionId, { sessionId, action, actor: { kind: 'token', id: subject } })
    })
    const result = await work({
      ...grant,
      signing: { key: this.cursorKey, scope: [tenantId, projectIds.toSorted()] },
    })
    await this.#query((db) => recordIn(db, [...served.values()]))
    return result
  }

  async #snapshotAt(seq: number, version: number): Promise<OpenSnapshot> {
    for (;;) {
      const snapshot = await this.#snapshots.forceFetch(seq)
      if (snapshot.version >= version) return snapshot
      if (this.#snapshots.peek(seq) === snapshot) this.#snapshots.delete(seq)
    }
  }

  #open(snapshot: OpenSnapshot, signal: AbortSignal): { snapshot: OpenSnapshot; grant: Grant } {
    const store = s3IndexStore(this.bucket, indexPrefixOf(snapshot), async () => {
      const now = await this.#query((db) =>
        db.selectFrom('projects').select('version').where('seq', '=', snapshot.seq).executeTakeFirst(),
      )
      if (now?.version !== snapshot.version) throw new Outdated()
    })
    const logs = new StoredLogs(this.bucket, snapshot, store, this.formats, signal)
    const problems = snapshot.unknown.map((path) => ({
      path,
      message: `${path} is in a format that this server does not have. Add it, or upgrade.`,
    }))
    return {
      snapshot,
      grant: grantOver({ logs }, NAME, async () => ({
        name: NAME,
        logs: snapshot.scoped,
        problems,
        warnings: [],
      })),
    }
  }

  /** The catalog's own message names its address, which is not a caller's to know. */
  #query<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.database.promptly(work).catch((cause) => {
      if (cause instanceof CatalogError && cause.code === 'unknown_session') throw new Outdated()
      throw new Unavailable('The catalog database cannot be used. Try again shortly.', { cause })
    })
  }
}
