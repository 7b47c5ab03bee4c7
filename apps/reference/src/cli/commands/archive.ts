import { AppError } from '../../app-error.js'
import { archiveLogs, verifyArchive } from '../../archive/archive.js'
import { counted, sizeText } from '../../search/wording.js'
import { findPlaces } from '../../sessions/places.js'
import { resolveScope } from '../../sessions/scope.js'
import { withStoreLock } from '../../sessions/stored-files.js'
import { report, say } from '../terminal.js'
import { withLogs } from '../with-logs.js'

interface Options {
  readonly all?: boolean
  readonly verify?: boolean
  readonly json?: boolean
  readonly to?: string
  readonly tenant?: string
  readonly project?: string
}

export function archive(
  session: string | undefined,
  { all, verify, json, to, tenant, project }: Options,
): Promise<number> {
  if (to === undefined ? tenant || project : verify)
    throw new AppError('--tenant and --project go with --to, and --verify does not.')
  if (verify && session !== undefined)
    throw new AppError('--verify checks the whole archive. Leave the session out.')
  if (verify) return verifyAll(json)
  if (all && session !== undefined) throw new AppError('Name a session or pass --all, not both.')
  return withLogs(async (context) => {
    const scope = await resolveScope(context.logs, { all, session })
    const { failures, ...counts } =
      to === undefined
        ? await archiveLogs(context, scope.logs)
        : await (await import('../../tenants/upload.js')).uploadLogs(context.logs, scope.logs, to, {
            tenantId: tenant,
            projectId: project,
          })
    context.clearProgress()
    const failed = [...scope.problems, ...failures].map(({ message }) => message)
    const folder = to ?? context.logs.places.archive
    await report(
      json,
      { type: 'archive', ...counts, folder, failed },
      `${counted(counts.logs, 'log')} of ${scope.name} archived in ${folder}: ${counts.changedLogs} new or changed, ${sizeText(counts.addedBytes)} added.`,
    )
    if (counts.forgottenLogs)
      say(
        `${counted(counts.forgottenLogs, 'log')} left out, as forgotten in that project. To lift that: verbatim forget --undo ID --tenant ${tenant} --project ${project}`,
      )
    for (const message of failed) say(`verbatim: not archived: ${message}`)
    return failures.length > 0 ? 2 : scope.logs.length > 0 ? 0 : 1
  })
}

async function verifyAll(json: boolean | undefined): Promise<number> {
  const places = findPlaces()
  const { copies, damaged } = await withStoreLock(places, () => verifyArchive(places.archive))
  await report(
    json,
    { type: 'verify', copies, damaged },
    `${counted(copies, 'archived log')} checked, ${counted(damaged.length, 'file')} damaged.`,
  )
  for (const path of damaged)
    say(
      `verbatim: ${path} is not as it was archived. Run archive to copy it again, or if its original is gone, restore it from a backup.`,
    )
  return damaged.length > 0 ? 1 : 0
}
