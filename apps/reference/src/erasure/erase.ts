import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { lockFolder, native, sha256, syncFolder } from '@verbatim/log-format'
import { AppError, messageOf } from '../app-error.js'
import { draftFolderOf } from '../archive/archive.js'
import { withRegistry } from '../catalog/with-registry.js'
import type { Logs } from '../sessions/logs.js'
import { fittingId } from '../sessions/scope.js'
import { withStoreLock, writeStored } from '../sessions/stored-files.js'
import type { StoredTarget } from '../tenants/stored-erasure.js'
import { archivedCopiesOf, type ErasurePlan } from './plan.js'
import type { Tombstone, TombstoneFile } from './tombstones.js'

/** An erasure that has begun. Each step can be done twice, so whoever finds this does them all. */
interface Journal {
  readonly version: 1
  readonly action: 'forgotten' | 'pruned'
  readonly at: number
  readonly sessionIds: readonly string[]
  readonly tombstones: readonly Tombstone[]
  readonly paths: readonly string[]
  readonly uploads: readonly StoredTarget[]
  /** A hash of the URL of the catalog, if it is not the local one. */
  readonly catalog?: string
}

const GONE = { recursive: true, force: true }

export function erase(logs: Logs, plan: ErasurePlan, action: Journal['action']): Promise<void> {
  const { places } = logs
  return withStoreLock(places, async () => {
    const unlocks: (() => Promise<void>)[] = []
    try {
      for (const path of plan.receipt.erased.nativeLogs) unlocks.push(await lockLog(path))
      const { sessionIds, tombstones, paths } = plan
      const journal: Journal = {
        version: 1,
        action,
        at: Date.now(),
        sessionIds,
        tombstones,
        paths,
        uploads: plan.receipt.erased.uploads,
        catalog: markOf(logs),
      }
      const file = join(places.erasing, `${randomUUID()}.json`)
      writeStored(file, journal)
      await syncFolder(places.erasing)
      await carryOut(logs, file).catch((error) => {
        throw new AppError(
          `The erasure is not finished: ${messageOf(error)} The next command goes on with it.`,
        )
      })
    } finally {
      for (const unlock of unlocks) await unlock()
    }
  })
}

/** Finishes the erasures that were killed. @throws {StoreBusy} if one is still running. */
export function finishErasures(logs: Logs): Promise<void> {
  return withStoreLock(logs.places, () => finishAll(logs), 0)
}

/** Lifts the tombstones of a session and its sub-agents. What was erased does not come back. */
export function liftTombstones(logs: Logs, session: string): Promise<string[]> {
  return withStoreLock(logs.places, async () => {
    await finishAll(logs)
    logs.tombstones.refresh()
    const { all } = logs.tombstones
    const id = all.some(([each]) => each.toLowerCase().startsWith(session.toLowerCase()))
      ? fittingId(
          all.map(([each]) => each),
          session,
        )
      : undefined
    const root = all.find(([each]) => each === id)?.[1]
    if (root === undefined)
      throw new AppError(`No forgotten session's id starts with "${session}". List them with: verbatim audit`)
    const lifted = [...new Set(all.filter((tombstone) => tombstone[1] === root).map(([each]) => each))]
    await withRegistry(logs.places, (registry) => registry.noteRestored(lifted))
    save(
      logs,
      all.filter(([each]) => !lifted.includes(each)),
    )
    return lifted
  })
}

async function finishAll(logs: Logs): Promise<void> {
  const folder = logs.places.erasing
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (name.endsWith('.json')) await carryOut(logs, join(folder, name))
    else rmSync(join(folder, name), GONE)
  }
}

async function carryOut(logs: Logs, file: string): Promise<void> {
  const { places, tombstones: stored } = logs
  const journal: Journal = JSON.parse(readFileSync(file, 'utf8'))
  const { version, action, at, tombstones, paths, uploads, catalog } = journal
  if (version !== 1) throw new AppError(`${file} was written by a later Verbatim. Upgrade to finish it.`)
  stored.refresh()
  const unique = new Map(
    [...stored.all, ...tombstones].map((tombstone) => [JSON.stringify(tombstone), tombstone]),
  )
  save(logs, [...unique.values()])

  const copies = archivedCopiesOf(places.archive, tombstones)
  for (const path of [...paths, ...copies, draftFolderOf(places.archive), places.turnIndex])
    rmSync(path, GONE)
  // Those are gone for good, and a file that is made at one of their paths later is another's.
  writeStored(file, { ...journal, paths: [] })
  await logs.purgeForgotten()
  if (!logs.index.store.isDurable()) rmSync(places.index, GONE)

  if (catalog !== markOf(logs))
    throw new AppError('It began with another catalog. Set VERBATIM_CATALOG as it was then.')
  await withRegistry(places, (registry) => registry.erase(journal.sessionIds, action, at))
  if (uploads.length > 0)
    await (await import('../tenants/stored-erasure.js')).eraseStored(logs, uploads, action, at)
  rmSync(file)
}

function save({ tombstones }: Logs, sessions: readonly Tombstone[]): void {
  writeStored(tombstones.path, { version: 1, sessions } satisfies TombstoneFile)
  tombstones.refresh()
}

function markOf({ places }: Logs): string | undefined {
  return process.env.VERBATIM_CATALOG ? sha256(Buffer.from(places.catalog)).toString('hex', 0, 4) : undefined
}

/** Its writer would go on into a deleted file. */
async function lockLog(path: string): Promise<() => Promise<void>> {
  const folder = dirname(native.sideFolder(path))
  if (!existsSync(folder)) return async () => {}
  return lockFolder(folder).catch(() => {
    throw new AppError(`${path} is being written, so nothing was erased. Try again when its step has ended.`)
  })
}
