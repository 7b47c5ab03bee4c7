import { crc32 } from 'node:zlib'
import { type LogEntry, type LogSummary, type Run, summaryOf } from './entry.js'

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
  summary: LogSummary | undefined
  entry: LogEntry | undefined
  /** Where the entry is in the stored bytes. */
  start: number
  end: number
}

/** Which logs an index covers, and the segments that hold their columns. */
export class Manifest {
  /** The number of columns in each. */
  segments: Record<string, number> = {}
  readonly #rows = new Map<string, Row>()

  /** Damaged bytes give an empty manifest. */
  constructor(private bytes: Buffer = Buffer.alloc(0)) {
    if (bytes.length <= HEADER_BYTES || bytes.readUInt32LE() !== crc32(bytes.subarray(4))) return
    let start = HEADER_BYTES + bytes.readUInt32LE(4)
    const [segments, tuples] = JSON.parse(bytes.toString('utf8', HEADER_BYTES, start)) as [
      Manifest['segments'],
      Tuple[],
    ]
    this.segments = segments
    for (const tuple of tuples) {
      this.#rows.set(tuple[0], { summary: fromTuple(tuple), entry: undefined, start, end: start + tuple[1] })
      start += tuple[1]
    }
  }

  get size(): number {
    return this.#rows.size
  }

  names(): string[] {
    return [...this.#rows.keys()]
  }

  summary(name: string): LogSummary | undefined {
    const row = this.#rows.get(name)
    if (row?.entry) row.summary ??= summaryOf(row.entry)
    return row?.summary
  }

  entry(name: string): LogEntry | undefined {
    const row = this.#rows.get(name)
    if (row) row.entry ??= JSON.parse(this.bytes.toString('utf8', row.start, row.end))
    return row?.entry
  }

  /** Also after an entry was changed in place. Says whether there was, or now is, such a log. */
  set(name: string, entry: LogEntry | undefined): boolean {
    return entry
      ? Boolean(this.#rows.set(name, { summary: undefined, entry, start: 0, end: 0 }))
      : this.#rows.delete(name)
  }

  /** It also lets go of the parsed entries, so one that is still in use must be asked for again. */
  encode(): Buffer {
    const entries: Buffer[] = []
    const tuples = [...this.#rows].map(([name, { entry, start, end }]) => {
      const json = entry ? Buffer.from(JSON.stringify(entry)) : this.bytes.subarray(start, end)
      entries.push(json)
      return toTuple(name, json.length, this.summary(name) as LogSummary)
    })
    const summaries = Buffer.from(JSON.stringify([this.segments, tuples]))
    const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), summaries, ...entries])
    bytes.writeUInt32LE(summaries.length, 4)
    bytes.writeUInt32LE(crc32(bytes.subarray(4)))
    this.bytes = bytes
    let start = HEADER_BYTES + summaries.length
    for (const [at, row] of [...this.#rows.values()].entries()) {
      Object.assign(row, { entry: undefined, start, end: start + (entries[at] as Buffer).length })
      start = row.end
    }
    return bytes
  }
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
