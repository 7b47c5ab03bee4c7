import { basename } from 'node:path'
import { sha256 } from '@verbatim/log-format'
import type { SetLogs } from '../indexing/queue.js'
import type { ScopedLog } from '../logs/log-set.js'
import { mainLogIn } from '../logs/sessions.js'
import { listSessions, type SessionRow } from './session-list.js'

export interface SessionLog {
  /** For `turns`. */
  readonly log: string
  readonly sessionId: string
  readonly role: 'main' | 'sub-agent' | 'history'
  readonly name: string
}

export interface SessionDetails extends Omit<SessionRow, 'logPath'> {
  readonly logs: SessionLog[]
}

export function shortLogIdOf({ file }: ScopedLog): string {
  return sha256(Buffer.from(file.name)).toString('hex', 0, 6)
}

/** A session that is in scope only as another's history has no log of its own, and then its first stands in. */
export function mainOrFirstOf(scoped: readonly ScopedLog[]): ScopedLog {
  const first = scoped[0] as ScopedLog
  return (first.end === undefined && mainLogIn(scoped)) || first
}

/** `scoped` are the logs of one session, with its sub-agents and its history. */
export async function detailsOf({ logs, scoped }: SetLogs): Promise<SessionDetails> {
  const main = mainOrFirstOf(scoped)
  const { session, format, firstAt = 0 } = main.summary
  const [row] = await listSessions(logs, scoped, { limit: 1 }, [])
  // Of mere history, the title and the counts could tell what came after it.
  const { sessionId } = session
  const bare = {
    sessionId,
    agent: format,
    title: '',
    updatedAt: firstAt,
    turns: 0,
    isOpen: false,
    subAgents: 0,
  }
  return {
    ...(row ?? bare),
    handedFrom: session.origin?.sessionId,
    logs: scoped.map((log) => sessionLogOf(log, main)),
  }
}

function sessionLogOf(log: ScopedLog, main: ScopedLog): SessionLog {
  const { sessionId, logId, parentSessionId } = log.summary.session
  const isSubAgent = log !== main && parentSessionId !== undefined && log.end === undefined
  const role = isSubAgent ? 'sub-agent' : log === main ? 'main' : 'history'
  const name = logId ?? (isSubAgent ? sessionId : basename(log.file.name))
  return { log: shortLogIdOf(log), sessionId, role, name }
}
