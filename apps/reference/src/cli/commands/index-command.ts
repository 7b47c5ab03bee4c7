import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { AppError } from '../../app-error.js'
import { indexed, queueLogs } from '../../search/freshness.js'
import { counted, sizeText } from '../../search/wording.js'
import { resolveScope, type ScopeRequest } from '../../sessions/scope.js'
import { report, warn } from '../terminal.js'
import { withLogs } from '../with-logs.js'

export interface IndexOptions extends ScopeRequest {
  readonly status?: boolean
  readonly rebuild?: boolean
  readonly json?: boolean
}

export function index(action: 'status' | 'rebuild' | undefined, options: IndexOptions): Promise<number> {
  const isStatus = action === 'status' || options.status
  const isRebuild = action === 'rebuild' || options.rebuild
  if (isStatus && isRebuild) throw new AppError('Ask for the status or for a rebuild, not both.')
  return withLogs(async (context) => {
    const { logs } = context
    const scope = await resolveScope(logs, options)
    const problems = [...scope.problems]
    if (isRebuild) for (const { file } of scope.logs) logs.index.set(file.path, undefined)
    if (!isStatus)
      for (const log of await queueLogs(context, scope.logs, problems)) await indexed(context, log, problems)
    if (isRebuild) {
      // Nothing stays but what the logs that exist need.
      rmSync(logs.places.turnIndex, { recursive: true, force: true })
      await logs.purgeForgotten()
    }
    await logs.index.commit()
    context.clearProgress()

    const folder = logs.places.index
    if (!isStatus && scope.logs.length > 0 && !logs.index.store.isDurable())
      throw new AppError(
        `${folder} cannot be written. Free some space or mend its permissions; searches work meanwhile, but slowly.`,
      )
    const status = {
      logs: scope.logs.length,
      indexedLogs: scope.logs.filter(({ file }) => logs.freshSummaryOf(file)).length,
      logBytes: scope.logs.reduce((sum, { file }) => sum + file.size, 0),
      indexBytes: (existsSync(folder) ? readdirSync(folder) : []).reduce(
        (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
        0,
      ),
      indexFolder: folder,
      unavailable: problems.map(({ message }) => message),
    }
    const summary = `${status.indexedLogs} of ${counted(status.logs, 'log')} (${sizeText(status.logBytes)}) in ${scope.name} indexed. The index of all projects takes ${sizeText(status.indexBytes)} in ${folder}.`
    await report(options.json, status, summary)
    warn(problems, scope.warnings)
    return 0
  })
}
