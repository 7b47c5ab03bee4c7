// Whether what the index knows of a log still holds, at the start of an operation and at its end.
import { type ByteReader, edgesOf, LogError, type LogHead, SPAN_BYTES } from '@verbatim/log-format'
import { endOf, type LogEntry, type Run } from '../block-index/entry.js'
import { changeBetween } from '../change.js'
import { noteGrowth } from './growth-check.js'
import { blockAt, seqsOf } from './indexed-blocks.js'
import type { OpenLog, OpenLogOptions } from './open-log.js'
import { unlessDamaged } from './recovery.js'

/** A log's entry and the head that it records. Undefined if the log has to be indexed from its start. */
export async function usableEntry(
  name: string,
  reader: ByteReader,
  { index, formats, spillOver }: OpenLogOptions,
): Promise<{ entry: LogEntry; head: LogHead } | undefined> {
  const entry = index.logs.entry(name)
  if (!entry) return undefined
  const format = formats.find((each) => each.name === entry.format && each.version === entry.formatVersion)
  if (!format || isSecondBest(entry, index.budget.limit, spillOver)) return undefined
  if (!(await holdsFor(entry, reader))) return undefined
  return { entry, head: { format, key: entry.key, session: entry.session } }
}

/** Whether an operation with this budget and spill size would index the log better than it is. */
function isSecondBest(entry: LogEntry, budget: number, spillOver = Infinity): boolean {
  return (entry.retryAt !== undefined && budget >= entry.retryAt) || (entry.largest ?? 0) > spillOver
}

/** An entry holds if the log is unchanged, or is the same file grown. */
async function holdsFor(entry: LogEntry, reader: ByteReader): Promise<boolean> {
  if (entry.runs.length === 0) return false
  const change = changeBetween(entry.stamp, reader.stamp)
  if (change !== 'grown') return change === 'none'
  // An entry from an earlier version has nothing to check its spills against.
  if (entry.spills && !entry.spilledRecords) return false
  // Before its first turn, a log may not have said all of who it is.
  if (entry.turns === 0 && entry.stamp.size < SPAN_BYTES) return false
  return reader.stamp.identity === entry.stamp.identity && hasEdgesOf(entry, reader)
}

/** Whether the first and last 4 KiB that an entry covers are the same in this reader. */
export async function hasEdgesOf(entry: LogEntry, reader: ByteReader): Promise<boolean> {
  return entry.edges === (await edgesOf(reader, entry.end.offset))
}

/** Makes the entry of a log that has grown ready to be extended. */
export async function catchUp(log: OpenLog): Promise<void> {
  if (changeBetween(log.entry.stamp, log.reader.stamp) === 'none') return
  await unlessDamaged(log, async () => {
    const { entry } = log
    await reopenLastBlock(log)
    entry.spilledRecords &&= entry.spilledRecords.filter(({ offset }) => offset < entry.end.offset)
    entry.passing = undefined
    entry.stamp = log.reader.stamp
    noteGrowth(entry)
    log.hasGrown = true
    log.hasNewEnd = true
    log.index.set(log.source.name, entry.runs.length > 0 ? entry : undefined)
  })
}

/** Takes a short last block out of the entry. It is indexed again with what follows, so that blocks stay full. */
async function reopenLastBlock({ entry, index }: OpenLog): Promise<void> {
  const run = entry.runs.at(-1) as Run
  const block = await blockAt(index, run.segment, endOf(run) - 1)
  if (!block.isOpen) return
  const seqs = await seqsOf(index, run)
  const columnsBeforeBlock = seqs.indexOf(block.at.seq)
  entry.end = block.at
  if (columnsBeforeBlock > 0) run.columns = columnsBeforeBlock
  else entry.runs.pop()
}

export async function settle(log: OpenLog): Promise<boolean> {
  const { source, reader, index } = log
  const change = changeBetween(reader.stamp, await reader.currentStamp())
  if (change === 'rewritten') {
    index.set(source.name, undefined)
    throw new LogError(
      'log_changed',
      `${source.name} was rewritten, moved or deleted while it was read. Search again.`,
    )
  }
  if (log.hasNewEnd) log.entry.edges = await index.budget.closing(() => edgesOf(reader, log.entry.end.offset))
  return change === 'grown'
}
