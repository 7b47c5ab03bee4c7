import { statSync } from 'node:fs'
import { COMPRESSED, expandingSource, reading } from '@verbatim/log-format'
import type { LogFile, ScopedLog } from '@verbatim/text-evidence'
import type { Logs, Machine } from './machine.js'

/** Whether a log's session was forgotten, or was pruned and has not been resumed since. @throws {LogError} */
export async function isErased({ tombstones }: Machine, { file, summary }: ScopedLog): Promise<boolean> {
  if (tombstones.isForgotten(summary)) return true
  const prunedSizes = tombstones.prunedSizesOf(summary.key)
  if (prunedSizes.length === 0) return false
  const size = statSync(file.name, { throwIfNoEntry: false })?.size
  if (size === undefined || prunedSizes.includes(size)) return true
  if (!file.name.endsWith(COMPRESSED)) return false
  const expandedSize = summary.isWhole
    ? summary.indexedBytes
    : await reading(expandingSource(file.name).open(), async (reader) => reader.stamp.size)
  return prunedSizes.includes(expandedSize)
}

/** Leaves nothing of any erased session in the index. */
export function purgeErased({ index, tombstones }: Logs): Promise<void> {
  return index.purge((summary) => tombstones.coversIndexed(summary))
}

/** Takes a log out of the index, once it has turned out to be an erased session's. */
export async function expel(logs: Logs, { name }: LogFile): Promise<void> {
  const hasText = (logs.index.summaryOf(name)?.indexedBytes ?? 0) > 0
  if (hasText) await purgeErased(logs)
  else logs.index.drop(name)
}
