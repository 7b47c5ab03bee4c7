import { existsSync } from 'node:fs'
import type { LogFormat, LogSource } from '@verbatim/log-format'
import { type Logs, mainLogOf, sessionScope } from '@verbatim/retention/machine'
import type { IndexView, LogFile, ScopedLog } from '@verbatim/text-evidence'
import { withHistory } from '@verbatim/text-evidence/lineage'

/** A session that another is to go on from. */
export interface SourceSession {
  readonly format: LogFormat
  /** The log in which the session's own turns go on. */
  readonly main: ScopedLog
  /** The logs whose history `main` only points to, oldest first, and then `main`. */
  readonly chain: readonly ScopedLog[]
  /** Every log that the session's refs and searches can lead to. */
  readonly logs: readonly ScopedLog[]
  readonly warnings: readonly string[]
  /** Reads through it belong to the operation that found the session, and stop if that operation is aborted. */
  sourceOf(file: LogFile): LogSource
}

/** `session` is an id, a unique prefix of one, or a log's path. */
export async function sourceSessionOf(logs: Logs, session: string): Promise<SourceSession> {
  const scope = await sessionScope(logs, session)
  const source = await sourceSessionIn(logs.index, scope.logs, mainLogOf(scope, session))
  const { cwd } = source.main.summary.session
  const ofFolder = cwd === undefined || existsSync(cwd) ? [] : [`The session's folder, ${cwd}, is gone.`]
  return { ...source, warnings: [...ofFolder, ...(scope.warnings ?? []), ...source.warnings] }
}

/** For a caller that has found the session's logs itself, as `TextEvidence.withSession` does. */
export async function sourceSessionIn(
  index: IndexView,
  scoped: readonly ScopedLog[],
  main: ScopedLog,
): Promise<SourceSession> {
  const history = await withHistory(index, { logs: [{ ...main, isOrigin: false }], problems: [] }, scoped)
  return {
    format: index.formatOf(main.summary) as LogFormat,
    main,
    chain: history.logs.filter((log) => !log.isOrigin).reverse(),
    logs: scoped,
    sourceOf: (file) => index.sourceOf(file),
    warnings: history.problems.map(({ message }) => message),
  }
}
