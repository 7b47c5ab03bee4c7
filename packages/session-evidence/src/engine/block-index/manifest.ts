import { crc32 } from 'node:zlib'
import type { SessionFacts, Stamp } from '@verbatim/log-format'

/** Consecutive columns of one segment. `seq` is that of the first. */
export type Run = [segment: string, first: number, count: number, seq: number]

/** A line's start, and the fold's state there as JSON: all that it takes to decode from that line on. */
export interface Checkpoint {
  readonly offset: number
  readonly seq: number
  readonly state: string
}

/** A side file, or a large part of a spilled record, indexed slice by slice. */
export interface TextEntry {
  /** Of the side file. Empty while there is none. */
  version: string
  slices: number
  /** Of the slices so far. */
  digest: string
  runs: Run[]
  isWhole?: boolean
}

/** What the index knows of one log: everything up to `end`. */
export interface LogEntry {
  format: string
  formatVersion: number
  key: string
  /** As the head gives it, and then with the folder if only a later record names it. */
  session: SessionFacts & { sessionId: string }
  stamp: Stamp
  end: Checkpoint
  /** A checksum of the first and last 4 KiB before `end`. */
  edges: number
  runs: Run[]
  texts?: Record<string, TextEntry>
  spills?: string[]
  /** The size of the largest record that is not spilled, if it is large. */
  largest?: number
  /** A record was passed over that a call with this budget could read. */
  retryAt?: number
  /** Some block has notes; and some block has to be read by every search. */
  hasNotes?: boolean
  needsVisit?: boolean
  /** These count the records up to line `counted`. `cuts` are parts that the agent cut and kept nowhere. */
  counted: number
  turns: number
  cuts: number
  firstAt?: number
  lastAt?: number
  /** The lines of the first prompt and of the latest title. The index holds none of their text. */
  promptSeq?: number
  titleSeq?: number
}

export interface Manifest {
  /** The number of columns in each. */
  readonly segments: Record<string, number>
  readonly logs: Map<string, LogEntry>
}

/** Case folding follows the runtime's Unicode version, so signatures from another one cannot be trusted. */
export const MANIFEST_NAME = `1-unicode-${process.versions.unicode}.manifest`

export function emptyManifest(): Manifest {
  return { segments: {}, logs: new Map() }
}

export function encodeManifest({ segments, logs }: Manifest): Buffer {
  const bytes = Buffer.from(`    ${JSON.stringify([segments, [...logs]])}`)
  bytes.writeUInt32LE(crc32(bytes.subarray(4)))
  return bytes
}

/** A damaged one is an empty one. */
export function decodeManifest(bytes: Buffer): Manifest {
  if (bytes.length <= 4 || bytes.readUInt32LE() !== crc32(bytes.subarray(4))) return emptyManifest()
  const [segments, logs] = JSON.parse(bytes.toString('utf8', 4)) as [
    Manifest['segments'],
    [string, LogEntry][],
  ]
  return { segments, logs: new Map(logs) }
}

/** What has columns: a log, and each of its texts. */
export function ownersIn(entry: LogEntry): { runs: Run[] }[] {
  return entry.texts ? [entry, ...Object.values(entry.texts)] : [entry]
}

/** The segments and spills that an entry depends on. */
export function blobsOf(entry: LogEntry): string[] {
  return [...ownersIn(entry).flatMap(({ runs }) => runs.map(([segment]) => segment)), ...(entry.spills ?? [])]
}
