import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { openFile } from '@verbatim/log-format'
import { folderLogs, type LogSet, logFileOf, type Problem, type Scope } from '@verbatim/text-evidence'
import {
  fitsPrefix,
  mainLogIn,
  sessionLogs,
  withHistory,
  withSubAgents,
} from '@verbatim/text-evidence/lineage'
import type { KeptFile, KeptLog } from '../copies/kept-file.js'
import { AppError } from '../errors.js'
import { expel, isErased } from './erased.js'
import { identified, type KnownLogs, knownLogs, lastingNameOf } from './known-logs.js'
import { labelsOf } from './labels.js'
import { KEPT_FILES, type Logs, type Machine } from './machine.js'

export type KeptScope = Scope<KeptFile>

/** A scope of the machine's logs as a `LogSet`, with the catalog's titles and tags. */
export function logSetOf(
  machine: Machine,
  names: Pick<LogSet, 'name' | 'id'>,
  scopeNow: (logs: Logs) => Promise<KeptScope>,
): LogSet<KeptFile> {
  return {
    ...names,
    ...KEPT_FILES,
    list: (index) => scopeNow({ ...machine, index }),
    labels: () => labelsOf(machine),
  }
}

/** The scope that `pick` makes of all the known logs, with the superseded copies of the logs in it. */
export async function scopeAmongKnown(
  logs: Logs,
  pick: (found: KnownLogs) => KeptScope | Promise<KeptScope>,
): Promise<KeptScope> {
  const found = await knownLogs(logs)
  const scope = await pick(found)
  if (found.superseded.length === 0) return scope
  const byName = new Map<string, KeptLog>()
  for (const log of scope.logs) byName.set(log.summary.key, log).set(lastingNameOf(log), log)
  const superseded = found.superseded.flatMap((copy) => {
    const current = byName.get(copy.summary.key) ?? byName.get(lastingNameOf(copy))
    return current ? { ...current, ...copy } : []
  })
  return { ...scope, superseded }
}

export function wholeScope(logs: Logs): Promise<KeptScope> {
  return scopeAmongKnown(logs, ({ known, problems }) => ({ name: 'all projects', logs: known, problems }))
}

/** One session, with its sub-agents and its history. `session` is an id, a unique prefix of one, or a log's path. */
export function sessionScope(logs: Logs, session: string): Promise<KeptScope> {
  return scopeAmongKnown(logs, async ({ known, problems }) => {
    const own = isLogPath(session)
      ? await logsAtPath(logs, known, session, problems)
      : logsOfSession(logs, known, session)
    const { sessionId, origin } = own[0]?.summary.session ?? {}
    const warnings: string[] = []
    if (origin && !known.some(({ summary }) => summary.key === origin.logKey))
      warnings.push(
        `Its source, session ${origin.sessionId}, is gone or forgotten, so its refs into that do not work.`,
      )
    const related = problems.filter(({ name }) => sessionId !== undefined && name?.includes(sessionId))
    const scope = { name: `session ${sessionId ?? session}`, logs: own, problems: related, warnings }
    return withHistory(logs.index, scope, known)
  })
}

/** A log and its sub-agents'. If the log is outside the homes, those may be too, in a folder of its name. */
async function logsAtPath(
  logs: Logs,
  known: readonly KeptLog[],
  path: string,
  problems: Problem[],
): Promise<KeptLog[]> {
  const named = (await namedScope(logs, [path])).logs
  const folder = resolve(path).replace(/\.jsonl(\.\w+)?$/, '')
  const isKnown = known.some(({ file }) => file.name === resolve(path))
  if (isKnown || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return withSubAgents(named, known)
  const listing = await folderLogs(folder, { formats: logs.formats }).list()
  problems.push(...(listing.problems ?? []))
  const beside = await identified(logs, listing.files, { erased: [], problems })
  return withSubAgents(named, [...beside, ...known])
}

/** Of a session's scope, the log in which its own turns go on. `session` is how the caller named it. */
export function mainLogOf({ logs }: KeptScope, session: string): KeptLog {
  const main = mainLogIn(logs)
  if (main) return main
  throw new AppError(`The session ${session} has no records yet. Wait for its turn to start.`)
}

/** A log that the caller names must be one: anything else is an error, and not a problem to report. */
export async function namedScope(logs: Logs, paths: readonly string[]): Promise<KeptScope> {
  logs.tombstones.refresh()
  const found: KeptLog[] = []
  for (const path of new Set(paths.map((given) => resolve(given)))) {
    const file = await namedFile(path)
    const summary = await logs.index.identify(file)
    if (summary && (await isErased(logs, { file, summary }))) {
      await expel(logs, file)
      throw logs.tombstones.errorFor(summary.session.sessionId)
    }
    if (summary) found.push({ file, summary })
  }
  return { name: paths.length === 1 ? paths[0] : 'the given logs', logs: found, problems: [] }
}

/** @throws {LogError} unless it is a plain file that can be read. */
export async function namedFile(given: string): Promise<KeptFile> {
  const path = resolve(given)
  await openFile(path).close()
  return { ...logFileOf(path, statSync(path)), realPath: realpathSync.native(path) }
}

export function isLogPath(session: string): boolean {
  return /[\\/]|\.jsonl(\.\w+)?$/.test(session)
}

/** If only an erased session fits the prefix, the error says that it was erased. */
function logsOfSession({ tombstones }: Machine, known: readonly KeptLog[], prefix: string): KeptLog[] {
  const erased = tombstones.all.find(({ sessionId }) => fitsPrefix(sessionId, prefix))
  if (erased && !known.some(({ summary }) => fitsPrefix(summary.session.sessionId, prefix)))
    throw tombstones.errorFor(erased.sessionId)
  return sessionLogs(known, prefix)
}
