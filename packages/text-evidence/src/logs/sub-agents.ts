import type { ScopedLog } from './log-set.js'

const MAX_DEPTH = 16

/** For each session, the one among these that started it, and so on up; but never above `top`. */
export function rootsOf(logs: readonly ScopedLog[], top?: string): (sessionId: string) => string {
  const parents = new Map<string, string | undefined>(top === undefined ? [] : [[top, undefined]])
  for (const { summary } of logs) {
    const { sessionId, logId, parentSessionId } = summary.session
    if (logId === undefined && sessionId !== top) parents.set(sessionId, parentSessionId)
  }
  return (sessionId) => {
    let id = sessionId
    for (let depth = 0; depth < MAX_DEPTH && parents.has(parents.get(id) as string); depth++)
      id = parents.get(id) as string
    return id
  }
}

/** Each session's logs together with its sub-agents', by the id of the session that started them. */
export function familiesOf<Log extends ScopedLog>(logs: readonly Log[]): Map<string, Log[]> {
  const rootOf = rootsOf(logs)
  const families = new Map<string, Log[]>()
  for (const log of logs) {
    const root = rootOf(log.summary.session.sessionId)
    if (!families.get(root)?.push(log)) families.set(root, [log])
  }
  return families
}
