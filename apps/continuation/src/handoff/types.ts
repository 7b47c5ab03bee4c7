import type { ToolEffect } from '../source/calls.js'

/** A format's name. A third party's counts too. */
export type AgentId = 'pi' | 'codex' | 'claude-code' | (string & {})
/** An agent's home, as an absolute path. */
export type HomePath = string
export type SessionId = string

export interface SessionRef {
  agent: AgentId
  home: HomePath
  id: SessionId
}

/** A row of the list to choose from. Times here are ISO 8601 in UTC. */
export interface SessionDescriptor {
  ref: SessionRef
  title: string
  startedAt: string
  updatedAt: string
  /** Its prompts. */
  turnCount: number
  repoPath: string | null
  filePath: string
}

export type TurnRole = 'user' | 'agent'
export type TurnKind = 'message' | 'summary' | 'tool-call'

/** It has no field for the result's body, so none can cross. */
export interface ToolCallRecord {
  toolName: string
  /** JSON, or the raw input, with credentials masked and long strings cut. */
  argumentsText: string
  /** The one line that is written for the call. */
  outcomeLine: string
  effect: ToolEffect
  bodyDropped: boolean
  /** False if the log has no answer at all. */
  resultRecorded?: boolean
  isError?: boolean
  /** Reads the body back. */
  resultRef?: string
}

/** One message, summary or call. */
export interface CanonicalTurn {
  /** From 0, along the live branch. */
  index: number
  role: TurnRole
  kind: TurnKind
  /** Empty for a call. */
  text: string
  toolCall: ToolCallRecord | null
  timestamp: string | null
  /** Reads the whole message, or the call's arguments, back. */
  ref?: string
}

export interface RepoSnapshot {
  commit: string | null
  branch: string | null
  /** By calls that did not fail, the latest last. What shell commands changed is not known. */
  changedPaths: string[]
}

export interface SourceProvenance {
  ref: SessionRef
  title: string
  startedAt: string
  updatedAt: string
  repo: RepoSnapshot
}

export interface CanonicalSession {
  provenance: SourceProvenance
  turns: CanonicalTurn[]
}

export interface TargetProfile {
  agent: AgentId
  home: HomePath
  windowTokens: number
}

/** For people. It is written where the model does not see it. */
export interface ProvenanceMarker {
  sourceAgent: AgentId
  sourceHome: HomePath
  sourceSessionId: SessionId
  importedAt: string
  droppedSummary: string
  lines: string[]
}

export interface HandoffMessage {
  readonly role: TurnRole
  readonly text: string
}

export interface HandoffPlan {
  /** All that the model will be sent. */
  readonly messages: readonly HandoffMessage[]
  readonly tokens: number
  readonly budgetTokens: number
  readonly counts: HandoffCounts
}

/** Each turn of the source is in one of the first four. */
export interface HandoffCounts {
  kept: number
  folded: number
  dropped: number
  unanswered: number
  /** Of those kept. */
  shortened: number
  /** Of the calls kept or folded. */
  bodies: number
}

export interface HandoffRequest {
  /** An id, a unique prefix of one, or a log's path. */
  readonly session: string
  readonly to: AgentId
  /** By default, the home that the target uses in this environment. */
  readonly home?: string
  readonly windowTokens?: number
}

export interface HandoffPreview {
  readonly source: SourceProvenance
  readonly target: TargetProfile
  readonly plan: HandoffPlan
  readonly marker: ProvenanceMarker
  readonly logPath: string
  /** The repository's drift, and what of the log cannot be read. */
  readonly warnings: readonly string[]
}
