import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { type JsonObject, openFile } from '@verbatim/log-format'
import type { LogSummary } from '@verbatim/session-evidence/engine'
import { AppError, NotFound } from '../app-error.js'
import { COMPRESSED, type LogFile, logFileOf, type Problem } from './discover.js'
import { Pointers, withHistory } from './history.js'
import type { IndexedLogs } from './indexed-logs.js'
import { type KnownLogs, knownLogs, lastingNameOf, noteUnreadable } from './known-logs.js'
import type { Logs } from './logs.js'
import { projectAround } from './project.js'

/** Which logs a caller may see. With none of these, the project's. */
export interface ScopeRequest {
  readonly all?: boolean
  /** An id, a unique prefix of one, or a log's path. */
  readonly session?: string
  readonly log?: readonly string[]
  readonly agent?: readonly string[]
  /** Also what logs held before they were rewritten or shortened, as far as the archive has it. */
  readonly superseded?: boolean
}

export interface ScopedLog {
  readonly file: LogFile
  /** It says whose log this is. The rest may be behind the file. */
  readonly summary: LogSummary
  /** For history that a fork points to: the byte at which that history ends. */
  readonly end?: number
  /** That history is not the session's own, but what it was handed off or compacted from. */
  readonly isOrigin?: boolean
}

export interface Scope {
  /** For people: "this project (/srv/shop)". */
  readonly name: string
  readonly logs: readonly ScopedLog[]
  readonly problems: readonly Problem[]
  readonly warnings: readonly string[]
  /** Archived copies of what `logs` held before they were rewritten. They are not searched, but old refs lead into them. */
  readonly superseded?: readonly ScopedLog[]
}

export async function resolveScope(logs: Logs, request: ScopeRequest): Promise<Scope> {
  const { all, session, log, agent } = request
  if ([all, session !== undefined, log].filter(Boolean).length > 1)
    throw new AppError('Pass only one of --all, --session and --log.')
  if (log && request.superseded)
    throw new AppError('--log looks only in the files that it names. Use --session with --superseded.')
  checkAgents(logs, agent)
  const scope = log ? await namedLogs(logs, log) : await discovered(logs, request)
  return agent
    ? { ...scope, logs: scope.logs.filter(({ summary }) => agent.includes(summary.format)) }
    : scope
}

export function checkAgents({ formats }: IndexedLogs, agents: readonly string[] = []): void {
  const names = formats.map((format) => format.name)
  const unknown = agents.find((name) => !names.includes(name))
  if (unknown !== undefined)
    throw new AppError(`There is no agent called ${unknown}. Use one of ${names.join(', ')}.`)
}

/** A log that the caller names must be one: anything else is an error, and not a problem to report. */
async function namedLogs(logs: Logs, paths: readonly string[]): Promise<Scope> {
  const found: ScopedLog[] = []
  for (const path of new Set(paths.map((given) => resolve(given)))) {
    const file = await namedFile(path)
    const summary = logs.summaryOf(file) ?? (await logs.identify(file))
    if (summary && (await logs.isErased({ file, summary }))) {
      await logs.expel(file)
      throw logs.tombstones.errorFor(summary.session.sessionId)
    }
    if (summary) found.push({ file, summary })
  }
  return {
    name: paths.length === 1 ? (paths[0] as string) : 'the given logs',
    logs: found,
    problems: [],
    warnings: [],
  }
}

/** @throws {LogError} unless it is a plain file that can be read. */
export async function namedFile(given: string): Promise<LogFile> {
  const path = resolve(given)
  await openFile(path).close()
  return { ...logFileOf(path, statSync(path)), realPath: realpathSync.native(path) }
}

async function discovered(logs: Logs, request: ScopeRequest): Promise<Scope> {
  const found = await knownLogs(logs)
  const scope = await scopeAmong(logs, found, request)
  if (found.superseded.length === 0) return scope
  const byName = new Map(
    scope.logs.flatMap(
      (log) =>
        [
          [log.summary.key, log],
          [lastingNameOf(log), log],
        ] as const,
    ),
  )
  const superseded = found.superseded.flatMap((copy) => {
    const current = byName.get(copy.summary.key) ?? byName.get(lastingNameOf(copy))
    return current ? { ...current, ...copy } : []
  })
  return request.superseded ? { ...scope, logs: [...scope.logs, ...superseded] } : { ...scope, superseded }
}

async function scopeAmong(
  logs: Logs,
  { known, problems }: KnownLogs,
  { all, session }: ScopeRequest,
): Promise<Scope> {
  if (all) return { name: 'all projects', logs: known, problems, warnings: [] }

  if (session === undefined) {
    // A log can start with much that names no folder. Then only indexing it tells which project it is in.
    for (const [at, { file, summary }] of known.entries()) {
      if (summary.session.cwd !== undefined || logs.freshSummaryOf(file)) continue
      const whole = await logs.indexNow(file).catch((error) => noteUnreadable(file, error, problems))
      if (whole) known[at] = { file, summary: whole }
    }
    const project = projectAround(process.cwd())
    const own = known.filter(
      ({ summary }) => summary.session.cwd !== undefined && project.holds(summary.session.cwd),
    )
    return withHistory(
      logs,
      { name: `the project ${project.root}`, logs: own, problems, warnings: [] },
      known,
    )
  }
  const byPath = isLogPath(session) ? (await namedLogs(logs, [session])).logs : undefined
  const own = byPath ? withSubAgents(byPath, known) : sessionLogs(known, session, logs)
  const { sessionId, cwd } = own[0]?.summary.session ?? {}
  const warnings = cwd === undefined || existsSync(cwd) ? [] : [`The session's folder, ${cwd}, is gone.`]
  const origin = own[0]?.summary.session.origin
  if (origin && !known.some(({ summary }) => summary.key === origin.logKey))
    warnings.push(
      `Its source, session ${origin.sessionId}, is gone or forgotten, so its refs into that do not work.`,
    )
  const related = problems.filter(({ path }) => sessionId !== undefined && path.includes(sessionId))
  return withHistory(
    logs,
    { name: `session ${sessionId ?? session}`, logs: own, problems: related, warnings },
    known,
  )
}

export function isLogPath(session: string): boolean {
  return /[\\/]|\.jsonl(\.\w+)?$/.test(session)
}

/** The logs of one session, and those of its sub-agents. */
export function sessionLogs(known: readonly ScopedLog[], prefix: string, logs?: Logs): ScopedLog[] {
  const id = fittingId(
    known.map(({ summary }) => summary.session.sessionId),
    prefix,
    logs,
  )
  return withSubAgents(
    known.filter(({ summary }) => summary.session.sessionId === id),
    known,
  )
}

/** With `logs`, the error tells of an erased session. @throws {AppError} unless exactly one fits. */
export function fittingId(ids: readonly string[], prefix: string, logs?: Logs): string {
  const fits = (id: string): boolean => prefix !== '' && id.toLowerCase().startsWith(prefix.toLowerCase())
  const fitting = ids.includes(prefix) ? [prefix] : [...new Set(ids.filter(fits))]
  if (fitting.length > 1)
    throw new AppError(
      `"${prefix}" fits ${fitting.length} sessions (${fitting.slice(0, 3).join(', ')}). Give more of the id.`,
    )
  if (fitting[0] !== undefined) return fitting[0]
  const erased = logs?.tombstones.all.find(({ sessionId }) => fits(sessionId))
  if (logs && erased) throw logs.tombstones.errorFor(erased.sessionId)
  throw new NotFound(`No session's id starts with "${prefix}". List them with: verbatim sessions --all`)
}

function withSubAgents(own: readonly ScopedLog[], known: readonly ScopedLog[]): ScopedLog[] {
  const found = new Map(own.map((log) => [log.file.path, log]))
  for (const { summary } of found.values()) {
    if (summary.session.logId !== undefined) continue
    for (const log of known)
      if (log.summary.session.parentSessionId === summary.session.sessionId && !found.has(log.file.path))
        found.set(log.file.path, log)
  }
  return [...found.values()]
}

/** The log in which a session's own turns go on: not a sub-agent's, and not history that it has left. */
export function mainLogIn(scoped: readonly ScopedLog[], name: string): ScopedLog {
  const id = scoped[0]?.summary.session.sessionId
  const own = scoped.filter(({ summary, end }) => end === undefined && summary.session.sessionId === id)
  // By its records and not by its file, since a copy's time is that of its archiving.
  const pointers = new Pointers(own)
  const isLeft = new Set(
    own.flatMap((log) => pointers.basesOf(log).filter((base) => !base.summary.session.historyBase)),
  )
  const rank = (log: ScopedLog): number => (log.summary.session.logId ? 2 : 0) + (isLeft.has(log) ? 1 : 0)
  const nameOf = ({ file }: ScopedLog): string => basename(file.path, COMPRESSED)
  const [main] = own.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      // The logs of one session are named by the time that each began.
      nameOf(b).localeCompare(nameOf(a)) ||
      Number(a.file.isCopy ?? 0) - Number(b.file.isCopy ?? 0) ||
      b.file.modifiedAt - a.file.modifiedAt,
  )
  if (main) return main
  throw new AppError(`The session ${name} has no records yet. Wait for its turn to start.`)
}

/** The sessions whose agent started this process or made this request, as far as the agents tell. */
export function callersOf(logs: Logs, meta: JsonObject = {}): string[] {
  return logs.config.formats.flatMap((format) => format.callerOf?.({ env: process.env, meta }) || [])
}

export function isInAgentShell(logs: Logs): boolean {
  return callersOf(logs).length > 0
}
