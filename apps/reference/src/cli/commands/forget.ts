import {
  type Decision,
  decide,
  type Erasing,
  type ErasureRequest,
  erase,
  finishErasures,
  liftTombstones,
  receiptOf,
  withErasing,
} from '@verbatim/retention/erasure'
import { AppError } from '@verbatim/retention/errors'
import { logSetOf } from '@verbatim/retention/machine'
import { isPostgresUrl } from '@verbatim/retention/registry'
import { StoreBusy } from '@verbatim/retention/store'
import { parseTime } from '@verbatim/text-evidence'
import { inertLine, shortId, timeText } from '@verbatim/text-evidence/display'
import { errorText } from '../../host/advice.js'
import { evidenceOver } from '../../host/scope.js'
import { uploadsOf } from '../../host/uploads.js'
import { confirmed } from '../confirm.js'
import { LISTED, linesOf, sparedLinesOf } from '../receipt-output.js'
import { report, say, warn, write, writeJson } from '../terminal.js'
import { type Showing, withLogs } from '../with-logs.js'

interface Options {
  readonly yes?: boolean
  readonly dryRun?: boolean
  readonly deleteLog?: boolean
  readonly json?: boolean
  readonly tenant?: string
  readonly project?: string
}

export function forget(session: string, options: Options & { readonly undo?: boolean }): Promise<number> {
  return whileErasing(async (logs) => {
    const { tenant: tenantId, project: projectId } = options
    if ((tenantId === undefined) !== (projectId === undefined))
      throw new AppError('Pass --tenant and --project together.')
    const deletesLogs = options.deleteLog ?? false
    if (!options.undo)
      return eraseAsked(logs, { kind: 'forget', session, deletesLogs, tenantId, projectId }, options)
    if (options.dryRun || options.deleteLog)
      throw new AppError('--undo takes neither --dry-run nor --delete-log. Leave them out.')
    const sessions =
      tenantId === undefined || projectId === undefined
        ? await liftTombstones(logs, session)
        : await (await import('@verbatim/server/stored-erasure')).liftStored(
            logs,
            { tenantId, projectId },
            session,
          )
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
  const inactivity = { before: parseTime(options.before, 'before'), closedOnly: closed }
  return whileErasing((logs) =>
    eraseAsked(logs, { kind: 'prune', inactivity, deletesLogs, tenantId, projectId }, options),
  )
}

/** Runs before any command that finds an erasure unfinished. That command goes on whatever happens here. */
export async function finishKilledErasures(): Promise<void> {
  try {
    await whileErasing(finishErasures)
  } catch (error) {
    if (!(error instanceof StoreBusy))
      say(`verbatim: warning: an erasure is not finished: ${errorText(error)}`)
  }
}

function whileErasing<Result>(work: (logs: Erasing & Showing) => Promise<Result>): Promise<Result> {
  return withLogs((logs) => withErasing(logs, uploadsOf(logs), (erasing) => work({ ...logs, ...erasing })))
}

async function eraseAsked(
  logs: Erasing & Showing,
  request: ErasureRequest,
  { yes, dryRun = false, json }: Options,
): Promise<number> {
  const decision = await decide(logs, request)
  await logs.logIndex.stop()
  logs.clearProgress()
  warn(decision.targets.problems)
  const isPostgres = isPostgresUrl(logs.places.catalog)

  let receipt = receiptOf(decision.plan)
  if (receipt.sessions.length > 0 && (dryRun ? !json : !yes)) await describe(logs, decision)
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
async function describe(logs: Erasing & Showing, { request, targets }: Decision): Promise<void> {
  if (request.kind === 'prune') say(`The cutoff is ${timeText(request.inactivity.before)}.`)
  const visible = targets.families.flatMap((family) => family.logs).filter(({ isErased }) => !isErased)
  await logs.index.save()
  const evidence = evidenceOver(
    logs,
    logSetOf(logs, {}, async () => ({ logs: visible, problems: [] })),
  )
  for (const { sessionId, updatedAt, title } of (await evidence.sessions({ limit: LISTED })).sessions)
    say(`${shortId(sessionId)}  ${timeText(updatedAt)}  ${title}`)
}
