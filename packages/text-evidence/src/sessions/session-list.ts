import type { LogEntry, LogSummary } from '@verbatim/session-evidence/engine'
import type { IndexedLogs } from '../indexing/indexed-logs.js'
import { freshen, latestOf, mayBeInPeriod, Queue, type QueuedLog, reporting } from '../indexing/queue.js'
import type { Labels, Problem, ScopedLog } from '../logs/log-set.js'
import { mayBeRunning } from '../logs/open-turns.js'
import { rootsOf } from '../logs/sub-agents.js'
import { type PeriodRequest, periodOf } from '../search/times.js'
import { bestTitled, shownTitle, titleIn } from './titles.js'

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

export interface SessionFilter extends PeriodRequest {
  /** Only sessions with all of these. */
  readonly tags?: readonly string[]
  /** Only sessions whose title holds this, whatever its case. */
  readonly title?: string
  /** Do not mask credentials in titles. */
  readonly reveal?: boolean
}

/**
 * The sessions of some logs, most recently active first, and one past the limit if there are more. A sub-agent
 * counts under the session that started it.
 */
export async function listSessions(
  logs: IndexedLogs,
  scoped: readonly ScopedLog[],
  filter: SessionFilter & { readonly limit: number },
  problems: Problem[],
): Promise<SessionRow[]> {
  const { limit, tags = [], title = '' } = filter
  const { since, until } = periodOf(filter)
  const labels = await labelsOf(logs, tags.length > 0, problems)
  const whole = scoped.filter(({ end, steps }) => end === undefined && steps === undefined)
  const queue = await Queue.of([{ logs, scoped: whole }], problems)

  const rows: SessionRow[] = []
  for (const [sessionId, members] of bySession(queue.logs)) {
    const own = labels?.get(sessionId)
    if (!tags.every((tag) => own?.tags?.includes(tag))) continue
    if (!members.some((log) => mayBeInPeriod(log, since, Infinity))) continue
    // A log that was not indexed may be older than its file, so the list is full only once nothing left can get into it.
    const oneTooMany = rows[limit]
    if (oneTooMany && rankOfRow(oneTooMany) >= latestOf(members[0] as QueuedLog)) break
    const row = await rowOf(sessionId, members, own, filter.reveal, problems)
    if (!row?.title.toLowerCase().includes(title.toLowerCase())) continue
    if (row.updatedAt >= since && (row.startedAt ?? row.updatedAt) <= until)
      rows.splice(rows.findLastIndex((other) => rankOfRow(other) >= rankOfRow(row)) + 1, 0, row)
  }
  return rows.slice(0, limit + 1)
}

/** A session with no turn and no time, such as a file of summaries, has only its file's date. It goes last. */
export function rankOfRow({ turns, startedAt, updatedAt }: SessionRow): number {
  return turns === 0 && startedAt === undefined ? updatedAt - Number.MAX_SAFE_INTEGER : updatedAt
}

/** The sessions can be listed without their labels, unless the list is by tag. */
async function labelsOf(
  { set }: IndexedLogs,
  areNeeded: boolean,
  problems: Problem[],
): Promise<ReadonlyMap<string, Labels> | undefined> {
  try {
    return await set.labels?.()
  } catch (error) {
    if (areNeeded) throw error
    problems.push({
      code: 'no_labels',
      message: 'titles, tags and handoffs, since the catalog cannot be read.',
    })
    return undefined
  }
}

/** The logs keep their order, and so do the sessions. */
function bySession(queue: readonly QueuedLog[]): Map<string, QueuedLog[]> {
  const rootOf = rootsOf(queue.map(({ scoped }) => scoped))
  const sessions = new Map<string, QueuedLog[]>()
  for (const log of queue) {
    const { key, session } = log.scoped.summary
    const id = rootOf(session.sessionId)
    const members = sessions.get(id) ?? []
    // Archived generations of one log count once, by the latest.
    if (!members.some(({ scoped }) => scoped.summary.key === key)) members.push(log)
    sessions.set(id, members)
  }
  return sessions
}

async function rowOf(
  sessionId: string,
  members: readonly QueuedLog[],
  labels: Labels | undefined,
  reveal: boolean | undefined,
  problems: Problem[],
): Promise<SessionRow | undefined> {
  const all: (QueuedLog & { readonly summary: LogSummary })[] = []
  for (const log of members) {
    const summary = log.fresh ?? (await freshen(log, problems))
    if (summary) all.push({ ...log, summary })
  }
  const mains = all.filter(
    ({ summary: { session } }) => session.sessionId === sessionId && session.logId === undefined,
  )
  const own = mains.length > 0 ? mains : all
  // An agent may leave a stub of titles under the session's id in another folder.
  const isDated = ({ summary }: { summary: LogSummary }): boolean => summary.lastAt !== undefined
  const talks = own.some(isDated) ? own.filter(isDated) : own
  const [newest, oldest] = [talks[0], talks.at(-1)]
  if (!newest || !oldest) return undefined
  const { logs } = newest
  const entryOf = ({ scoped }: QueuedLog): LogEntry | undefined => logs.index.logs.entry(scoped.file.name)
  const { file } = (bestTitled(own, entryOf) ?? oldest).scoped
  const named = labels?.title === undefined ? undefined : { text: labels.title }
  const title = named ?? (await reporting(file, problems, () => logs.open(file, titleIn, 'never')))
  return {
    sessionId,
    ...labels,
    agent: newest.summary.format,
    ...shownTitle(title ?? { text: '' }, reveal),
    project: newest.summary.session.cwd,
    startedAt: oldest.summary.firstAt,
    updatedAt: Math.max(...(all.some(isDated) ? all.filter(isDated) : all).map(latestOf)),
    turns: own.reduce((sum, log) => sum + (entryOf(log)?.turns ?? 0), 0),
    isOpen: mayBeRunning(newest.summary, newest.scoped.file),
    subAgents: all.length - own.length,
    forkedFrom: oldest.summary.session.forkedFrom,
    logPath: newest.scoped.file.name,
    archived: newest.scoped.file.isCopy,
  }
}
