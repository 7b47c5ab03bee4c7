import type { LogFormat } from '@verbatim/log-format'
import { Unavailable } from '@verbatim/retention/errors'
import { CatalogError } from '@verbatim/retention/registry'
import { type AuditEvent, type Database, type Db, recordIn } from '@verbatim/retention/sql'
import { createTextEvidence, type IndexedSet, type TextEvidence } from '@verbatim/text-evidence'
import type { EvidenceAccess } from '@verbatim/text-evidence/tools'
import { LRUCache } from 'lru-cache'
import { Outage } from '../outage.js'
import type { Bucket } from './bucket.js'
import { catalogIdOf, readSnapshot, type Snapshot } from './project.js'
import { type ReadableProject, readableProject } from './readable-project.js'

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
  readonly #projects = new LRUCache<number, ReadableProject>({
    maxSize: CACHED_LOGS,
    sizeCalculation: ({ snapshot }) => Math.min(CACHED_LOGS, snapshot.logs.size + 10),
    ignoreFetchAbort: true,
    fetchMethod: async (seq) => {
      const snapshot = await this.#query((db) => readSnapshot(db, seq))
      return readableProject(this.bucket, snapshot, this.formats, () => this.#checkIsCurrent(snapshot))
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

  accessFor(caller: Caller): EvidenceAccess {
    const serve: EvidenceAccess['serve'] = async (work) => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.#serve(caller, work)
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
  async #serve<Result>(caller: Caller, work: (evidence: TextEvidence) => Promise<Result>): Promise<Result> {
    const served = new Map<string, AuditEvent>()
    const actor = { kind: 'token', id: caller.subject } as const
    // A cursor works only for sets with the same id.
    const id = JSON.stringify([caller.tenantId, caller.projectIds.toSorted()])
    function auditedSetOf({ snapshot, logs, index }: ReadableProject): IndexedSet {
      function onServed(ownId: string, action: AuditEvent['action']): void {
        const sessionId = catalogIdOf(snapshot, ownId)
        served.set(sessionId, { sessionId, action, actor })
      }
      return { logs: { ...logs, name: NAME, id, onServed }, index }
    }
    const logs = (await this.#projectsOf(caller)).map(auditedSetOf)
    const result = await work(createTextEvidence({ logs, tokenKey: this.cursorKey, maxReadBytes: Infinity }))
    await this.#query((db) => recordIn(db, [...served.values()]))
    return result
  }

  async #projectsOf({ tenantId, projectIds }: Caller): Promise<ReadableProject[]> {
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
    return Promise.all(rows.map(({ seq, version }) => this.#projectAt(seq, version)))
  }

  async #projectAt(seq: number, version: number): Promise<ReadableProject> {
    for (;;) {
      const project = await this.#projects.forceFetch(seq)
      if (project.snapshot.version >= version) return project
      if (this.#projects.peek(seq) === project) this.#projects.delete(seq)
    }
  }

  /** A blob of the index may be gone only because a writer has merged it into another. @throws {Outdated} */
  async #checkIsCurrent({ seq, version }: Snapshot): Promise<void> {
    const now = await this.#query((db) =>
      db.selectFrom('projects').select('version').where('seq', '=', seq).executeTakeFirst(),
    )
    if (now?.version !== version) throw new Outdated()
  }

  /** The catalog's own message names its address, which is not a caller's to know. */
  #query<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.database.promptly(work).catch((cause) => {
      if (cause instanceof CatalogError && cause.code === 'unknown_session') throw new Outdated()
      throw new Outage('The catalog database cannot be used. Try again shortly.', cause)
    })
  }
}
