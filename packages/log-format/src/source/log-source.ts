/** Where a log's bytes come from. */
export interface LogSource {
  /** A path or URL. It names the log in messages and in the index. */
  readonly name: string
  /** Opens the log as it is now. @throws {LogError} `log_not_found` if it is missing. */
  open(signal?: AbortSignal): Promise<ByteReader>
  /** The log's side files, for one operation. `folderOf` is the format's rule for where they are. */
  sideFiles?(folderOf: ((logPath: string, name?: string) => string) | undefined): SideFiles | undefined
}

/** Only the base of a name counts. Both methods give undefined if there is no such file. */
export interface SideFiles {
  /** The log's usual folder of side files, on a local disk. Empty if there is none, and for any other store. */
  readonly folder: string
  open(name: string): Promise<ByteReader | undefined>
  /** What a reader's `stamp.version` would be. Offer it if that is cheaper to learn than opening the file. */
  version?(name: string): string | undefined
}

/** One log, or side file, held open for one operation. */
export interface ByteReader {
  readonly name: string
  /** The file's stamp when it was opened. It never changes. */
  readonly stamp: Stamp
  /**
   * Exactly that range. A reader may put it in `spare`, which is long enough, and give that part of it.
   * @throws {LogError} `log_changed` if it is not there any more.
   */
  read(offset: number, length: number, spare?: Buffer): Promise<Buffer>
  /** The file's stamp now. The engine asks after reading, to learn whether the bytes held still. */
  currentStamp(): Promise<Stamp>
  close(): Promise<void>
}

export interface Stamp {
  readonly size: number
  /** Stays the same while the log is only appended to, and changes when another takes its place: an inode, say. */
  readonly identity: string
  /** Changes whenever any byte does: modification times, say, or an ETag. */
  readonly version: string
}

/** A reader of bytes that are in memory and never change. */
export function bytesReader(name: string, bytes: Buffer, version: string): ByteReader {
  const stamp = { size: bytes.length, identity: version, version }
  return {
    name,
    stamp,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
    currentStamp: async () => stamp,
    close: async () => {},
  }
}
