import { AppError, NotFound } from '../app-error.js'
import { batchesOf, type Database } from '../catalog/database.js'
import { eraseIn, noteIn } from '../catalog/registry.js'
import { familyOf, type Inactivity, inactiveFamilies } from '../erasure/targets.js'
import type { Logs } from '../sessions/logs.js'
import { fittingId } from '../sessions/scope.js'
import { familiesOf } from '../sessions/sub-agents.js'
import { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import {
  catalogIdOf,
  indexPrefixOf,
  openSnapshot,
  type ProjectName,
  readSnapshot,
  withDatabase,
} from './project.js'
import { ProjectWriter } from './project-writer.js'
import { StoredLogs } from './stored-logs.js'

/** Sessions of one project, each with its sub-agents. */
export interface StoredTarget extends ProjectName {
  readonly sessionIds: readonly string[]
  readonly bytes: number
}

/** Every condition that is given must hold. */
export interface StoredChoice extends Partial<ProjectName> {
  /** The sessions that hold any of these logs. */
  readonly logKeys?: readonly string[]
  readonly session?: string
  readonly inactive?: Inactivity
}

export function storedTargets({ places, formats }: Logs, choice: StoredChoice): Promise<StoredTarget[]> {
  return withDatabase(places, async (database) => {
    const keys = choice.logKeys && new Set(choice.logKeys)
    const targets: StoredTarget[] = []
    for (const seq of await projectsFor(database, choice)) {
      const row = await database.run((db) => readSnapshot(db, seq))
      const bucket = new Bucket(row.location)
      const store = s3IndexStore(bucket, indexPrefixOf(row))
      const snapshot = await openSnapshot(row, store, formats)
      const { scoped, tenantId, projectId } = snapshot
      const { session, inactive } = choice
      const context = { logs: new StoredLogs(bucket, snapshot, store, formats) }
      const families = inactive
        ? await inactiveFamilies(context, scoped, inactive, []).finally(() => bucket.close())
        : session === undefined
          ? [...familiesOf(scoped).values()].map((logs) => ({ logs }))
          : [
              familyOf(
                scoped,
                fittingId(
                  scoped.map(({ summary }) => summary.session.sessionId),
                  session,
                ),
              ),
            ]
      const logs = families.flatMap(({ logs: own }) => {
        const held = keys && own.filter(({ summary }) => keys.has(summary.key))
        // A log of a sub-agent does not take the session that started it along.
        return held ? held.flatMap(({ summary }) => familyOf(own, summary.session.sessionId).logs) : own
      })
      const sessionIds = [...new Set(logs.map(({ summary }) => summary.session.sessionId))]
      const bytes = [...new Set(logs)].reduce((sum, { file }) => sum + file.size, 0)
      if (sessionIds.length > 0) targets.push({ tenantId, projectId, sessionIds, bytes })
    }
    return targets
  })
}

async function projectsFor(
  database: Database,
  { tenantId, projectId, logKeys }: StoredChoice,
): Promise<number[]> {
  const found = new Set<number>()
  for (const batch of batchesOf(logKeys ?? []))
    for (const { project } of await database.run((db) =>
      db.selectFrom('storedLogs').select('project').distinct().where('logKey', 'in', batch).execute(),
    ))
      found.add(project)
  if (logKeys) return [...found]
  const rows = await database.run((db) =>
    db
      .selectFrom('projects')
      .select('seq')
      .where((where) => where.and({ tenantId, projectId }))
      .execute(),
  )
  if (rows.length > 0) return rows.map(({ seq }) => seq)
  throw new NotFound(
    `The catalog has no project ${projectId ?? ''} of the tenant ${tenantId}. Check --tenant and --project.`,
  )
}

/** The rows go first, and with them every replica stops serving. It can be done twice. */
export function eraseStored(
  { places, formats }: Logs,
  targets: readonly StoredTarget[],
  action: string,
  at: number,
): Promise<void> {
  return withDatabase(places, async (database) => {
    for (const { tenantId, projectId, sessionIds } of targets) {
      const { seq, location } = await database.run((db) =>
        db
          .selectFrom('projects')
          .select(['seq', 'location'])
          .where((where) => where.and({ tenantId, projectId }))
          .executeTakeFirstOrThrow(),
      )
      const ids = sessionIds.map((id) => catalogIdOf({ tenantId, projectId }, id))
      const bucket = new Bucket(location)
      await ProjectWriter.with(database, bucket, seq, formats, (writer) =>
        writer.lease.transaction((trx) => eraseIn(trx, ids, action, at)),
      )
      await ProjectWriter.with(database, bucket, seq, formats, async (writer) => {
        await writer.clear()
        await writer.markClean()
      }).finally(() => bucket.close())
    }
  })
}

/** Lets a session be uploaded again. */
export function liftStored({ places }: Logs, project: ProjectName, sessionId: string): Promise<string[]> {
  return withDatabase(places, (database) =>
    database.transaction(async (db) => {
      const erasures = db.selectFrom('erasures').selectAll().orderBy('seq', 'desc')
      const latest = await erasures
        .where('sessionId', '=', catalogIdOf(project, sessionId))
        .executeTakeFirst()
      if (!latest || latest.action === 'restored')
        throw new AppError(
          `${sessionId} is not a forgotten session of that project. Give its whole id, from: verbatim audit`,
        )
      // A forgotten session's sub-agents went at the same moment; pruned sessions have only that in common.
      const together =
        latest.action === 'forgotten' ? await erasures.where('at', '=', latest.at).execute() : [latest]
      const ids = together.map((row) => row.sessionId).filter((id) => id.startsWith(catalogIdOf(project, '')))
      await noteIn(db, ids, 'restored', Date.now())
      return ids
    }),
  )
}
