import { rmSync } from 'node:fs'
import { copyAround } from '../copies/layout.js'
import { purgeErased } from '../machine/erased.js'
import { lastingNameOf } from '../machine/known-logs.js'
import type { Logs } from '../machine/machine.js'
import type { KeptScope } from '../machine/scopes.js'
import { withStoreLock } from '../store/stored-files.js'
import { archiveUnder } from './archive.js'

/** The folders of a scope's superseded copies. */
export function supersededCopies({ superseded = [] }: KeptScope): string[] {
  return superseded.map(({ file }) => copyAround(file.name))
}

/**
 * Deletes those of these copies that are still superseded, and what the index has of them. A copy stays unless its
 * log, as it is now, is safe in the archive.
 * @returns The copies that were deleted.
 */
export function dropSuperseded(
  logs: Logs,
  scopeNow: () => Promise<KeptScope>,
  agreed: readonly string[],
): Promise<string[]> {
  return withStoreLock(logs.places, async (lock) => {
    const scope = await scopeNow()
    const { failures } = await archiveUnder(lock, logs, scope.logs)
    const failedPaths = new Set(failures.map(({ name }) => name))
    const unsafe = scope.logs.filter(({ file }) => failedPaths.has(file.name))
    const unsafeNames = new Set(unsafe.flatMap((log) => [log.summary.key, lastingNameOf(log)]))

    const { superseded = [] } = await scopeNow()
    const dropped: string[] = []
    for (const log of superseded) {
      const { file, summary } = log
      const isUnsafe = unsafeNames.has(summary.key) || unsafeNames.has(lastingNameOf(log))
      const copy = copyAround(file.name)
      if (!agreed.includes(copy) || isUnsafe) continue
      lock.confirm()
      rmSync(copy, { recursive: true, force: true })
      logs.index.drop(file.name)
      dropped.push(copy)
    }
    await purgeErased(logs)
    return dropped
  })
}
