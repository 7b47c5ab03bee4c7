import { rmSync } from 'node:fs'
import { isNoRoom } from '../errors.js'
import type { Places } from '../store/places.js'

/** Makes room at no loss, since all of it is rebuilt when it is needed. */
export function dropCaches({ index, oldTurnIndex, compiledCode }: Places): void {
  for (const folder of [index, oldTurnIndex, compiledCode]) rmSync(folder, { recursive: true, force: true })
}

/** Does the work, and if the disk is too full for it, drops the caches and does it again. */
export async function withRoom<Result>(
  places: Places,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (!isNoRoom(error)) throw error
    dropCaches(places)
    return work()
  }
}
