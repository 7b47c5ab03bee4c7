import type { LogSource } from '../source/log-source.js'

/**
 * How the kit sets up and changes logs in a host's store. Leave out a change that cannot happen in that store, and
 * its checks are left out. `Log` is whatever the changes need to find the log again.
 */
export interface SourceFixture<Log extends { readonly source: LogSource } = { readonly source: LogSource }> {
  /**
   * Stores a new log, which is whole JSON lines, and its side files, which are any bytes. The source is asked for the
   * side files with the native format's `sideFolder`.
   */
  create(bytes: Buffer, sideFiles: ReadonlyMap<string, Buffer>): Log | Promise<Log>
  /** False for a store that keeps no side files. */
  readonly hasSideFiles?: boolean
  append?(log: Log, bytes: Buffer): unknown
  /** Gives the log other content in place, of the same length or shorter. */
  rewrite?(log: Log, bytes: Buffer): unknown
  /** Puts another log under this one's name, as a rename or a new upload does. */
  replace?(log: Log, bytes: Buffer): unknown
  /** Deletes the log, so that its source can tell that it is missing. */
  remove?(log: Log): unknown
  /** Destroys or swaps the stored bytes behind the source's back, as a bucket's lifecycle rule can. */
  lose?(log: Log): unknown
  rewriteSideFile?(log: Log, name: string, bytes: Buffer): unknown
}

export const CHANGES = ['append', 'rewrite', 'replace', 'remove', 'lose', 'rewriteSideFile'] as const
export type Change = (typeof CHANGES)[number]
