import type { LogRecord } from './format.js'

/**
 * The path from a leaf to the root, in the log's order. A record that is written twice counts once, and one whose
 * parent is lost goes on from the record before it, passing over asides. A log with no links is one branch.
 */
export function pathToRoot(
  records: readonly LogRecord[],
  isLeaf: (record: LogRecord) => boolean,
): LogRecord[] {
  if (!records.some((record) => record.parentId !== undefined)) return [...records]
  const places = new Map<string, number>()
  const linked: LogRecord[] = []
  const parents: (number | undefined)[] = []
  const predecessors: number[] = []
  let lastSent: number | undefined
  for (const record of records) {
    const { id, parentId } = record
    const earlier = linked[places.get(id as string) ?? -1]
    if (id === undefined || (earlier && earlier.parentId === parentId)) continue
    // An id that is used again, under another parent, names the later record from then on.
    parents.push(places.get(parentId as string))
    predecessors.push(lastSent ?? linked.length - 1)
    if (!record.isAside || record.compaction) lastSent = linked.length
    places.set(id, linked.push(record) - 1)
  }
  const isOnPath = new Uint8Array(linked.length)
  for (let at = linked.findLastIndex(isLeaf); at >= 0 && !isOnPath[at];) {
    isOnPath[at] = 1
    const { parentId, compaction } = linked[at] as LogRecord
    if (parentId === undefined && !compaction) break
    // A parent may be written after its child, but what a compaction follows cannot be.
    const laterParent = compaction ? undefined : places.get(parentId as string)
    at = parents[at] ?? laterParent ?? (predecessors[at] as number)
  }
  return linked.filter((_, at) => isOnPath[at])
}
