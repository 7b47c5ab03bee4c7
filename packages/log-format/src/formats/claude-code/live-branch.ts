import { pathToRoot } from '../../branches.js'
import type { LogRecord, PartSource } from '../../format.js'

function callIdsOf({ parts = [] }: LogRecord, source: PartSource): (string | undefined)[] {
  const ids: (string | undefined)[] = []
  for (const part of parts) if (part.source === source) ids.push(part.callId)
  return ids
}

/** Each of several parallel results hangs on its own call, so the path to the root passes some calls and results by. */
export function liveBranch(records: readonly LogRecord[]): LogRecord[] {
  const hasOwnTalk = records.some(({ isAside, parentId, parts }) => !isAside && parentId && parts?.length)
  const path = pathToRoot(records, ({ isAside, parts = [] }) => parts.length > 0 && !(isAside && hasOwnTalk))
  const answered = new Set<string | undefined>()
  for (const record of path) for (const id of callIdsOf(record, 'tool_result')) answered.add(id)
  let next = 0
  const open = new Set<string | undefined>()
  let lastCaller: string | undefined
  return records.filter((record) => {
    const isOnPath = record === path[next]
    if (isOnPath) next++
    const calls = callIdsOf(record, 'tool_call')
    const results = callIdsOf(record, 'tool_result')
    const isSibling =
      calls.some((id) => !answered.has(id) && !open.has(id)) &&
      lastCaller !== undefined &&
      record.parentId === lastCaller
    if (!isOnPath && !isSibling && !results.some((id) => open.has(id))) return false
    for (const id of calls) if (!answered.has(id)) open.add(id)
    for (const id of results) if (open.delete(id)) answered.add(id)
    if (calls.length > 0) lastCaller = record.id
    return true
  })
}
