import { crc32 } from 'node:zlib'
import type { LogRecord, PlacedPart } from '@verbatim/log-format'
import { type Branch, type BranchRecord, isReply, restatesCall } from '../source/branch.js'

/** A text, a call, a result, or a message that is only an image. */
export interface Item {
  /** From `placeOf`. */
  readonly place: string
  readonly source: PlacedPart['source'] | 'image'
  readonly callId: string | undefined
  /** It has only to show a slip, and is taken of every text in the log, so it is a cheap one. */
  readonly digest: string
}

/** What the guard knows of one record. It holds no text, so that a whole log's entries fit in memory. */
export interface LedgerEntry
  extends Pick<LogRecord, 'id' | 'seq' | 'startsTurn' | 'undoesTurns' | 'compaction'> {
  readonly logPath: string
  readonly place: string
  /** Where in the ledger its parent is: -1 for a root, and undefined if the log does not say. */
  readonly parentAt: number | undefined
  /** The model wrote it. */
  readonly isReply: boolean
  /** Empty for bookkeeping, for what the model was not sent, and for a record that is written again. */
  readonly items: readonly Item[]
}

/** Names a record, or one of its parts, among all of a session's logs. */
export function placeOf({ log, record }: BranchRecord, part?: PlacedPart): string {
  return `${log.summary.key}:${record.seq}:${part ? part.part : `record ${record.id}`}`
}

/** Every record of the session's logs in their order, whichever branch it is on. */
export async function readLedger(branch: Branch): Promise<LedgerEntry[]> {
  const ledger: LedgerEntry[] = []
  const seen = new Map<string | undefined, { at: number; parentId: string | undefined }>()
  await branch.visitEveryBranch((entry, at) => {
    const { record, parts, log } = entry
    const { id, parentId, seq, startsTurn, undoesTurns, compaction } = record
    const earlier = seen.get(id)
    const isWrittenAgain = earlier !== undefined && earlier.parentId === parentId
    const isRoot = id !== undefined && parentId === undefined && !compaction
    const isTitle = id === undefined && record.turnId === null && parts[0]?.source === 'derived_summary'
    ledger.push({
      id: isWrittenAgain ? undefined : id,
      seq,
      startsTurn,
      undoesTurns,
      compaction: isWrittenAgain ? undefined : compaction,
      logPath: log.file.name,
      place: placeOf(entry),
      parentAt: isRoot ? -1 : seen.get(parentId)?.at,
      isReply: isReply(record) || record.reasoningChars !== undefined,
      items: isWrittenAgain || isTitle ? [] : itemsOf(record, parts, (part) => placeOf(entry, part)),
    })
    if (id !== undefined && !isWrittenAgain) seen.set(id, { at, parentId })
  })
  // Where no record names a parent, the records are not roots: they are one branch.
  const hasLinks = [...seen.values()].some(({ parentId }) => parentId !== undefined)
  return hasLinks ? ledger : ledger.map((entry) => ({ ...entry, parentAt: undefined }))
}

export function itemsOf(
  { isAside, imageChars }: LogRecord,
  parts: readonly PlacedPart[],
  placeFor: (part?: PlacedPart) => string,
): Item[] {
  if (isAside) return []
  if (parts.length === 0 && imageChars)
    return [{ place: placeFor(), source: 'image', callId: undefined, digest: `${imageChars}` }]
  return parts
    .filter((part, at) => !restatesCall(part, at))
    .map((part) => ({
      place: placeFor(part),
      source: part.source,
      callId: part.callId,
      digest: `${part.text.length} ${crc32(part.text)}`,
    }))
}
