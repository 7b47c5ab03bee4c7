import { type ByteReader, initialState, type LogHead } from '@verbatim/log-format'
import type { Checkpoint, LogEntry } from '../block-index/entry.js'

export const START: Checkpoint = { offset: 0, seq: 1, state: JSON.stringify(initialState()) }

/** The entry of a log of which only the head has been read. */
export function emptyEntry({ format, key, session }: LogHead, { stamp }: ByteReader): LogEntry {
  return {
    format: format.name,
    formatVersion: format.version,
    key,
    session: { ...session, title: undefined, agentTitle: undefined },
    stamp,
    end: START,
    edges: 0,
    runs: [],
    counted: 0,
    turns: 0,
    cuts: 0,
  }
}
