import { AppError, messageOf } from '../../app-error.js'
import { isPostgresUrl } from '../../catalog/backend.js'
import { erase, finishErasures, liftTombstones } from '../../erasure/erase.js'
import { planErasure, type Receipt } from '../../erasure/plan.js'
import { inactiveTargets, sessionTarget, type Targets } from '../../erasure/targets.js'
import { listSessions } from '../../search/session-list.js'
import { parseTime } from '../../search/times.js'
import { counted, shortId, sizeText, timeText } from '../../search/wording.js'
import { Logs } from '../../sessions/logs.js'
import { StoreBusy } from '../../sessions/stored-files.js'
import type { StoredChoice } from '../../tenants/stored-erasure.js'
import { confirmed } from '../confirm.js'
import { inertLine, report, say, warn, write, writeJson } from '../terminal.js'
import { type CommandContext, withLogs } from '../with-logs.js'

interface Options {
  readonly yes?: boolean
  readonly dryRun?: boolean
  readonly deleteLog?: boolean
  readonly json?: boolean
  readonly tenant?: string
  readonly project?: string
}

const LISTED = 8
const NO_LOCAL_TARGETS: Targets = { families: [], known: [], problems: [] }
const loadStored = () => import('../../tenants/stored-erasure.js')

export function forget(session: string, options: Options & { readonly undo?: boolean }): Promise<number> {
  return withLogs(async (context) => {
    const { tenant: tenantId, project: projectId } = options
    if ((tenantId === undefined) !== (projectId === undefined))
      throw new AppError('Pass --tenant and --project together.')
    if (!options.undo) {
      const targets = tenantId === undefined ? await sessionTarget(context, session) : NO_LOCAL_TARGETS
      return eraseTargets(context, targets, tenantId === undefined ? {} : { session }, 'forgotten', options)
    }
    if (options.dryRun || options.deleteLog)
      throw new AppError('--undo takes neither --dry-run nor --delete-log. Leave them out.')
    const sessions =
      tenantId === undefined || projectId === undefined
        ? await liftTombstones(context.logs, session)
        : await (await loadStored()).liftStored(context.logs, { tenantId, projectId }, session)
    await report(
      options.json,
      { type: 'restored', sessions },
      `${sessions.join(', ')} can be found again, if the agent still has the log.`,
    )
    return 0
  })
}

export function prune(
  options: Options & { readonly before: string; readonly closed?: boolean },
): Promise<number> {
  const { tenant, project, closed = false } = options
  if (tenant === undefined && project !== undefined) throw new AppError('Pass --tenant with --project.')
  const inactive = { before: parseTime(options.before, 'before') as number, closedOnly: closed }
  return withLogs(async (context) => {
    const targets = tenant === undefined ? await inactiveTargets(context, inactive) : NO_LOCAL_TARGETS
    return eraseTargets(context, targets, { inactive }, 'pruned', options)
  })
}

/** Runs before any command that finds an erasure unfinished. That command goes on whatever happens here. */
export async function finishKilledErasures(): Promise<void> {
  try {
    const logs = await Logs.load()
    await logs.use(() => finishErasures(logs))
  } catch (error) {
    if (!(error instanceof StoreBusy))
      say(`verbatim: warning: an erasure is not finished: ${messageOf(error)}`)
  }
}

async function eraseTargets(
  context: CommandContext,
  targets: Targets,
  choice: StoredChoice,
  action: 'forgotten' | 'pruned',
  { yes, dryRun = false, deleteLog = false, json, tenant, project }: Options,
): Promise<number> {
  const { logs, indexer } = context
  // Without a tenant, the uploads of this machine's sessions go with them.
  const logKeys = targets.families.flatMap((family) => family.logs.map(({ summary }) => summary.key))
  const among = tenant === undefined ? { logKeys } : { tenantId: tenant, projectId: project }
  const hasUploads = tenant !== undefined || isPostgresUrl(logs.places.catalog)
  const uploads = hasUploads ? await (await loadStored()).storedTargets(logs, { ...choice, ...among }) : []
  const plan = await planErasure(context, targets, uploads, deleteLog)
  const { receipt } = plan
  await indexer.stop()
  context.clearProgress()
  warn(targets.problems)
  const isEmpty = receipt.sessions.length === 0
  const linesFor = (verb: string): string[] => linesOf(receipt, verb, isPostgresUrl(logs.places.catalog))
  if (dryRun && !json && !isEmpty) await describe(context, targets, choice)
  if (!dryRun && !isEmpty) {
    if (!yes) await describe(context, targets, choice)
    if (!yes) linesFor('This will erase').forEach(say)
    if (!yes && !deleteLog && receipt.remains.agentLogs.length > 0)
      say("With --delete-log, the agent's logs go too.")
    await confirmed('Erase them? This cannot be undone.', yes)
    await erase(logs, plan, action)
  }
  if (json) await writeJson({ type: 'receipt', dryRun, ...receipt })
  else if (isEmpty) say('No session was last active before then. Nothing was erased.')
  else
    await write(
      `${linesFor(dryRun ? 'This would erase' : 'Erased')
        .map(inertLine)
        .join('\n')}\n`,
    )
  return isEmpty ? 1 : 0
}

/** So that the person knows the sessions by more than their ids. */
async function describe(
  context: CommandContext,
  { families }: Targets,
  { inactive }: StoredChoice,
): Promise<void> {
  if (inactive) say(`The cutoff is ${timeText(inactive.before)}.`)
  const scope = { name: '', logs: families.flatMap(({ logs }) => logs), problems: [], warnings: [] }
  for (const { sessionId, updatedAt, title } of (await listSessions(context, scope, { limit: LISTED - 1 }))
    .rows)
    say(`${shortId(sessionId)}  ${timeText(updatedAt)}  ${title}`)
}

function linesOf({ sessions, erased, remains }: Receipt, verb: string, isPostgres: boolean): string[] {
  const listed = (label: string, items: readonly string[]): string[] => [
    ...items.slice(0, LISTED).map((item) => `  ${label} ${item}`),
    ...(items.length > LISTED ? [`  and ${items.length - LISTED} more (--json lists them)`] : []),
  ]
  const left = [
    ...listed("the agent's own log:", remains.agentLogs),
    ...listed('a fork:', remains.forks),
    ...listed('WARNING: this fork only points to that history, and loses it:', remains.forksLosingHistory),
    ...listed('a session made from it, whose refs into it stop working:', remains.handoffs),
    ...(erased.nativeLogs.length > 0
      ? ["  the pursuit's agenda, with the summaries and wakes that you gave it"]
      : []),
    ...(isPostgres ? ["  deleted rows, until PostgreSQL's vacuum and your backups let go of them"] : []),
    "  the session's id, so that it is not found again (forget --undo lifts that)",
  ]
  return [
    `${verb} ${counted(sessions.length, 'session')}:`,
    ...listed('session', sessions),
    `  all catalog rows, and the index of ${counted(erased.indexedLogs, 'log')}`,
    ...(erased.archivedCopies > 0
      ? [`  ${counted(erased.archivedCopies, 'archived log')} (${sizeText(erased.archivedBytes)})`]
      : []),
    ...listed(
      'the uploads in',
      erased.uploads.map(({ tenantId, projectId, bytes }) => `${tenantId}/${projectId} (${sizeText(bytes)})`),
    ),
    ...listed('the side files, and the log', [...erased.nativeLogs, ...erased.agentLogs]),
    'What remains:',
    ...left,
  ]
}
