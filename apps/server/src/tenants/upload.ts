import { LogError } from '@verbatim/log-format'
import type { ArchiveReport } from '@verbatim/retention/archive'
import { AppError } from '@verbatim/retention/errors'
import type { Logs } from '@verbatim/retention/machine'
import { registrationsOf } from '@verbatim/retention/registry'
import { batchesOf, type Database, type Db, recordIn, registerIn } from '@verbatim/retention/sql'
import type { ScopedLog } from '@verbatim/text-evidence'
import { familiesOf } from '@verbatim/text-evidence/lineage'
import { Bucket } from './bucket.js'
import { FileUploads } from './file-uploads.js'
import { catalogIdOf, checkedName, logsPrefixOf, type ProjectName, withDatabase } from './project.js'
import { ProjectWriter } from './project-writer.js'
import { fileOf, type StoredLog } from './stored-source.js'
import { surveyLogs } from './survey.js'
import { LogUpload } from './upload-log.js'

/** A replica holds a project's list of logs in memory, and an upload rewrites its manifest. */
const MAX_PROJECT_LOGS = 100_000
const COMMIT_LOGS = 2000
const COMMIT_BYTES = 512 * 1024 * 1024

export interface Destination extends Partial<ProjectName> {
  /** `s3://BUCKET/PREFIX` */
  readonly url: string
}

/** A session becomes visible with all its logs and side files, or not at all. */
export function uploadLogs(
  local: Logs,
  scoped: readonly ScopedLog[],
  destination: Destination,
): Promise<ArchiveReport> {
  const name = {
    tenantId: checkedName(destination.tenantId, 'tenant'),
    projectId: checkedName(destination.projectId, 'project'),
  }
  const bucket = new Bucket(destination.url, local.env)
  return withDatabase(local.places, async (database) => {
    await bucket.check()
    const seq = await projectIn(database, bucket, name)
    return ProjectWriter.with(database, bucket, seq, local.formats, async (writer) => {
      const uploads = await prepareUploads(writer)
      // An object that arrived after the lease was given up would be missed by the next writer's clearing.
      return upload(writer, uploads, local, scoped).finally(() => uploads.settle())
    })
  }).finally(() => bucket.close())
}

async function projectIn(database: Database, bucket: Bucket, name: ProjectName): Promise<number> {
  const { seq, location } = await database.run(async (db) => {
    await db
      .insertInto('projects')
      .values({ ...name, location: bucket.url, version: 0, isDirty: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return db
      .selectFrom('projects')
      .select(['seq', 'location'])
      .where((where) => where.and(name))
      .executeTakeFirstOrThrow()
  })
  if (location === bucket.url) return seq
  throw new AppError(`That project is kept in ${location}. Upload it there, or name another project.`)
}

/** Finds what the bucket has lost, so that this upload mends all that it can. */
async function prepareUploads(writer: ProjectWriter): Promise<FileUploads> {
  const { bucket, project } = writer
  const { lostKeys, repinnedLogs } = await surveyLogs(bucket, project)
  await writer.dropLostIndex()
  if (repinnedLogs.length > 0) await writer.commit(repinnedLogs)
  return new FileUploads(bucket, logsPrefixOf(project), lostKeys, () => writer.markDirty())
}

async function upload(
  writer: ProjectWriter,
  uploads: FileUploads,
  local: Logs,
  scoped: readonly ScopedLog[],
): Promise<ArchiveReport> {
  const { project } = writer
  const report: ArchiveReport = { logs: 0, changedLogs: 0, addedBytes: 0, failures: [] }
  const idOf = ({ summary: { session } }: ScopedLog): string[] =>
    [session.sessionId, session.parentSessionId ?? session.sessionId].map((id) => catalogIdOf(project, id))
  const ids = scoped.flatMap(idOf)
  const erased = await writer.lease.transaction((trx) => erasedAmong(trx, ids))
  const byKey = new Map<string, Map<string, StoredLog>>()
  const note = (log: StoredLog): unknown =>
    byKey.set(log.key, (byKey.get(log.key) ?? new Map()).set(log.name, log))
  project.logs.forEach(note)
  const changed = new Map<string, StoredLog>()
  let committedBytes = 0

  async function commit(): Promise<void> {
    await uploads.flush()
    await commitLogs(writer, [...changed.values()])
    changed.clear()
    committedBytes = uploads.addedBytes
  }
  const wanted = scoped.filter((log) => !idOf(log).some((id) => erased.has(id)))
  report.forgottenLogs = scoped.length - wanted.length
  for (const family of familiesOf(wanted).values()) {
    const before = family.map(({ summary: { key } }) => [key, new Map(byKey.get(key))] as const)
    const added: StoredLog[] = []
    try {
      for (const log of family) {
        if (project.logs.size + changed.size >= MAX_PROJECT_LOGS && !byKey.has(log.summary.key))
          throw new LogError(
            'write_failed',
            `The project has ${MAX_PROJECT_LOGS} logs, which is the limit. Prune it, or use another.`,
          )
        const stored = await new LogUpload(writer, uploads, local.index, log).run([
          ...(byKey.get(log.summary.key)?.values() ?? []),
        ])
        if (stored) note(stored)
        if (stored) added.push(stored)
      }
    } catch (error) {
      if (!(error instanceof LogError)) throw error
      for (const [key, generations] of before) byKey.set(key, generations)
      report.failures.push({ name: family[0]?.file.name, message: error.message })
      continue
    }
    for (const stored of added) changed.set(stored.name, stored)
    report.logs += family.length
    report.changedLogs += added.length
    if (changed.size >= COMMIT_LOGS || uploads.addedBytes - committedBytes >= COMMIT_BYTES) await commit()
  }
  if (changed.size > 0 || report.failures.length > 0 || !writer.isIndexWhole) await commit()
  if (project.isDirty || uploads.hasMended || report.failures.length > 0) await writer.clear()
  await writer.markClean()
  return { ...report, addedBytes: uploads.addedBytes }
}

function commitLogs(writer: ProjectWriter, changed: readonly StoredLog[]): Promise<void> {
  const { project, index } = writer
  return writer.commit(changed, async (trx) => {
    const ids = new Set(changed.map(({ session }) => session.sessionId))
    const logs = [...project.logs.values()].flatMap((stored) => {
      const summary = ids.has(stored.session.sessionId) && index.summaryOf(stored.name)
      return summary ? { file: fileOf(stored), summary } : []
    })
    const sessions = registrationsOf(logs).map((each) => ({
      ...each,
      sessionId: catalogIdOf(project, each.sessionId),
    }))
    await registerIn(trx, `tenant:${project.tenantId}`, sessions)
    await recordIn(
      trx,
      sessions.map(({ sessionId }) => ({ sessionId, action: 'archived' })),
    )
  })
}

/** Those whose latest erasure has not been lifted. */
async function erasedAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const erased = new Set<string>()
  for (const batch of batchesOf([...new Set(ids)])) {
    for (const { sessionId, action } of await db
      .selectFrom('erasures')
      .selectAll()
      .where('sessionId', 'in', batch)
      .orderBy('seq')
      .execute()) {
      if (action === 'restored') erased.delete(sessionId)
      else erased.add(sessionId)
    }
  }
  return erased
}
