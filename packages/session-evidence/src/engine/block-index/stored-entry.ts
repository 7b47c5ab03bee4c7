// Entries and summaries as the manifest's JSON holds them. A command parses every summary before it can answer, so
// lists are stored as tuples, which are short. No tuple leaves this file: each is decoded into named fields.
import type { LogEntry, LogSummary, Run, TextEntry } from './entry.js'

type StoredRun = [segment: string, firstColumn: number, columns: number, seq: number]
type WithStoredRuns<Owner> = Omit<Owner, 'runs'> & { runs: StoredRun[] }
type StoredEntry = Omit<WithStoredRuns<LogEntry>, 'texts'> & {
  texts?: Record<string, WithStoredRuns<TextEntry>>
}

type More = NonNullable<LogSummary['more']>
type StoredMore = Omit<More, 'textRuns' | 'sideFiles'> & {
  textRuns: StoredRun[]
  sideFiles: [name: string, version: string][]
}

export type StoredSummary = [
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
  runs: StoredRun[],
  more?: StoredMore,
]

const WHOLE = 1
const TURN_OPEN = 2
const NEEDS_VISIT = 4

/** One log in a manifest. */
export interface Row {
  readonly name: string
  readonly summary: LogSummary
  /** Where the entry's JSON is in the manifest's bytes. */
  readonly start: number
  readonly end: number
}

export function encodeEntry(entry: LogEntry): Buffer {
  // A first search saves thousands of entries that hold only a log's head, and those need no converting.
  if (entry.runs.length === 0 && !entry.texts) return Buffer.from(JSON.stringify(entry))
  const texts = mapValues(entry.texts, (text) => ({ ...text, runs: text.runs.map(encodeRun) }))
  const stored: StoredEntry = { ...entry, runs: entry.runs.map(encodeRun), texts }
  return Buffer.from(JSON.stringify(stored))
}

export function decodeEntry(json: Buffer): LogEntry {
  const stored: StoredEntry = JSON.parse(String(json))
  const texts = mapValues(stored.texts, (text) => ({ ...text, runs: text.runs.map(decodeRun) }))
  return { ...stored, runs: stored.runs.map(decodeRun), texts }
}

export function encodeSummary(name: string, entryLength: number, summary: LogSummary): StoredSummary {
  const flags =
    (summary.isWhole ? WHOLE : 0) |
    (summary.isTurnOpen ? TURN_OPEN : 0) |
    (summary.needsVisit ? NEEDS_VISIT : 0)
  const stored: StoredSummary = [
    name,
    entryLength,
    summary.format,
    summary.formatVersion,
    summary.key,
    summary.version,
    summary.indexedBytes,
    flags,
    summary.previews,
    summary.firstAt ?? 0,
    summary.lastAt ?? 0,
    summary.session,
    summary.runs.map(encodeRun),
  ]
  if (summary.more) stored.push(encodeMore(summary.more))
  return stored
}

/** The decoders read tuples by index, since destructuring an array is slow in code that has not been optimised yet. */
export function decodeRow(stored: StoredSummary, start: number): Row {
  const flags = stored[7]
  const summary: LogSummary = {
    format: stored[2],
    formatVersion: stored[3],
    key: stored[4],
    firstAt: stored[9] || undefined,
    lastAt: stored[10] || undefined,
    session: stored[11],
    version: stored[5],
    indexedBytes: stored[6],
    isWhole: (flags & WHOLE) !== 0,
    isTurnOpen: (flags & TURN_OPEN) !== 0,
    needsVisit: (flags & NEEDS_VISIT) !== 0,
    previews: stored[8],
    runs: stored[12].map(decodeRun),
    more: stored[13] && decodeMore(stored[13]),
  }
  return { name: stored[0], summary, start, end: start + stored[1] }
}

function encodeRun({ segment, firstColumn, columns, seq }: Run): StoredRun {
  return [segment, firstColumn, columns, seq]
}

function decodeRun(stored: StoredRun): Run {
  return { segment: stored[0], firstColumn: stored[1], columns: stored[2], seq: stored[3] }
}

function encodeMore({ textRuns, sideFolder, sideFiles, spills }: More): StoredMore {
  return {
    textRuns: textRuns.map(encodeRun),
    sideFolder,
    sideFiles: sideFiles.map(({ name, version }) => [name, version]),
    spills,
  }
}

function decodeMore({ textRuns, sideFolder, sideFiles, spills }: StoredMore): More {
  return {
    textRuns: textRuns.map(decodeRun),
    sideFolder,
    sideFiles: sideFiles.map((stored) => ({ name: stored[0], version: stored[1] })),
    spills,
  }
}

function mapValues<From, To>(
  record: Record<string, From> | undefined,
  convert: (value: From) => To,
): Record<string, To> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]))
}
