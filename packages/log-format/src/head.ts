import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { LogError } from './errors.js'
import { initialState } from './fold.js'
import type { LogFormat, SessionFacts } from './format.js'
import { linesOf, trimmed } from './framing/lines.js'
import { leadingFields, recordsOf } from './framing/records.js'
import type { JsonObject } from './json.js'
import type { ByteReader } from './source/log-source.js'

export interface LogHead {
  readonly format: LogFormat
  /** Names this log wherever it is moved and however it grows: 64 bits of a SHA-256, in hex. */
  readonly key: string
  /** Where the log declares no id, the one in its file's name stands in. */
  readonly session: SessionFacts & { readonly sessionId: string }
}

/** How much of a log's start is read, in turn. The largest is fixed, so a log's format and key never depend on a budget. */
const HEAD_WINDOWS = [8 * 1024, 64 * 1024, 256 * 1024]
const KEY_CHARS = 1024
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i
/** Kinds of file that are mistaken for logs, by their first bytes in hex. */
const OTHER_FILES = [
  { magic: '28b52ffd', advice: 'It is compressed with zstd. Expand it first.' },
  { magic: '1f8b', advice: 'It is compressed with gzip. Expand it first.' },
  { magic: 'fffe', advice: 'It is saved as UTF-16. Save it as UTF-8.' },
  { magic: 'feff', advice: 'It is saved as UTF-16. Save it as UTF-8.' },
]

/**
 * Finds a log's format and identity from its first records. Undefined for a log with no record yet.
 * @throws {LogError} `not_a_log`
 */
export async function readHead(
  reader: ByteReader,
  formats: readonly LogFormat[],
): Promise<LogHead | undefined> {
  let bytes = Buffer.alloc(0)
  let head: LogHead | undefined
  for (const window of HEAD_WINDOWS) {
    bytes = Buffer.concat([
      bytes,
      await reader.read(bytes.length, Math.min(window, reader.stamp.size) - bytes.length),
    ])
    const isWhole = bytes.length === reader.stamp.size
    const found = identify(
      recordsIn(bytes, formats, !isWhole && window === HEAD_WINDOWS.at(-1)),
      formats,
      reader.name,
    )
    head = found?.head
    if (isWhole || found?.isDeclared) break
  }
  if (head) return head

  const content = trimmed(bytes)
  const isBeingWritten =
    content[0] === 0x7b && !bytes.includes('\n') && recordsIn(bytes, formats, false).next().done
  if (bytes.length === reader.stamp.size && (content.length === 0 || isBeingWritten)) return undefined
  const advice =
    OTHER_FILES.find(({ magic }) => bytes.toString('hex', 0, 4).startsWith(magic))?.advice ??
    `It starts with no record of a known format (${formats.map(({ name }) => name).join(', ')}). Pass a session's .jsonl file.`
  throw new LogError('not_a_log', `${reader.name} is not a session log. ${advice}`)
}

function* recordsIn(
  bytes: Buffer,
  formats: readonly LogFormat[],
  withCutRecord: boolean,
): Generator<JsonObject> {
  for (const line of linesOf(bytes)) {
    const text = line.bytes.toString()
    const cut = withCutRecord && !line.isFinished ? leadingFields(text) : undefined
    yield* cut ? [cut] : recordsOf(text, (value) => formats.some((format) => format.detect(value))).records
  }
}

function identify(
  records: Iterable<JsonObject>,
  formats: readonly LogFormat[],
  name: string,
): { head: LogHead; isDeclared: boolean } | undefined {
  let first: JsonObject | undefined
  let format: LogFormat | undefined
  let declared: SessionFacts | undefined
  for (const record of records) {
    first ??= record
    format ??= formats.find((each) => (record === first || !each.claimsFirstRecord) && each.detect(record))
    const session = format && sessionIn(record, format)
    // Bookkeeping may come first, and name the session but not its folder or sub-agent.
    declared = session?.cwd && declared?.sessionId === session.sessionId ? session : (declared ?? session)
    if (declared?.cwd) break
  }
  if (!format || !first) return undefined
  const stem = basename(name).replace(/\.jsonl(\.\w+)?$/, '')
  const session = { ...declared, sessionId: declared?.sessionId ?? UUID.exec(stem)?.[0] ?? stem }
  // Only the record's own short fields count: they stand whole in a head, and no way of saving changes them.
  // An agent that upgrades a log in place changes its `version`.
  const fields = Object.entries(first).filter(
    ([field, value]) => field !== 'version' && typeof value !== 'object' && String(value).length <= KEY_CHARS,
  )
  const key = createHash('sha256')
    .update(JSON.stringify([fields, session.logId ?? session.sessionId]))
    .digest('hex')
    .slice(0, 16)
  return { head: { format, key, session }, isDeclared: declared !== undefined }
}

function sessionIn(record: JsonObject, format: LogFormat): SessionFacts | undefined {
  try {
    const session = format.decode(record, initialState())?.session
    return session?.sessionId === undefined ? undefined : session
  } catch {
    // The fold reports this record when it comes to it.
    return undefined
  }
}
