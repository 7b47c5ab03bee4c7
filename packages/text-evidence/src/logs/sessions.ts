import { basename } from 'node:path'
import { COMPRESSED } from '@verbatim/log-format'
import { EvidenceError } from '@verbatim/session-evidence'
import { Pointers } from './history.js'
import type { ScopedLog } from './log-set.js'

/** The logs of the session with this id or unique prefix, and those of its sub-agents. @throws {EvidenceError} */
export function sessionLogs<Log extends ScopedLog>(known: readonly Log[], prefix: string): Log[] {
  const ids = known.map(({ summary }) => summary.session.sessionId)
  const id = fittingId(ids, prefix)
  const own = known.filter(({ summary }) => summary.session.sessionId === id)
  return withSubAgents(own, known)
}

export function fitsPrefix(id: string, prefix: string): boolean {
  return prefix !== '' && id.toLowerCase().startsWith(prefix.toLowerCase())
}

/** @throws {EvidenceError} `ambiguous_session` or `unknown_session`, unless exactly one id fits. */
export function fittingId(ids: readonly string[], prefix: string): string {
  const fitting = ids.includes(prefix) ? [prefix] : [...new Set(ids.filter((id) => fitsPrefix(id, prefix)))]
  if (fitting.length > 1) {
    const examples = fitting.slice(0, 3).join(', ')
    const message = `"${prefix}" fits ${fitting.length} sessions (${examples}). Give more of the id.`
    throw new EvidenceError('ambiguous_session', message)
  }
  if (fitting[0] !== undefined) return fitting[0]
  throw new EvidenceError('unknown_session', `No session's id starts with "${prefix}". List the sessions.`)
}

export function withSubAgents<Log extends ScopedLog>(own: readonly Log[], known: readonly Log[]): Log[] {
  const found = new Map(own.map((log) => [log.file.name, log]))
  // A loop over a map also visits what is added to it meanwhile.
  for (const { summary } of found.values()) {
    if (summary.session.logId !== undefined) continue
    for (const log of known)
      if (log.summary.session.parentSessionId === summary.session.sessionId && !found.has(log.file.name))
        found.set(log.file.name, log)
  }
  return [...found.values()]
}

/**
 * Of one session's logs, the one in which its own turns go on: not a sub-agent's, and not history that it has left.
 * Undefined if the session has no records yet, or is in scope only as another's history.
 */
export function mainLogIn<Log extends ScopedLog>(scoped: readonly Log[]): Log | undefined {
  const id = scoped[0]?.summary.session.sessionId
  const own = scoped.filter(({ summary, end }) => end === undefined && summary.session.sessionId === id)
  // By its records and not by its file, since a copy's time is that of its archiving.
  const pointers = new Pointers(own)
  const isLeft = new Set(
    own.flatMap((log) => pointers.basesOf(log).filter((base) => !base.summary.session.historyBase)),
  )
  function rank(log: Log): number {
    const { logId, cwd } = log.summary.session
    // A stub of titles that bears the session's id names no folder.
    return (logId ? 4 : 0) + (cwd === undefined ? 2 : 0) + (isLeft.has(log) ? 1 : 0)
  }
  const nameOf = ({ file }: Log): string => basename(file.name, COMPRESSED)
  own.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      // The logs of one session are named by the time that each began.
      nameOf(b).localeCompare(nameOf(a)) ||
      Number(a.file.isCopy ?? 0) - Number(b.file.isCopy ?? 0) ||
      b.file.modifiedAt - a.file.modifiedAt,
  )
  return own[0]
}
