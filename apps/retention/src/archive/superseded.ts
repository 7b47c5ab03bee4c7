import { rmSync } from 'node:fs'
import type { Context } from '../search/freshness.js'
import { lastingNameOf } from '../sessions/known-logs.js'
import { resolveScope, type ScopeRequest } from '../sessions/scope.js'
import { withStoreLock } from '../sessions/stored-files.js'
import { archiveUnder } from './archive.js'
import { copyAround } from './layout.js'

/** The folders of a scope's superseded copies. */
export async function supersededCopies({ logs }: Context, request: ScopeRequest): Promise<string[]> {
  const { superseded = [] } = await resolveScope(logs, request)
  return superseded.map(({ file }) => copyAround(file.path))
}

/**
 * Deletes those of these copies that are still superseded, and what the index has of them. A copy stays unless its
 * log, as it is now, is safe in the archive.
 * @returns The copies that were deleted.
 */
export function dropSuperseded(
  context: Context,
  request: ScopeRequest,
  agreed: readonly string[],
): Promise<string[]> {
  const { logs } = context
  return withStoreLock(logs.places, async (lock) => {
    const scope = await resolveScope(logs, request)
    const { failures } = await archiveUnder(lock, context, scope.logs)
    const failedPaths = new Set(failures.map(({ path }) => path))
    const unsafe = scope.logs.filter(({ file }) => failedPaths.has(file.path))
    const unsafeNames = new Set(unsafe.flatMap((log) => [log.summary.key, lastingNameOf(log)]))

    const { superseded = [] } = await resolveScope(logs, request)
    const dropped: string[] = []
    for (const log of superseded) {
      const { file, summary } = log
      const isUnsafe = unsafeNames.has(summary.key) || unsafeNames.has(lastingNameOf(log))
      const copy = copyAround(file.path)
      if (!agreed.includes(copy) || isUnsafe) continue
      lock.confirm()
      rmSync(copy, { recursive: true, force: true })
      logs.index.set(file.path, undefined)
      dropped.push(copy)
    }
    await logs.purgeForgotten()
    return dropped
  })
}
