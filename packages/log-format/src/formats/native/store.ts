import type { LogSource } from '../../source/log-source.js'

/**
 * Where one native log is kept. As a `LogSource`, it gives back all that was appended and every side file that was
 * put. Before the first append, `open` gives an empty log or throws `log_not_found`.
 */
export interface NativeLogStore extends LogSource {
  /**
   * Lets in one writer at a time. The lock of a writer that died must lapse, or the log can never be reopened.
   * @throws {LogError} `log_locked`
   */
  lock(): Promise<LockedStore>
}

/** The right to write one log. A method resolves only once what it wrote is durable. */
export interface LockedStore {
  /**
   * Adds bytes at the log's end, which the writer takes to be `offset`. Appends never overlap, and none follows one
   * that failed. @throws {LogError} `log_locked` if another writer has taken the lock or moved the end.
   */
  append(bytes: Buffer, offset: number): Promise<void>
  /** Stores a file under a name that is new. `chunks` may throw. It may be called while an append is under way. */
  putSideFile(name: string, chunks: AsyncIterable<Buffer>): Promise<void>
  /** Keeps a copy of a torn last line, then cuts it off. Leave it out if an append is all or nothing. */
  setAside?(torn: TornLine): Promise<void>
  unlock(): Promise<void>
}

/** The start of a record whose append failed part of the way. */
export interface TornLine {
  /** What the `log_repaired` record will call the copy. */
  readonly name: string
  readonly offset: number
  readonly bytes: Buffer
}
