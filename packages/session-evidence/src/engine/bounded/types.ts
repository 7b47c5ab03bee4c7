import type {
  SessionEvidenceMatch,
  SessionEvidenceReadOptions,
  SessionEvidenceReadResult,
  SessionEvidenceScope,
  SessionEvidenceSearchOptions,
  SessionEvidenceSearchResult,
} from '../../types.js'

export interface SessionTextEvidenceSearchOptions extends SessionEvidenceSearchOptions {
  /** Leave out what the format marks as a summary. Default false. */
  readonly excludeDerivedSummaries?: boolean
  /** Search only this line, or only the parts with this number. */
  readonly seq?: number
  readonly part?: number
}

/** A tool's name is on calls and results only, and `isError` on results only. */
export interface TextFacts {
  /** `tool_result`, `tool_call`, `user_message`, `assistant_message`, `system_message` or `derived_summary`. */
  readonly source: string
  /** Among the line's parts, from 0. */
  readonly part: number
  readonly toolName?: string
  readonly isError?: boolean
  /** `byteOffset` in UTF-16 units. Absent for a text that is read in slices. */
  readonly characterOffset?: number
}

export interface SessionTextEvidenceMatch
  extends Omit<SessionEvidenceMatch, 'toolName' | 'isError'>,
    TextFacts {
  /** What to pass as the scope's `turnId` to see only this match's turn. */
  readonly turnId?: string
}

export interface SessionTextEvidenceSearchResult extends Omit<SessionEvidenceSearchResult, 'matches'> {
  readonly matches: readonly SessionTextEvidenceMatch[]
  /** How often `excludeDerivedSummaries` passed over a summary in what this page read. */
  readonly excludedSummaries?: number
}

export interface SessionTextEvidenceReadResult
  extends Omit<SessionEvidenceReadResult, 'toolName' | 'isError'>,
    TextFacts {
  /** In UTF-16 units. Absent for a text that is read in slices. */
  readonly totalChars?: number
}

/** Messages, summaries, tool calls and tool results. Never reasoning, and never binary blocks. */
export interface SessionTextEvidenceSource {
  readonly scope: SessionEvidenceScope
  readonly supportsTermRefinement?: boolean
  search(
    options?: SessionTextEvidenceSearchOptions,
    signal?: AbortSignal,
  ): Promise<SessionTextEvidenceSearchResult>
  read(options: SessionEvidenceReadOptions, signal?: AbortSignal): Promise<SessionTextEvidenceReadResult>
}
