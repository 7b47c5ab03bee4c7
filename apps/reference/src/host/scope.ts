import { AppError } from '@verbatim/retention/errors'
import {
  type KeptFile,
  type KeptScope,
  type Logs,
  logSetOf,
  type Machine,
  namedScope,
  scopeAmongKnown,
  sessionScope,
  wholeScope,
} from '@verbatim/retention/machine'
import { createTextEvidence, type LogSet, type TextEvidence } from '@verbatim/text-evidence'
import { withHistory } from '@verbatim/text-evidence/lineage'
import { projectAround } from './project.js'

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

export function evidenceFor(machine: Machine, request: ScopeRequest): TextEvidence<KeptFile> {
  return evidenceOver(
    machine,
    logSetOf(machine, {}, (logs) => resolveScope(logs, request)),
  )
}

export async function resolveScope(logs: Logs, request: ScopeRequest): Promise<KeptScope> {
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
  if (!superseded) return scope
  return { ...scope, logs: [...scope.logs, ...(scope.superseded ?? [])], superseded: undefined }
}

/** The sessions that ran in the project around the current folder, and the history that they point to. */
function projectScope(logs: Logs): Promise<KeptScope> {
  const { index } = logs
  return scopeAmongKnown(logs, async ({ known, problems }) => {
    // A log can start with much that names no folder. Then only indexing it tells which project it is in.
    const unplaced = known.filter(
      ({ file, summary }) => summary.session.cwd === undefined && !index.freshSummaryOf(file),
    )
    for await (const log of index.upToDate(unplaced, problems))
      known[known.findIndex(({ file }) => file === log.file)] = log
    const project = projectAround(process.cwd())
    const own = known.filter(
      ({ summary: { session } }) => session.cwd !== undefined && project.holds(session.cwd),
    )
    return withHistory(index, { name: `the project ${project.root}`, logs: own, problems }, known)
  })
}
