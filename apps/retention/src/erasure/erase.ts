import { existsSync, readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LogError, lockFolder, native } from '@verbatim/log-format'
import type { ScopedLog } from '@verbatim/text-evidence'
import { fitsPrefix, fittingId } from '@verbatim/text-evidence/lineage'
import { withRegistry } from '../catalog/with-registry.js'
import { AppError, messageOf } from '../errors.js'
import { type StoreLock, withStoreLock } from '../store/stored-files.js'
import { begin, carryOut, saveTombstones } from './carry-out.js'
import { CHANGED, type Decision, decideAgain } from './decide.js'
import type { Erasing } from './erasing.js'
import { idOf } from './inventory.js'
import { type Journal, journalOf, readJournal, sessionIdsOf, withoutFamilies } from './journal.js'
import type { ErasurePlan } from './plan.js'
import { inactiveTargets } from './prune-targets.js'

/**
 * Carries out what a person has agreed to. Time has passed since they were asked, so it is decided again under the lock.
 * @returns What was erased.
 */
export function erase(logs: Erasing, agreed: Decision): Promise<ErasurePlan> {
  const action = agreed.request.kind === 'prune' ? 'pruned' : 'forgotten'
  async function eraseUnder(lock: StoreLock): Promise<ErasurePlan> {
    logs.tombstones.refresh()
    const plan = await decideAgain(logs, agreed)
    if (plan.families.length + plan.uploads.length === 0) return plan
    const unlocks: (() => Promise<void>)[] = []
    try {
      for (const path of plan.families.flatMap(({ nativeLogs }) => nativeLogs))
        unlocks.push(await lockLog(path))
      lock.confirm()
      const journal = journalOf(logs.places, plan, action)
      const file = await begin(logs.places, journal)
      try {
        const done = await carryOut(logs, file, journal)
        // What an earlier try left of these sessions is in its journal only, and the receipt would deny it.
        const erasedIds = new Set(sessionIdsOf(done))
        await finishAll(logs, lock, (earlier) => sessionIdsOf(earlier).some((id) => erasedIds.has(id)))
        return narrowedTo(done, plan)
      } catch (error) {
        throw new AppError(
          `The erasure is not finished: ${messageOf(error)} The next command goes on with it.`,
        )
      }
    } finally {
      for (const unlock of unlocks) await unlock()
    }
  }
  return withStoreLock(logs.places, eraseUnder, { evenIfUnwritable: true })
}

/** Finishes the erasures that were killed. @throws {StoreBusy} if one is still running. */
export function finishErasures(logs: Erasing): Promise<void> {
  return withStoreLock(logs.places, (lock) => finishAll(logs, lock), { waitMs: 0 })
}

/** Lifts the tombstones of a session and its sub-agents. What was erased does not come back. */
export function liftTombstones(logs: Erasing, session: string): Promise<string[]> {
  return withStoreLock(logs.places, async (lock) => {
    await finishAll(logs, lock)
    logs.tombstones.refresh()
    const { all } = logs.tombstones
    const ids = all.map(({ sessionId }) => sessionId)
    if (!ids.some((id) => fitsPrefix(id, session)))
      throw new AppError(`No forgotten session's id starts with "${session}".`, { code: 'not_forgotten' })
    const id = fittingId(ids, session)
    const root = all.find(({ sessionId }) => sessionId === id)?.root
    const lifted = [...new Set(all.filter((each) => each.root === root).map(({ sessionId }) => sessionId))]
    await withRegistry(logs.places, (registry) => registry.noteRestored(lifted))
    saveTombstones(
      logs,
      all.filter(({ sessionId }) => !lifted.includes(sessionId)),
    )
    return lifted
  })
}

async function finishAll(
  logs: Erasing,
  lock: StoreLock,
  isWanted: (journal: Journal) => boolean = () => true,
): Promise<void> {
  const folder = logs.places.erasing
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const file = join(folder, name)
    if (!name.endsWith('.json')) {
      rmSync(file, { recursive: true, force: true })
      continue
    }
    const begun = readJournal(file)
    if (!isWanted(begun)) continue
    const journal = await withoutRevived(logs, begun)
    lock.confirm()
    await carryOut(logs, file, journal)
  }
}

/** Since a prune was killed, its sessions may have been resumed, forked or handed off. Those stay. */
async function withoutRevived(logs: Erasing, journal: Journal): Promise<Journal> {
  if (!journal.inactivity || journal.areFilesGone) return journal
  logs.tombstones.refresh()
  const ids = new Set(journal.families.flatMap(({ sessionIds }) => sessionIds))
  const isInJournal = (log: ScopedLog): boolean => ids.has(idOf(log))
  const { families, inventory, spared = [] } = await inactiveTargets(logs, journal.inactivity, isInJournal)
  const stillGoing = new Set(families.flatMap((family) => family.logs.map(idOf)))
  const staying = new Set([
    ...inventory.known.map(idOf).filter((id) => !stillGoing.has(id)),
    ...spared.map(({ sessionId }) => sessionId),
  ])
  const revived = journal.families.filter(({ sessionIds }) => sessionIds.some((id) => staying.has(id)))
  return withoutFamilies(journal, revived)
}

function narrowedTo(done: Journal, plan: ErasurePlan): ErasurePlan {
  const erased = new Set(done.families)
  const changed = plan.families
    .filter(({ erasure }) => !erased.has(erasure))
    .flatMap(({ erasure }) => erasure.sessionIds.map((sessionId) => ({ sessionId, reason: CHANGED })))
  return {
    ...plan,
    families: plan.families.filter(({ erasure }) => erased.has(erasure)),
    uploads: done.uploads,
    spared: [...changed, ...plan.spared],
  }
}

/** Its writer would go on into a deleted file. */
async function lockLog(path: string): Promise<() => Promise<void>> {
  const folder = dirname(native.sideFolder(path))
  if (!existsSync(folder)) return async () => {}
  return lockFolder(folder).catch((error) => {
    if (!(error instanceof LogError)) throw error
    throw new AppError(`${path} is being written, so nothing was erased. Try again when its step has ended.`)
  })
}
