import type { ScopedLog } from '@verbatim/text-evidence'
import type { Registration } from './registry.js'

/** One for each session that these logs are of. */
export function registrationsOf(logs: readonly ScopedLog[]): Registration[] {
  const sessions = new Map<string, Registration>()
  for (const { file, summary } of logs) {
    const { sessionId, logId } = summary.session
    const known = sessions.get(sessionId)
    const updatedAt = summary.lastAt ?? file.modifiedAt
    sessions.set(sessionId, {
      sessionId,
      agent: summary.format,
      startedAt: Math.min(known?.startedAt ?? Infinity, summary.firstAt ?? updatedAt),
      updatedAt: Math.max(known?.updatedAt ?? 0, updatedAt),
      isOpen: known?.isOpen === true || (logId === undefined && summary.isTurnOpen),
    })
  }
  return [...sessions.values()]
}
