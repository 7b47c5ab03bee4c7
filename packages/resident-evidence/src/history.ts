/** One pursuit's history as it stood at one revision. */
export interface ResidentHistoryScope {
  readonly tenantId: string
  readonly agentKey: string
  readonly pursuitId: string
  /** Inclusive, and fixed for the life of the source. */
  readonly throughRevision: number
}

/** How a step ended: there is more to do, there is none, or the pursuit needs a wake first. */
export type SettlementKind = 'wait' | 'complete' | 'blocked'

export interface ResidentHistoryMatch {
  readonly revision: number
  readonly claimId: string
  readonly step: number
  readonly kind: SettlementKind
  /** 0 is the step's summary. From 1 on, the inputs that woke it. */
  readonly part: number
  readonly source: 'summary' | 'wake'
  readonly excerpt: string
}

export interface ResidentHistorySearchOptions {
  /** A case-sensitive literal. Without it, each settlement gives one match, its summary. */
  readonly query?: string
  /** The highest revision to consider. */
  readonly cursor?: number
  readonly limit?: number
  readonly maxReadBytes?: number
}

interface Receipt {
  readonly scannedRevisions: number
  readonly scannedBytes: number
  readonly unavailableRevisions: readonly number[]
}

export interface ResidentHistorySearchResult extends Receipt {
  /** Newest first. */
  readonly matches: readonly ResidentHistoryMatch[]
  readonly nextCursor: number | null
  readonly incomplete: boolean
}

export interface ResidentHistoryReadOptions {
  readonly revision: number
  readonly part: number
  /** In UTF-16 units. */
  readonly offset?: number
  readonly maxReadBytes?: number
}

export interface ResidentHistoryEntry extends Omit<ResidentHistoryMatch, 'excerpt'> {
  readonly text: string
  readonly offset: number
  readonly totalChars: number
  readonly nextOffset: number | null
}

export interface ResidentHistoryReadResult extends Receipt {
  /** Null for anything but a part of a settlement in scope. */
  readonly entry: ResidentHistoryEntry | null
}

/** A pursuit's settled steps. The agenda gives one; a host may bring its own. */
export interface ResidentHistorySource {
  readonly scope: ResidentHistoryScope
  search(options?: ResidentHistorySearchOptions, signal?: AbortSignal): Promise<ResidentHistorySearchResult>
  read(options: ResidentHistoryReadOptions, signal?: AbortSignal): Promise<ResidentHistoryReadResult>
}
