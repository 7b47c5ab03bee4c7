import type {
  SessionEvidenceReadOptions,
  SessionEvidenceReadResult,
  SessionEvidenceSearchResult,
  SessionEvidenceSource,
} from '@verbatim/session-evidence'
import type { ResidentHistoryMatch, ResidentHistoryScope, ResidentHistorySource } from '../history.js'

export interface ResidentToolEvidenceScope extends ResidentHistoryScope {
  readonly projectId: string
}

/** A step that the history has confirmed as settled. */
export type ResidentSettledInvocation = Pick<ResidentHistoryMatch, 'revision' | 'claimId' | 'step' | 'kind'>

export interface ResidentToolEvidenceOptions {
  readonly history: ResidentHistorySource
  readonly projectId: string
  /** The most that one `resolveTurn` reads, as the host declares it. Needed with `maxReadBytes`, and charged in full. */
  readonly resolutionReadBytes?: number
  /** The source of the one turn that performed a step. One without a `turnId` in its scope is refused. */
  readonly resolveTurn: (
    settled: ResidentSettledInvocation,
    signal?: AbortSignal,
  ) => Promise<SessionEvidenceSource>
  /** A secret that makes cursors unforgeable. */
  readonly tokenKey?: string | Uint8Array
}

export interface ResidentToolEvidenceSearchOptions {
  /** A case-sensitive literal. */
  readonly query?: string
  /** In place of `query`: 1 to 16 whole tokens, in any case. With the exclusions, at most 512 bytes of JSON. */
  readonly terms?: readonly string[]
  readonly excludeSuccessfulTools?: readonly string[]
  /** It holds the three options above, so it can be passed alone. */
  readonly cursor?: string
  /** With the cursor of a search by terms: go on with only these. The old cursor still works. */
  readonly refineTerms?: readonly string[]
  /** One ceiling, of up to 8 MiB, for history, resolutions and turns together. */
  readonly maxReadBytes?: number
}

export interface ResidentToolEvidenceSearchResult {
  readonly scope: ResidentToolEvidenceScope
  /** These three are of the last step that the page searched. Those that it passed before had no match. */
  readonly revision: number | null
  readonly claimId: string | null
  readonly evidence: SessionEvidenceSearchResult | null
  readonly nextCursor: string | null
  /** Also true while there is a cursor. */
  readonly incomplete: boolean
  readonly unavailableRevisions: readonly number[]
  readonly historyBytes: number
  /** With `maxReadBytes`: what the call counts against it. After a failure with no receipt, all of it. */
  readonly chargedBytes?: number
}

export interface ResidentToolEvidenceReadOptions extends Omit<SessionEvidenceReadOptions, 'maxReadBytes'> {
  /** Checked against the history at every read. */
  readonly revision: number
  /** Up to 8 MiB, of which 1 MiB is kept for the turn. */
  readonly maxReadBytes?: number
}

export interface ResidentToolEvidenceReadResult extends SessionEvidenceReadResult {
  readonly revision: number
  readonly claimId: string
  readonly chargedBytes?: number
}

/** Make one for each step, from that step's claim, and offer it to that step's turn only. */
export interface ResidentToolEvidenceSource {
  readonly scope: ResidentToolEvidenceScope
  readonly supportsTermRefinement?: boolean
  search(
    options?: ResidentToolEvidenceSearchOptions,
    signal?: AbortSignal,
  ): Promise<ResidentToolEvidenceSearchResult>
  read(
    options: ResidentToolEvidenceReadOptions,
    signal?: AbortSignal,
  ): Promise<ResidentToolEvidenceReadResult>
}
