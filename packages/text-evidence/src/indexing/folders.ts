// Which folders a session worked in decides which projects it belongs to. To learn that, a log of another project
// need not be indexed: its raw bytes are searched for the field that names a folder, and only those lines are decoded.
import {
  type ByteReader,
  decodeLine,
  initialState,
  type LogFormat,
  linesOf,
  SPAN_BYTES,
  SpanReader,
} from '@verbatim/log-format'
import { type LogEntry, noteFolder } from '@verbatim/session-evidence/engine'

const READ_BYTES = 16 * SPAN_BYTES
const LINE_FEED = 0x0a

/** Adds to an entry the folders that the rest of its log names. `onStep` is told each time that the entry has moved on. */
export async function readFolders(
  entry: LogEntry,
  format: LogFormat,
  reader: ByteReader,
  fileSize: number,
  onStep: () => void,
): Promise<void> {
  const field = new RegExp(`"${format.cwdField}"\\s*:\\s*("(?:[^"\\\\\\n]|\\\\.){1,4096}")`, 'g')
  /** The JSON spellings of the folders that are noted. */
  const noted = new Set<string>()
  let offset = Math.max(entry.end.offset, entry.session.foldersRead?.offset ?? 0)
  const spans = new SpanReader(reader, Math.min(offset, reader.stamp.size), undefined, READ_BYTES)
  for (let span = await spans.next(); span; span = await spans.next()) {
    // A line that is too long to keep is a result or a picture, and the lines around it name the same folder.
    const { bytes = Buffer.alloc(0) } = span
    const raw = bytes.toString('latin1')
    field.lastIndex = 0
    for (let found = field.exec(raw); found; found = field.exec(raw)) {
      const spelling = found[1] as string
      if (noted.has(spelling)) continue
      const end = raw.indexOf('\n', found.index) + 1 || raw.length
      const folders = foldersOnLine(format, bytes.subarray(raw.lastIndexOf('\n', found.index) + 1, end))
      for (const folder of folders) {
        noteFolder(entry, folder)
        noted.add(Buffer.from(JSON.stringify(folder)).toString('latin1'))
      }
      field.lastIndex = end
    }
    // An unfinished last line is read again once the log has grown.
    offset = span.offset + (span.bytes ? bytes.lastIndexOf(LINE_FEED) + 1 : span.length)
    entry.session = { ...entry.session, foldersRead: { offset, fileSize: 0 } }
    onStep()
  }
  entry.session = { ...entry.session, foldersRead: { offset, fileSize } }
}

function foldersOnLine(format: LogFormat, bytes: Buffer): string[] {
  const lines = linesOf(bytes).map((line) => decodeLine(format, line, initialState()))
  return lines.flatMap(({ records }) => records.flatMap(({ session }) => session?.cwd ?? []))
}
