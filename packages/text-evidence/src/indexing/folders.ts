// Which folders a session worked in decides which projects it belongs to. To learn that, a log of another project
// need not be indexed: its raw bytes are searched for the field that names a folder, and only those lines are decoded.
import type { ByteReader, LogFormat } from '@verbatim/log-format'
import { decodedAlone, type LogEntry, noteFolder, type SpareBuffer } from '@verbatim/session-evidence/engine'

const LINE_FEED = 0x0a
/** Of a field's name. Its end is found many times faster than its start, which is a quote. */
const SOUGHT_LETTERS = 2
const LONGEST_VALUE_BYTES = 8 * 1024

/** Adds to an entry the folders that the rest of its log names. `onStep` is told each time that the entry has moved on. */
export async function readFolders(
  entry: LogEntry,
  format: LogFormat,
  { reader, spare }: { readonly reader: ByteReader; readonly spare: SpareBuffer },
  fileSize: number,
  onStep: () => void,
): Promise<void> {
  const finder = new FolderFinder(format)
  let offset = Math.max(entry.end.offset, entry.session.foldersRead?.offset ?? 0)
  for await (const { bytes, offset: start } of spare.linesOf(reader, offset, reader.stamp.size)) {
    // A line that is too long to keep is a result or a picture, and the lines around it name the same folder.
    if (!bytes) continue
    for (const folder of finder.newFoldersIn(bytes)) noteFolder(entry, folder)
    // An unfinished last line is read again once the log has grown.
    offset = start + bytes.lastIndexOf(LINE_FEED) + 1
    entry.session = { ...entry.session, foldersRead: { offset, fileSize: 0 } }
    onStep()
  }
  entry.session = { ...entry.session, foldersRead: { offset, fileSize } }
}

/** Finds the folders in one log's lines. Nearly every line repeats the latest one, and costs only a comparison. */
class FolderFinder {
  readonly #name: Buffer
  readonly #endOfName: Buffer
  readonly #field: RegExp
  /** The JSON spellings of the folders that have been given. */
  readonly #given = new Set<string>()
  /** The field as it last stood, with one of those folders. */
  #latest: Buffer | undefined

  constructor(private readonly format: LogFormat) {
    this.#name = Buffer.from(`"${format.cwdField}"`)
    this.#endOfName = this.#name.subarray(-SOUGHT_LETTERS - 1)
    this.#field = new RegExp(String.raw`^${this.#name}\s*:\s*("(?:[^"\\\n]|\\.){1,4096}")`)
  }

  *newFoldersIn(bytes: Buffer): Generator<string> {
    for (let at = bytes.indexOf(this.#endOfName); at >= 0; at = bytes.indexOf(this.#endOfName, at + 1)) {
      const start = at + this.#endOfName.length - this.#name.length
      if (!standsAt(this.#name, bytes, start) || (this.#latest && standsAt(this.#latest, bytes, start)))
        continue
      const [field, spelling] =
        this.#field.exec(bytes.toString('latin1', start, start + LONGEST_VALUE_BYTES)) ?? []
      if (field === undefined || spelling === undefined) continue
      if (this.#given.has(spelling)) {
        this.#latest = Buffer.from(field, 'latin1')
        continue
      }
      const lineEnd = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length
      const line = bytes.subarray(bytes.lastIndexOf(LINE_FEED, at) + 1, lineEnd)
      for (const folder of foldersOnLine(this.format, line)) {
        this.#given.add(Buffer.from(JSON.stringify(folder)).toString('latin1'))
        yield folder
      }
      at = lineEnd - 1
    }
  }
}

function standsAt(expected: Buffer, bytes: Buffer, start: number): boolean {
  let at = 0
  while (at < expected.length && expected[at] === bytes[start + at]) at++
  return at === expected.length
}

function foldersOnLine(format: LogFormat, bytes: Buffer): string[] {
  return decodedAlone(format, bytes).records.flatMap(({ session }) => session?.cwd ?? [])
}
