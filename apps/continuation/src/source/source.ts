import type { LogFormat, LogSource } from '@verbatim/log-format'
import type { LogFile } from '../sessions/discover.js'
import { withHistory } from '../sessions/history.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Logs } from '../sessions/logs.js'
import { mainLogIn, resolveScope, type ScopedLog } from '../sessions/scope.js'

/** A session that another is to go on from. */
export interface SourceSession {
  readonly format: LogFormat
  readonly main: ScopedLog
  /** The history that it only points to, oldest first, and then `main`. */
  readonly chain: readonly ScopedLog[]
  /** All that its refs and searches can lead to. */
  readonly logs: readonly ScopedLog[]
  readonly warnings: readonly string[]
  sourceOf(file: LogFile): LogSource
}

export async function sourceSessionOf(logs: Logs, session: string): Promise<SourceSession> {
  const scope = await resolveScope(logs, { session })
  return sourceSessionIn(logs, scope.logs, mainLogIn(scope.logs, session), scope.warnings)
}

export async function sourceSessionIn(
  logs: IndexedLogs,
  scoped: readonly ScopedLog[],
  main: ScopedLog,
  warnings: readonly string[] = [],
): Promise<SourceSession> {
  const history = await withHistory(
    logs,
    { name: '', logs: [{ ...main, isOrigin: false }], problems: [], warnings },
    scoped,
  )
  return {
    format: logs.formatOf(main.summary) as LogFormat,
    main,
    chain: history.logs.filter((log) => !log.isOrigin).reverse(),
    logs: scoped,
    sourceOf: (file) => logs.sourceOf(file),
    warnings: [...warnings, ...history.problems.map(({ message }) => message)],
  }
}
