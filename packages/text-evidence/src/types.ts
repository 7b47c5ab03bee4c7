import type { PartFacts } from '@verbatim/session-evidence/engine'
import type { Progress } from './indexing/background.js'
import type { LogIndex, LogIndexOptions } from './indexing/log-index.js'
import type { IndexView, LogFile, LogSet, Problem, ScopedLog } from './logs/log-set.js'
import type { Searched } from './search/coverage.js'
import type { Hit, Match } from './search/hits.js'
import type { TakeHit } from './search/merge.js'
import type { SearchQuery } from './search/plan.js'
import type { OpenPart, PartRequest } from './sessions/read-part.js'
import type { SessionDetails } from './sessions/session-details.js'
import type { SessionFilter, SessionRow } from './sessions/session-list.js'
import type { TurnPage } from './sessions/turn-page.js'
import type { Finding, Verdict } from './sessions/verify.js'

export interface TextEvidenceOptions<File extends LogFile = LogFile> extends LogIndexOptions {
  /** Several sets are searched as one. */
  readonly logs: LogSet<File> | readonly IndexedSet<File>[]
  /** An index from `createLogIndex`, in place of the options that make one. Many evidences can share it. */
  readonly index?: LogIndex
  /** The most that one call reads, counting logs, side files and index: from 1 MiB to Infinity. Default 256 MiB. */
  readonly maxReadBytes?: number
  /** A secret that makes cursors unforgeable. */
  readonly tokenKey?: string | Uint8Array
}

/** A set with an index of its own, as a tenant's project may have. */
export interface IndexedSet<File extends LogFile = LogFile> {
  readonly logs: LogSet<File>
  readonly index: LogIndex
}

/** What one call may spend. */
export interface Limits {
  /** Lowers the ceiling for this call. */
  readonly maxReadBytes?: number
  /** A search then gives a cursor. Any other call fails as `unfinished`, and keeps what it has indexed. */
  readonly timeLimitMs?: number
}

/** A request can only narrow what the set lists. */
export interface Narrowing {
  /** An id, or a unique prefix of one. Its sub-agents and the history that it points to come with it. */
  readonly session?: string
  /** Formats' names. */
  readonly agents?: readonly string[]
}

export interface ScanRequest extends SearchQuery, Narrowing, Limits {
  /** From the last page. The query and the narrowing must be as they were then. */
  readonly cursor?: string | null
  /** Keep cursors short enough for a model to copy. A process that did not give the last page may then take longer. */
  readonly shortCursors?: boolean
}

export interface SearchRequest extends ScanRequest {
  /** Matches a page: 1 to 1,000. Default 20. */
  readonly limit?: number
}

/** What every call that goes through a scope says of it. */
export interface Remarks {
  /** For people: "the project /srv/shop". */
  readonly scopeName: string
  /** What this call could not search or read. */
  readonly problems: readonly Problem[]
  readonly warnings: readonly string[]
}

export interface SearchOutcome extends Remarks {
  /** Text may exist that the search could not see: this page or an earlier one had a problem, or there is an open turn or a cut output. */
  readonly incomplete: boolean
  readonly searched: Searched
  /** Every byte that the call read. */
  readonly scannedBytes: number
  /** Why the search stopped before its end, if it did. */
  readonly stoppedBy: 'limit' | 'bytes' | 'time' | undefined
}

export interface ScanOutcome extends SearchOutcome {
  /** Null if the search came to its end. */
  nextCursor(): Promise<string | null>
}

export interface PageMatch extends Match {
  /** Where each hit is in the excerpt, in UTF-16 units. */
  readonly highlights: Hit['highlights']
  /** The excerpt's matching lines and those around them, without colour codes. */
  readonly snippet: string
}

export interface SearchPage extends SearchOutcome {
  /** Newest first. It may be empty although later pages have matches. */
  readonly matches: PageMatch[]
  readonly nextCursor: string | null
  /** The problems' messages. */
  readonly unavailable: string[]
}

export interface ReadRequest extends PartRequest, Limits {
  /** The start of a character: 0 (the default), a match's `byteOffset`, or the last `nextByteOffset`. */
  readonly byteOffset?: number
  /** About how much text to give: 16 bytes to 4 MiB. Default 32 KiB. */
  readonly maxBytes?: number
}

export interface TextPage extends PartFacts {
  readonly text: string
  readonly byteOffset: number
  readonly nextByteOffset: number | null
  readonly totalBytes: number
  /** A credential in the text is masked. */
  readonly masked?: true
  readonly scannedBytes: number
}

export interface SessionsRequest extends SessionFilter, Narrowing, Limits {
  /** Default 20. */
  readonly limit?: number
}

export interface SessionList extends Remarks {
  /** Most recently active first. */
  readonly sessions: SessionRow[]
  readonly more: boolean
}

export interface TranscriptRequest {
  /** With neither, the transcript is of every log in the set. */
  readonly session?: string
  /** Only the turn that this ref is in. */
  readonly around?: string
  readonly reveal?: boolean
}

export interface TurnsRequest extends Limits {
  readonly session: string
  /** One of the session's `logs`. Default: the main one. */
  readonly log?: string
  /** Open at this ref, in whichever of the session's logs it is. */
  readonly around?: string
  /** A page's `firstSeq`. */
  readonly before?: number
  /** A page's `lastSeq`, or 0 for the start. With no place at all, the page is the log's end. */
  readonly after?: number
  /** About so many parts. Default 40. */
  readonly limit?: number
}

export interface PrepareRequest {
  /** Drop what is indexed of these logs first, and leave nothing in the store that no log needs. */
  readonly rebuild?: boolean
  /** Called after each log, and now and then while an executor is at work. */
  readonly onProgress?: (progress: Progress) => unknown
  readonly signal?: AbortSignal
}

export interface IndexStatus extends Remarks {
  readonly logs: number
  readonly indexedLogs: number
  readonly logBytes: number
  /** False if what is indexed lasts only as long as this process. */
  readonly isDurable: boolean
}

/**
 * All the text of many sessions. It only reads logs, and masks credentials unless a request says `reveal`. Its calls
 * run side by side. Every error is an `EvidenceError`, but for an abort and for what the set itself throws.
 */
export interface TextEvidence<File extends LogFile = LogFile> {
  /** The set's name. */
  readonly name: string
  /** One page of matches, newest first, each event once. */
  search(request?: SearchRequest, signal?: AbortSignal): Promise<SearchPage>
  /** The same search, giving each hit as it is found, for a caller that decides by itself when a page is full. */
  scan(request: ScanRequest, take: TakeHit, signal?: AbortSignal): Promise<ScanOutcome>
  /** One page of the text that a ref names. Chained pages rebuild it exactly. */
  read(request: ReadRequest, signal?: AbortSignal): Promise<TextPage>
  /** Holds the part that a ref names open, for a caller that reads several pages. */
  withPart<Result>(
    request: PartRequest & Limits,
    work: (part: OpenPart) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result>

  sessions(request?: SessionsRequest, signal?: AbortSignal): Promise<SessionList>
  /** One session, with its logs and lineage. */
  session(id: string, signal?: AbortSignal): Promise<SessionDetails>
  /** A page of a session's transcript, in a time that does not depend on its size. */
  turns(request: TurnsRequest, signal?: AbortSignal): Promise<TurnPage & { readonly log: string }>

  // The rest is the host's side. It has no ceiling, so never offer it to a model.

  /** Gives every part in reading order, each event once: inherited history, the session, and then its sub-agents. */
  transcript(
    request: TranscriptRequest,
    onPart: (part: OpenPart) => Promise<void> | void,
    signal?: AbortSignal,
  ): Promise<Remarks>
  /** Gives `work` one session's logs, for a host that decodes them itself. `main` is where its own turns go on. */
  withSession<Result>(
    id: string,
    work: (session: {
      index: IndexView<File>
      logs: readonly ScopedLog<File>[]
      main: ScopedLog<File>
    }) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result>
  /** Indexes every log now, so that later calls have little to read. Searching does so anyway, as it goes. */
  prepare(request?: PrepareRequest): Promise<IndexStatus>
  status(signal?: AbortSignal): Promise<IndexStatus>
  /** Reads every byte of each log and of its side files, and checks the index against them. */
  verify(onFinding: (finding: Finding) => Promise<void> | void, signal?: AbortSignal): Promise<Verdict[]>
  /**
   * Erases from the index all that it holds of a session and its sub-agents, and leaves their logs out of every later
   * call on this set and index. Logs are never changed: to make it last beyond this process, take them out of the set.
   * @param sessionId A whole id.
   * @returns The names of those logs, or none if they were forgotten already.
   */
  forget(sessionId: string, signal?: AbortSignal): Promise<string[]>
}
