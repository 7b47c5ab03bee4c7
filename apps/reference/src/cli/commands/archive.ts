import { resolve } from 'node:path'
import {
  type ArchiveReport,
  archiveLogs,
  Copy,
  dropSuperseded,
  emptiedHomes,
  supersededCopies,
  verifyArchive,
} from '@verbatim/retention/archive'
import { AppError } from '@verbatim/retention/errors'
import { type KeptScope, rememberFoldersOf } from '@verbatim/retention/machine'
import { dropRemembered, readRemembered, withStoreLock } from '@verbatim/retention/store'
import { counted, sizeText } from '@verbatim/text-evidence/display'
import { problemText } from '../../host/advice.js'
import { findPlaces } from '../../host/places.js'
import { resolveScope, type ScopeRequest } from '../../host/scope.js'
import { report, say } from '../terminal.js'
import { type CommandLogs, withLogs } from '../with-logs.js'

interface Options {
  readonly all?: boolean
  readonly verify?: boolean
  readonly dropSuperseded?: boolean
  readonly dropHome?: string
  readonly yes?: boolean
  readonly json?: boolean
  readonly to?: string
  readonly tenant?: string
  readonly project?: string
}

export function archive(session: string | undefined, options: Options): Promise<number> {
  const { all, verify, dropHome, json, to, tenant, project } = options
  if (to === undefined && (tenant || project)) throw new AppError('--tenant and --project go with --to.')
  if ([to, verify, options.dropSuperseded, dropHome].filter((given) => given !== undefined).length > 1)
    throw new AppError('Pass only one of --to, --verify, --drop-superseded and --drop-home.')
  if ((verify || dropHome !== undefined) && session !== undefined)
    throw new AppError('--verify and --drop-home take no session. Leave it out.')
  if (verify) return verifyAll(json)
  if (dropHome !== undefined) return dropFolders(dropHome, json)
  if (all && session !== undefined) throw new AppError('Name a session or pass --all, not both.')
  return withLogs((logs) => archiveScope(logs, { all, session }, options))
}

async function archiveScope(logs: CommandLogs, request: ScopeRequest, options: Options): Promise<number> {
  const { json, to, tenant, project } = options
  const scope = await resolveScope(logs, request)
  const { failures, ...counts } =
    to === undefined ? await archiveLogs(logs, scope.logs) : await upload(logs, scope, to, options)
  logs.clearProgress()
  const mayHaveSuperseded = to === undefined && (counts.changedLogs > 0 || scope.superseded !== undefined)
  const found = mayHaveSuperseded ? supersededCopies(await resolveScope(logs, request)) : []
  const dropped = options.dropSuperseded ? await askAndDrop(logs, request, found, options) : []
  const superseded = found.filter((copy) => !dropped.includes(copy))

  const emptied = request.session === undefined ? emptiedHomes(logs) : []
  const failed = [...scope.problems, ...emptied, ...failures].map(problemText)
  const folder = to ?? logs.places.archive
  const sentences = [
    `${counted(counts.logs, 'log')} of ${scope.name} archived in ${folder}: ${counts.changedLogs} new or changed, ${sizeText(counts.addedBytes)} added.`,
    dropped.length > 0 && `Deleted ${counted(dropped.length, 'superseded log')}.`,
    superseded.length > 0 && supersededText(superseded, request),
  ]
  await report(
    json,
    { type: 'archive', ...counts, folder, failed, superseded, dropped },
    sentences.filter(Boolean).join(' '),
  )
  if (counts.forgottenLogs)
    say(
      `${counted(counts.forgottenLogs, 'log')} left out, as forgotten in that project. To lift that: verbatim forget --undo ID --tenant ${tenant} --project ${project}`,
    )
  for (const message of failed) say(`verbatim: not archived: ${message}`)
  if (failed.length > 0) return 2
  return scope.logs.length > 0 ? 0 : 1
}

async function upload(
  logs: CommandLogs,
  scope: KeptScope,
  url: string,
  { tenant, project }: Options,
): Promise<ArchiveReport> {
  const { uploadLogs } = await import('@verbatim/server/upload')
  const uploaded = await uploadLogs(logs, scope.logs, { url, tenantId: tenant, projectId: project })
  await rememberFoldersOf(logs, scope.logs)
  return uploaded
}

function supersededText(copies: readonly string[], { all, session }: ScopeRequest): string {
  const dropping = ['verbatim archive', all && '--all', session, '--drop-superseded']
    .filter(Boolean)
    .join(' ')
  return `The archive keeps ${counted(copies.length, 'superseded log')}, with text that has since been removed from the original. Only search --superseded looks there. To delete that text: ${dropping}`
}

async function askAndDrop(
  logs: CommandLogs,
  request: ScopeRequest,
  copies: readonly string[],
  { yes }: Options,
): Promise<string[]> {
  if (copies.length === 0) return []
  for (const folder of yes ? [] : copies) {
    const copy = Copy.open(folder)
    say(`superseded: ${folder}${copy ? `, ${sizeText(copy.bytes)} of session ${copy.record.sessionId}` : ''}`)
  }
  const { confirmed } = await import('../confirm.js')
  await confirmed(
    "Delete them? Refs to the text that only they hold, a handoff's too, will stop working.",
    yes,
  )
  return dropSuperseded(logs, () => resolveScope(logs, request), copies)
}

async function dropFolders(home: string, json: boolean | undefined): Promise<number> {
  const places = findPlaces()
  const folders = dropRemembered(places, resolve(home))
  if (folders.length === 0) {
    const remembered = readRemembered(places).folders.join(', ') || 'none'
    throw new AppError(`No remembered folder is in ${resolve(home)}. Those remembered are: ${remembered}.`)
  }
  await report(
    json,
    { type: 'dropped', folders },
    `No longer remembered: ${folders.join(', ')}. What was archived from there stays.`,
  )
  return 0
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
