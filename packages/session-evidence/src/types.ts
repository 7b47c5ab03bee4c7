import type { LogFormat, LogSource } from '@verbatim/log-format'
import type { IndexStore } from './engine/block-index/store.js'

/** The one session, or turn of it, that the host lets a caller see. */
export interface SessionEvidenceScope {
  readonly tenantId: string
  readonly projectId: string
  readonly sessionId: string
  /** Without it, all turns. */
  readonly turnId?: string
}

export interface SessionEvidenceSourceOptions {
  readonly scope: SessionEvidenceScope
  /** The host vouches for this path. It must never come from a model. Needed unless there is a `logSource`. */
  readonly logPath?: string
  /** The most that one call reads: 1 to 8 MiB. Default 8 MiB. */
  readonly maxReadBytes?: number
  /**
   * `closed` (default) refuses a scope whose turn still runs. `snapshot` reads it. In both, an append voids
   * cursors and addresses. In `live` they hold, and a cursor finishes the log as it stood at its first page.
   */
  readonly consistency?: 'closed' | 'snapshot' | 'live'
  /** The log's format, or those to detect among. Default: the built-in four. */
  readonly format?: LogFormat
  readonly formats?: readonly LogFormat[]
  /** Where the bytes come from, in place of the file at `logPath`. */
  readonly logSource?: LogSource
  /** The folder of side files, if it is not where the format says. */
  readonly sideFolder?: string
  /** A folder for the index. Without it or `indexStore`, the index is kept in this process's memory. */
  readonly indexDir?: string
  /** The host's own store for the index, in place of `indexDir`. Any number of logs can share one. */
  readonly indexStore?: IndexStore
  /** A secret that makes cursors and addresses unforgeable. */
  readonly tokenKey?: string | Uint8Array
}

export interface SessionEvidenceSearchOptions {
  /** A phrase of up to 256 UTF-16 units. With neither this nor `terms`, each part gives one match. */
  readonly query?: string
  /** Any of 1 to 16 literals, in place of `query`. */
  readonly terms?: readonly string[]
  /** With a token search's `cursor` and `terms`: go on with only these. Later pages pass them as `terms`. */
  readonly refineTerms?: readonly string[]
  /** `literal` (default): any substring. `word`: one that is not inside a word. `token`: whole single tokens. */
  readonly matchMode?: 'literal' | 'word' | 'token'
  /** Default true. */
  readonly caseSensitive?: boolean
  /** Also match as if terminal colour codes were not there. Default false. */
  readonly ignoreColour?: boolean
  /** Also match composed and decomposed accents as each other. Default false. */
  readonly normalize?: boolean
  /** Up to 16 tools whose results are left out if the log says that they succeeded. */
  readonly excludeSuccessfulTools?: readonly string[]
  /** Of parts. Default `oldest`. The matches within one part always run from its start. */
  readonly order?: 'oldest' | 'newest'
  /** From the last page. All the options above must be as they were then; the two below may change. */
  readonly cursor?: string
  /** Matches a page: 1 to 100. Default 8. */
  readonly limit?: number
  /** Lowers the source's ceiling for this call: 1 to 8 MiB. */
  readonly maxReadBytes?: number
}

/** What a match and a read both say of their part. */
export interface SessionEvidenceFacts {
  /**
   * The part's lasting name: the ref that `verbatim search` gives. It is a hash of the whole text, so it can be
   * absent for a side file or a spill above a quarter of the call's `maxReadBytes`, until that has been hashed.
   */
  readonly ref?: string
  /** The record's line, from 1. */
  readonly seq: number
  /** When the record was written, in Unix milliseconds, by the writer's clock. Absent if the log does not say. */
  readonly recordedAt?: number
  /** `unknown` if the log does not say. */
  readonly toolName: string
  /** Whether the log marks the call as failed. */
  readonly isError: boolean
  /** `preview`: the agent cut the text, and the rest is nowhere. */
  readonly retained: 'full' | 'preview'
  /** Where the excerpt or text starts, in UTF-8 bytes of the retained text. */
  readonly byteOffset: number
}

export interface SessionEvidenceMatch extends SessionEvidenceFacts {
  /** For `read`. */
  readonly address: string
  /** At most 512 UTF-16 units. */
  readonly excerpt: string
  /** The excerpt is the whole part, and the part is no preview. */
  readonly excerptComplete?: boolean
  /** The same on all copies of one event. */
  readonly eventKey?: string
}

export interface SessionEvidenceSearchResult {
  readonly scope: SessionEvidenceScope
  /** It may be empty although later pages have matches. */
  readonly matches: readonly SessionEvidenceMatch[]
  readonly nextCursor: string | null
  /** Every byte that the call read: log, side files and index. */
  readonly scannedBytes: number
  /** Records that this call added to the index. */
  readonly indexedRecords: number
  /** The index already covered all that the call looked at. */
  readonly cacheHit: boolean
  /** A turn in scope is open, or something is unavailable, or a preview was passed. A cursor alone does not set it. */
  readonly incomplete: boolean
  /** What this page could not search, with its place and the cause. */
  readonly unavailable: readonly string[]
  /** How often `excludeSuccessfulTools` passed over a result in what this page read. */
  readonly excludedToolResults?: number
  /** The next record needs this `maxReadBytes`. With less, the next page steps over it. */
  readonly requiredBytes?: number
  /** The page passed a part in scope of which only a preview is left. */
  readonly hasPreviews?: boolean
}

export interface SessionEvidenceReadOptions {
  readonly address: string
  /** The start of a character. Default 0. */
  readonly byteOffset?: number
  /** Lowers the source's ceiling for this call: 1 to 8 MiB. */
  readonly maxReadBytes?: number
}

export interface SessionEvidenceReadResult extends SessionEvidenceFacts {
  readonly scope: SessionEvidenceScope
  /** Up to 32 KiB. */
  readonly text: string
  readonly nextByteOffset: number | null
  readonly totalBytes: number
  readonly scannedBytes: number
}

export interface PrepareOptions {
  readonly onProgress?: (progress: { readonly indexedBytes: number; readonly totalBytes: number }) => void
  readonly signal?: AbortSignal
}

/** The host's side of a source: never offer it to a model. */
export interface Preparable {
  /** Indexes the whole log and its side files, with no ceiling, and makes records above the ceiling searchable. */
  prepare(options?: PrepareOptions): Promise<void>
}

/** It only reads what was recorded, and never runs anything. */
export interface SessionEvidenceSource {
  readonly scope: SessionEvidenceScope
  readonly supportsTermRefinement?: boolean
  search(options?: SessionEvidenceSearchOptions, signal?: AbortSignal): Promise<SessionEvidenceSearchResult>
  read(options: SessionEvidenceReadOptions, signal?: AbortSignal): Promise<SessionEvidenceReadResult>
}
