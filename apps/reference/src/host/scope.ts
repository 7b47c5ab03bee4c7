import { AppError } from '@verbatim/retention/errors'
import {
  type KeptFile,
  type Logs,
  logSetOf,
  type Machine,
  namedScope,
  sessionScope,
  wholeScope,
} from '@verbatim/retention/machine'
import { createTextEvidence, type LogSet, type TextEvidence } from '@verbatim/text-evidence'
import { noteFolders, type ProjectScope, projectScope } from './project-scope.js'

/** Which logs a caller may see. With none of these, the project's. */
export interface ScopeRequest {
  readonly all?: boolean
  /** An id, a unique prefix of one, or a log's path. */
  readonly session?: string
  readonly log?: readonly string[]
  /** Also what logs held before they were rewritten or shortened, as far as the archive has it. */
  readonly superseded?: boolean
}

/** The machine's own user is asking, so no call has a ceiling. */
export function evidenceOver(machine: Machine, logs: LogSet<KeptFile>): TextEvidence<KeptFile> {
  return createTextEvidence({ logs, index: machine.logIndex, maxReadBytes: Infinity })
}

/** `onScope` hears which logs a call came to. */
export function evidenceFor(
  machine: Machine,
  request: ScopeRequest,
  onScope?: (scope: ProjectScope) => void,
): TextEvidence<KeptFile> {
  async function scopeNow(logs: Logs): Promise<ProjectScope> {
    const scope = await resolveScope(logs, request)
    onScope?.(scope)
    return scope
  }
  return evidenceOver(machine, logSetOf(machine, {}, scopeNow))
}

export async function resolveScope(logs: Logs, request: ScopeRequest): Promise<ProjectScope> {
  const { all, session, log, superseded } = request
  if ([all, session !== undefined, log].filter(Boolean).length > 1)
    throw new AppError('Pass only one of --all, --session and --log.')
  if (log && superseded)
    throw new AppError('--log looks only in the files that it names. Use --session with --superseded.')
  if (log) return namedScope(logs, log)
  const scope = await (all
    ? wholeScope(logs)
    : session === undefined
      ? projectScope(logs)
      : sessionScope(logs, session))
  if (all) noteFolders(logs, scope.logs)
  if (!superseded) return scope
  return { ...scope, logs: [...scope.logs, ...(scope.superseded ?? [])], superseded: undefined }
}
