export { canonicalOf, prepareHandoff, targetFormat } from './handoff.js'
export { planHandoff } from './plan.js'
export { describeSessions } from './sessions.js'
export type {
  AgentId,
  CanonicalSession,
  CanonicalTurn,
  HandoffCounts,
  HandoffMessage,
  HandoffPlan,
  HandoffPreview,
  HandoffRequest,
  HomePath,
  ProvenanceMarker,
  RepoSnapshot,
  SessionDescriptor,
  SessionId,
  SessionRef,
  SourceProvenance,
  TargetProfile,
  ToolCallRecord,
  TurnKind,
  TurnRole,
} from './types.js'
