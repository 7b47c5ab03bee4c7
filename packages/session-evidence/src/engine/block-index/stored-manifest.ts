import { crc32 } from 'node:zlib'
import type { LogSummary, Run } from './entry.js'

/** Case folding follows the runtime's Unicode version, so signatures from another one cannot be trusted. */
export const MANIFEST_NAME = `1-unicode-${process.versions.unicode}.manifest`

// A checksum, the length of the summaries, the summaries as JSON, and then each entry's JSON. A command parses
// every summary before it can answer, so they are tuples, and the entries are parsed only when they are asked for.
const HEADER_BYTES = 8
const [WHOLE, TURN_OPEN, NEEDS_VISIT] = [1, 2, 4]

type Tuple = [
  name: string,
  entryLength: number,
  format: string,
  formatVersion: number,
  key: string,
  version: string,
  indexedBytes: number,
  flags: number,
  previews: number,
  firstAt: number,
  lastAt: number,
  session: LogSummary['session'],
  runs: readonly Run[],
  more?: LogSummary['more'],
]

interface Row {
  readonly summary: LogSummary
  /** Where the entry's JSON is in the manifest's bytes. */
  readonly start: number
  readonly end: number
}

export interface EncodedLog {
  readonly name: string
  readonly summary: LogSummary
  readonly entryJson: Buffer
}

/** A manifest as it is in the store. It never changes, so any number of operations can share one. */
export class StoredManifest {
  static readonly EMPTY = new StoredManifest(Buffer.alloc(0), {}, new Map())

  private constructor(
    readonly bytes: Buffer,
    readonly segments: Readonly<Record<string, number>>,
    private readonly rows: ReadonlyMap<string, Row>,
  ) {}

  /** Damaged bytes give an empty manifest. */
  static decode(bytes: Buffer): StoredManifest {
    const isWhole = bytes.length > HEADER_BYTES && bytes.readUInt32LE() === crc32(bytes.subarray(4))
    if (!isWhole) return StoredManifest.EMPTY
    let start = HEADER_BYTES + bytes.readUInt32LE(4)
    const [segments, tuples]: [Record<string, number>, Tuple[]] = JSON.parse(
      bytes.toString('utf8', HEADER_BYTES, start),
    )
    const rows = new Map<string, Row>()
    for (const tuple of tuples) {
      const end = start + tuple[1]
      rows.set(tuple[0], { summary: fromTuple(tuple), start, end })
      start = end
    }
    return new StoredManifest(bytes, segments, rows)
  }

  static encode(segments: Record<string, number>, logs: readonly EncodedLog[]): StoredManifest {
    const tuples = logs.map(({ name, summary, entryJson }) => toTuple(name, entryJson.length, summary))
    const summaries = Buffer.from(JSON.stringify([segments, tuples]))
    const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), summaries, ...logs.map((log) => log.entryJson)])
    bytes.writeUInt32LE(summaries.length, 4)
    bytes.writeUInt32LE(crc32(bytes.subarray(4)))
    const rows = new Map<string, Row>()
    let start = HEADER_BYTES + summaries.length
    for (const { name, summary, entryJson } of logs) {
      const end = start + entryJson.length
      rows.set(name, { summary, start, end })
      start = end
    }
    return new StoredManifest(bytes, segments, rows)
  }

  names(): string[] {
    return [...this.rows.keys()]
  }

  summary(name: string): LogSummary | undefined {
    return this.rows.get(name)?.summary
  }

  entryJson(name: string): Buffer | undefined {
    const row = this.rows.get(name)
    return row && this.bytes.subarray(row.start, row.end)
  }
}

/** The manifest that a process last read or wrote, so that each of its operations need not parse it again. */
export interface ManifestCache {
  latest?: { readonly version: string | undefined; readonly manifest: StoredManifest }
}

function toTuple(name: string, entryLength: number, summary: LogSummary): Tuple {
  const {
    format,
    formatVersion,
    key,
    version,
    indexedBytes,
    previews,
    firstAt = 0,
    lastAt = 0,
    session,
    runs,
    more,
  } = summary
  const flags =
    (summary.isWhole ? WHOLE : 0) |
    (summary.isTurnOpen ? TURN_OPEN : 0) |
    (summary.needsVisit ? NEEDS_VISIT : 0)
  const tuple: Tuple = [
    name,
    entryLength,
    format,
    formatVersion,
    key,
    version,
    indexedBytes,
    flags,
    previews,
    firstAt,
    lastAt,
    session,
    runs,
  ]
  if (more) tuple.push(more)
  return tuple
}

/** By index, since destructuring an array is slow in code that has not been optimised yet. */
function fromTuple(tuple: Tuple): LogSummary {
  return {
    format: tuple[2],
    formatVersion: tuple[3],
    key: tuple[4],
    firstAt: tuple[9] || undefined,
    lastAt: tuple[10] || undefined,
    session: tuple[11],
    version: tuple[5],
    indexedBytes: tuple[6],
    isWhole: (tuple[7] & WHOLE) !== 0,
    isTurnOpen: (tuple[7] & TURN_OPEN) !== 0,
    needsVisit: (tuple[7] & NEEDS_VISIT) !== 0,
    previews: tuple[8],
    runs: tuple[12],
    more: tuple[13],
  }
}
