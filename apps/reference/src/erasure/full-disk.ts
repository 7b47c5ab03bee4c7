import { rmSync } from 'node:fs'
import type { Places } from '../sessions/places.js'

/** The disk or a quota is full, or a file may not grow. SQLite has its own codes for those. */
const NO_ROOM = /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(?:SHMSIZE|WRITE))$/

export function isNoRoom(error: unknown): boolean {
  const { code, cause } = Object(error)
  return NO_ROOM.test(code) || (cause !== undefined && isNoRoom(cause))
}

/** Makes room at no loss, since all of it is rebuilt when it is needed. */
export function dropCaches({ index, turnIndex, compiledCode }: Places): void {
  for (const folder of [index, turnIndex, compiledCode]) rmSync(folder, { recursive: true, force: true })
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
