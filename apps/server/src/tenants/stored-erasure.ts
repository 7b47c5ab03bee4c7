import {
  familyOf,
  inactiveFamilies,
  type StoredTarget,
  type Uploads,
  type WantedUploads,
} from '@verbatim/retention/erasure'
import { AppError, NotFound } from '@verbatim/retention/errors'
import type { Machine } from '@verbatim/retention/machine'
import { batchesOf, type Database, eraseIn, noteIn } from '@verbatim/retention/sql'
import type { ScopedLog } from '@verbatim/text-evidence'
import { familiesOf, fittingId } from '@verbatim/text-evidence/lineage'
import { Bucket } from './bucket.js'
import { catalogIdOf, type ProjectName, readSnapshot, withDatabase } from './project.js'
import { ProjectWriter } from './project-writer.js'
import { type ReadableProject, readableProject } from './readable-project.js'

/** The tenants' sessions in the machine's catalog, for an erasure. */
export function storedUploads(machine: Machine): Uploads {
  return {
    find: (wanted) => findStored(machine, wanted),
    erase: (targets, action, at) => eraseStored(machine, targets, action, at),
  }
}

function findStored({ places, formats, env }: Machine, wanted: WantedUploads): Promise<StoredTarget[]> {
  return withDatabase(places, async (database) => {
    const targets: StoredTarget[] = []
    for (const seq of await projectsFor(database, wanted)) {
      const snapshot = await database.run((db) => readSnapshot(db, seq))
      const bucket = new Bucket(snapshot.location, env)
      const project = await readableProject(bucket, snapshot, formats)
      const families = await familiesIn(project, wanted).finally(() => bucket.close())
      const logs = wanted.logKeys ? holdersOf(new Set(wanted.logKeys), families) : families.flat()
      const sessionIds = [...new Set(logs.map(sessionIdOf))]
      const bytes = [...new Set(logs)].reduce((sum, { file }) => sum + file.size, 0)
      const { tenantId, projectId } = snapshot
      if (sessionIds.length > 0) targets.push({ tenantId, projectId, sessionIds, bytes })
    }
    return targets
  })
}

/** The logs of a session and of its sub-agents. */
type FamilyLogs = readonly ScopedLog[]

const sessionIdOf = ({ summary }: ScopedLog): string => summary.session.sessionId

async function familiesIn(
  project: ReadableProject,
  { session, inactive }: WantedUploads,
): Promise<FamilyLogs[]> {
  const { logs } = project.scope
  if (inactive) {
    const index = await project.index.open(project.logs)
    const families = await inactiveFamilies(index, logs, inactive, []).finally(() => index.close())
    return families.map((family) => family.logs)
  }
  if (session === undefined) return [...familiesOf(logs).values()]
  return [familyOf(logs, fittingId(logs.map(sessionIdOf), session)).logs]
}

/** The logs of the sessions that hold a log with one of these keys. A sub-agent does not take its parent along. */
function holdersOf(keys: ReadonlySet<string>, families: readonly FamilyLogs[]): ScopedLog[] {
  return families.flatMap((family) =>
    family
      .filter(({ summary }) => keys.has(summary.key))
      .flatMap((log) => familyOf(family, sessionIdOf(log)).logs),
  )
}

async function projectsFor(
  database: Database,
  { tenantId, projectId, logKeys }: WantedUploads,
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
    `The catalog has no project ${projectId ?? ''} of the tenant ${tenantId}. Check both names.`,
    { code: 'unknown_project' },
  )
}

/** The rows go first, and with them every replica stops serving. It can be done twice. */
function eraseStored(
  { places, formats, env }: Machine,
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
      const bucket = new Bucket(location, env)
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
export function liftStored({ places }: Machine, project: ProjectName, sessionId: string): Promise<string[]> {
  return withDatabase(places, (database) =>
    database.transaction(async (db) => {
      const erasures = db.selectFrom('erasures').selectAll().orderBy('seq', 'desc')
      const latest = await erasures
        .where('sessionId', '=', catalogIdOf(project, sessionId))
        .executeTakeFirst()
      if (!latest || latest.action === 'restored')
        throw new AppError(`${sessionId} is not a forgotten session of that project. Give its whole id.`, {
          code: 'not_forgotten',
        })
      // A forgotten session's sub-agents went at the same moment; pruned sessions have only that in common.
      const together =
        latest.action === 'forgotten' ? await erasures.where('at', '=', latest.at).execute() : [latest]
      const ids = together.map((row) => row.sessionId).filter((id) => id.startsWith(catalogIdOf(project, '')))
      await noteIn(db, ids, 'restored', Date.now())
      return ids
    }),
  )
}
