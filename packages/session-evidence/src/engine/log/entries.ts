import { type ByteReader, edgesOf, initialState, type LogHead, SPAN_BYTES } from '@verbatim/log-format'
import type { Checkpoint, LogEntry } from '../block-index/entry.js'
import { changeBetween } from '../change.js'

export const START: Checkpoint = { offset: 0, seq: 1, state: JSON.stringify(initialState()) }

/** The entry of a log of which only the head has been read. */
export function emptyEntry({ format, key, session }: LogHead, { stamp }: ByteReader): LogEntry {
  return {
    format: format.name,
    formatVersion: format.version,
    key,
    session: { ...session, title: undefined },
    stamp,
    end: START,
    edges: 0,
    runs: [],
    counted: 0,
    turns: 0,
    cuts: 0,
  }
}

/** Whether an operation with this budget and spill size would index the log better than it is. */
export function isSecondBest(entry: LogEntry, budget: number, spillOver = Infinity): boolean {
  return (entry.retryAt !== undefined && budget >= entry.retryAt) || (entry.largest ?? 0) > spillOver
}

/** An entry holds if the log is unchanged, or is the same file grown. */
export async function holdsFor(entry: LogEntry, reader: ByteReader): Promise<boolean> {
  if (entry.runs.length === 0) return false
  const change = changeBetween(entry.stamp, reader.stamp)
  if (change !== 'grown') return change === 'none'
  // An entry from an earlier version has nothing to check its spills against.
  if (entry.spills && !entry.spilledRecords) return false
  // Before its first turn, a log may not have said all of who it is.
  if (entry.turns === 0 && entry.stamp.size < SPAN_BYTES) return false
  return (
    reader.stamp.identity === entry.stamp.identity &&
    entry.edges === (await edgesOf(reader, entry.end.offset))
  )
}
