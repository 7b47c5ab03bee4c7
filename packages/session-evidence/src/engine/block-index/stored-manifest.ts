import { crc32 } from 'node:zlib'
import type { LogSummary } from './entry.js'
import { decodeRow, encodeSummary, type Row, type StoredSummary } from './stored-entry.js'

/** Case folding follows the runtime's Unicode version, so signatures from another one cannot be trusted. */
export const MANIFEST_NAME = `2-unicode-${process.versions.unicode}.manifest`

// A checksum, the length of the summaries, the summaries as JSON, and then each entry's JSON. An entry is parsed only
// when it is asked for.
const HEADER_BYTES = 8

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
    const entriesStart = HEADER_BYTES + bytes.readUInt32LE(4)
    const [segments, summaries]: [Record<string, number>, StoredSummary[]] = JSON.parse(
      bytes.toString('utf8', HEADER_BYTES, entriesStart),
    )
    return new StoredManifest(bytes, segments, rowsOf(summaries, entriesStart))
  }

  static encode(segments: Record<string, number>, logs: readonly EncodedLog[]): StoredManifest {
    const stored = logs.map(({ name, summary, entryJson }) => encodeSummary(name, entryJson.length, summary))
    const summaries = Buffer.from(JSON.stringify([segments, stored]))
    const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), summaries, ...logs.map((log) => log.entryJson)])
    bytes.writeUInt32LE(summaries.length, 4)
    bytes.writeUInt32LE(crc32(bytes.subarray(4)))
    return new StoredManifest(bytes, segments, rowsOf(stored, HEADER_BYTES + summaries.length))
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

function rowsOf(summaries: readonly StoredSummary[], entriesStart: number): Map<string, Row> {
  const rows = new Map<string, Row>()
  let start = entriesStart
  for (const stored of summaries) {
    const row = decodeRow(stored, start)
    rows.set(row.name, row)
    start = row.end
  }
  return rows
}

/** The manifest that a process last read or wrote, so that each of its operations need not parse it again. */
export interface ManifestCache {
  latest?: { readonly version: string | undefined; readonly manifest: StoredManifest }
}
