// What an operation does when the index turns out to be wrong about its log.
import type { Checkpoint } from '../block-index/entry.js'
import { IndexDamaged } from '../block-index/pages.js'
import { emptyEntry } from './entries.js'
import type { OpenLog } from './open-log.js'

/** A block is not what the index noted: the log was edited in the middle, and its entry has been dropped. */
export class StaleIndex extends Error {}

/** Goes on with no index, after the index has dropped this log's entry or cannot be afforded. */
export function startAfresh(log: OpenLog): void {
  log.entry = emptyEntry(log.head, log.reader)
}

/** Forgets all that was indexed of a log, because its bytes at this line have been edited since. */
export function dropEntry(log: OpenLog, { seq, offset }: Pick<Checkpoint, 'seq' | 'offset'>): void {
  log.editedAt = { seq, offset }
  log.index.set(log.source.name, undefined)
  startAfresh(log)
}

export async function recover(log: OpenLog, damage: IndexDamaged): Promise<void> {
  log.hasRecovered = true
  await log.index.recover(damage)
  const entry = log.index.logs.entry(log.source.name)
  if (entry?.stamp.version === log.reader.stamp.version) log.entry = entry
  else startAfresh(log)
}

/** Does work on a log's entry. If the work finds the index damaged, it is given up and the log recovers. */
export async function unlessDamaged(log: OpenLog, work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof IndexDamaged)) throw error
    await recover(log, error)
  }
}
