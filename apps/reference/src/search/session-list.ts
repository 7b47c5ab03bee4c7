import { stripColour } from '@verbatim/matcher'
import { mask } from '@verbatim/matcher/secrets'
import type { LogSummary, OpenLog } from '@verbatim/session-evidence/engine'
import type { Labels } from '../catalog/labels.js'
import { headOf } from '../continuation/tokens.js'
import type { Problem } from '../sessions/discover.js'
import type { Scope } from '../sessions/scope.js'
import { rootsOf } from '../sessions/sub-agents.js'
import {
  indexed,
  mayBeInPeriod,
  type QueuedLog,
  queueLogs,
  reporting,
  type SearchContext,
} from './freshness.js'
import { lineAt } from './read-part.js'
import { checkPeriod } from './times.js'

export interface SessionRow extends Labels {
  readonly sessionId: string
  readonly agent: string
  readonly title: string
  readonly masked?: true
  /** The folder that the session ran in. */
  readonly project?: string
  /** Unix milliseconds. */
  readonly startedAt?: number
  readonly updatedAt: number
  readonly turns: number
  readonly isOpen: boolean
  readonly subAgents: number
  readonly forkedFrom?: string
  readonly logPath: string
  /** The agent's log is gone, and this is the archive's. */
  readonly archived?: true
}

export interface ListRequest {
  readonly limit: number
  readonly since?: number
  readonly until?: number
  readonly reveals?: boolean
  /** Only sessions with all of these. */
  readonly tags?: readonly string[]
  /** Only sessions whose title holds this, whatever its case. */
  readonly title?: string
}

const TITLE_UNITS = 80

/** The sessions in a scope, most recently active first, and one past the limit if there are more.
 * A sub-agent counts under the session that started it. */
export async function listSessions(
  context: SearchContext,
  scope: Scope,
  request: ListRequest,
): Promise<{ rows: SessionRow[]; problems: Problem[] }> {
  const { limit, since = -Infinity, until = Infinity, tags = [] } = request
  checkPeriod(since, until)
  const problems = [...scope.problems]
  const labels = await context.logs.labels?.().catch((error) => {
    if (tags.length > 0) throw error
    problems.push({
      path: '',
      message: 'titles, tags and handoffs, since the catalog cannot be read; `verbatim audit` says why',
    })
    return undefined
  })
  const queue = await queueLogs(
    context,
    scope.logs.filter((log) => log.end === undefined),
    problems,
  )
  const rootOf = rootsOf(queue)
  const sessions = new Map<string, QueuedLog[]>()
  for (const log of queue) {
    const id = rootOf(log.summary.session.sessionId)
    const members = sessions.get(id) ?? []
    // Archived generations of one log count once, by the latest.
    if (!members.some(({ summary }) => summary.key === log.summary.key)) members.push(log)
    if (tags.every((tag) => labels?.get(id)?.tags?.includes(tag))) sessions.set(id, members)
  }

  const rows: SessionRow[] = []
  for (const [sessionId, members] of sessions) {
    const latest = (members[0] as QueuedLog).latest
    if (!members.some((log) => mayBeInPeriod(log, since, Infinity))) continue
    // A log that was not indexed may be older than its file, so the list is full only once nothing left can get into it.
    if (rows.length > limit && (rows[limit] as SessionRow).updatedAt >= latest) break
    const row = await rowOf(
      context,
      sessionId,
      members,
      { ...request, labels: labels?.get(sessionId) },
      problems,
    )
    if (!row?.title.toLowerCase().includes(request.title?.toLowerCase() ?? '')) continue
    if (row.updatedAt >= since && (row.startedAt ?? row.updatedAt) <= until)
      rows.splice(rows.findLastIndex((other) => other.updatedAt >= row.updatedAt) + 1, 0, row)
  }
  return { rows: rows.slice(0, limit + 1), problems }
}

async function rowOf(
  context: SearchContext,
  sessionId: string,
  members: readonly QueuedLog[],
  { reveals, labels }: ListRequest & { readonly labels?: Labels },
  problems: Problem[],
): Promise<SessionRow | undefined> {
  const all: { log: QueuedLog; summary: LogSummary }[] = []
  for (const log of members) {
    const summary = log.fresh ?? (await indexed(context, log, problems))
    if (summary) all.push({ log, summary })
  }
  const mains = all.filter(
    ({ summary: { session } }) => session.sessionId === sessionId && session.logId === undefined,
  )
  const own = mains.length > 0 ? mains : all
  const [newest, oldest] = [own[0], own.at(-1)]
  if (!newest || !oldest) return undefined
  const text =
    labels?.title ??
    (await reporting(oldest.log, problems, () =>
      context.logs.open(oldest.log.file, titleOf, { readsOnly: true }),
    )) ??
    ''
  const { text: title, secrets } = reveals
    ? { text, secrets: [] }
    : mask(text, 0, Math.min(text.length, 4 * TITLE_UNITS))
  return {
    sessionId,
    ...labels,
    agent: newest.summary.format,
    title: headOf(
      stripColour(title.slice(0, 4 * TITLE_UNITS + 1)).replace(/<\/?command-\w+>/g, ' '),
      TITLE_UNITS,
    ),
    masked: secrets.length > 0 || undefined,
    project: newest.summary.session.cwd,
    startedAt: oldest.summary.firstAt,
    updatedAt: Math.max(...all.map(({ log, summary }) => summary.lastAt ?? log.file.modifiedAt)),
    turns: own.reduce((sum, { log }) => sum + context.logs.turnsOf(log.file), 0),
    isOpen: newest.summary.isTurnOpen,
    subAgents: all.length - own.length,
    forkedFrom: oldest.summary.session.forkedFrom,
    logPath: newest.log.file.path,
    archived: newest.log.file.isCopy,
  }
}

/** The name that the session was given, or else its first prompt, or else its first words. */
async function titleOf(log: OpenLog): Promise<string | undefined> {
  const { titleSeq, promptSeq } = log.entry
  const found = await lineAt(log, titleSeq ?? promptSeq ?? 1)
  const named = found?.line.records.findLast((record) => record.session?.title)?.session?.title
  const part = found?.line.parts.find(({ source }) => source !== 'tool_result')
  const large = part && !named ? await found?.largeText(part) : undefined
  return named ?? (await large?.window(0).finally(() => large.reader.close()))?.text ?? part?.text
}
