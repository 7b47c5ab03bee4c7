import { AppError, messageOf } from '../../app-error.js'
import { isPostgresUrl } from '../../catalog/backend.js'
import { type Decision, decide, type ErasureRequest } from '../../erasure/decide.js'
import { erase, finishErasures, liftTombstones } from '../../erasure/erase.js'
import { type Receipt, receiptOf } from '../../erasure/receipt.js'
import { listSessions } from '../../search/session-list.js'
import { parseTime } from '../../search/times.js'
import { counted, shortId, sizeText, timeText } from '../../search/wording.js'
import { Logs } from '../../sessions/logs.js'
import { StoreBusy } from '../../sessions/stored-files.js'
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
/** Enough for all that one session can have. */
const LISTED_STORES = 32
const loadStored = () => import('../../tenants/stored-erasure.js')

export function forget(session: string, options: Options & { readonly undo?: boolean }): Promise<number> {
  return withLogs(async (context) => {
    const { tenant: tenantId, project: projectId } = options
    if ((tenantId === undefined) !== (projectId === undefined))
      throw new AppError('Pass --tenant and --project together.')
    const deletesLogs = options.deleteLog ?? false
    if (!options.undo)
      return eraseAsked(context, { kind: 'forget', session, deletesLogs, tenantId, projectId }, options)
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
  const { tenant: tenantId, project: projectId, closed = false, deleteLog: deletesLogs = false } = options
  if (tenantId === undefined && projectId !== undefined) throw new AppError('Pass --tenant with --project.')
  const inactivity = { before: parseTime(options.before, 'before') as number, closedOnly: closed }
  return withLogs((context) =>
    eraseAsked(context, { kind: 'prune', inactivity, deletesLogs, tenantId, projectId }, options),
  )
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

async function eraseAsked(
  context: CommandContext,
  request: ErasureRequest,
  { yes, dryRun = false, json }: Options,
): Promise<number> {
  const { logs, indexer } = context
  const decision = await decide(context, request)
  await indexer.stop()
  context.clearProgress()
  warn(decision.targets.problems)
  const isPostgres = isPostgresUrl(logs.places.catalog)

  let receipt = receiptOf(decision.plan)
  if (receipt.sessions.length > 0 && (dryRun ? !json : !yes)) await describe(context, decision)
  if (receipt.sessions.length > 0 && !dryRun) {
    if (!yes) linesOf(receipt, 'This will erase', isPostgres).forEach(say)
    if (!yes && !request.deletesLogs && receipt.remains.agentLogs.length > 0)
      say("With --delete-log, the agent's logs go too.")
    await confirmed('Erase them? This cannot be undone.', yes)
    receipt = receiptOf(await erase(logs, decision))
  }

  const isEmpty = receipt.sessions.length === 0
  if (json) await writeJson({ type: 'receipt', dryRun, ...receipt })
  else {
    const erasedLines = isEmpty ? [] : linesOf(receipt, dryRun ? 'This would erase' : 'Erased', isPostgres)
    for (const line of [...erasedLines, ...sparedLinesOf(receipt)]) await write(`${inertLine(line)}\n`)
    if (isEmpty && receipt.spared.length === 0)
      say('No session was last active before then. Nothing was erased.')
    else if (isEmpty) say('Nothing was erased.')
  }
  return isEmpty ? 1 : 0
}

/** So that the person knows the sessions by more than their ids. Those erased before are not read again. */
async function describe(context: CommandContext, { request, targets }: Decision): Promise<void> {
  if (request.kind === 'prune') say(`The cutoff is ${timeText(request.inactivity.before)}.`)
  const logs = targets.families.flatMap((family) => family.logs).filter(({ isErased }) => !isErased)
  const scope = { name: '', logs, problems: [], warnings: [] }
  for (const { sessionId, updatedAt, title } of (await listSessions(context, scope, { limit: LISTED - 1 }))
    .rows)
    say(`${shortId(sessionId)}  ${timeText(updatedAt)}  ${title}`)
}

function listed(label: string, items: readonly string[], limit = LISTED): string[] {
  return [
    ...items.slice(0, limit).map((item) => `  ${label} ${item}`),
    ...(items.length > limit ? [`  and ${items.length - limit} more (--json lists them)`] : []),
  ]
}

function sparedLinesOf({ spared }: Receipt): string[] {
  if (spared.length === 0) return []
  return [
    `Spared ${counted(spared.length, 'old session')}. To erase one all the same: verbatim forget SESSION`,
    ...listed(
      'session',
      spared.map(({ sessionId, reason }) => `${sessionId}: ${reason}`),
    ),
  ]
}

function linesOf({ sessions, erased, remains }: Receipt, verb: string, isPostgres: boolean): string[] {
  const left = [
    ...listed("the agent's own log:", remains.agentLogs),
    ...listed('a fork of it, or its parent:', remains.forks),
    ...listed('WARNING: this fork only points to that history, and loses it:', remains.forksLosingHistory),
    ...listed(
      'a session made from it, which holds some of its text, and whose refs into it stop working:',
      remains.handoffs,
    ),
    ...listed(
      "another file of the agent's, which may hold some of its text:",
      remains.agentStores ?? [],
      LISTED_STORES,
    ),
    ...(erased.nativeLogs.length > 0
      ? ["  the pursuit's agenda, with the summaries and wakes that you gave it"]
      : []),
    ...(isPostgres ? ["  deleted rows, until PostgreSQL's vacuum and your backups let go of them"] : []),
    "  the session's id, so that what was erased is not found again (forget --undo lifts that)",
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
    ...listed('the draft of a killed handoff or compaction:', erased.drafts),
    'What remains:',
    ...left,
  ]
}
