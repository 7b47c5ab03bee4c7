import {
  type CanonicalSession,
  canonicalOf,
  describeSessions,
  type HandoffPreview,
  type HandoffRequest,
  prepareHandoff,
  type SessionDescriptor,
} from '@verbatim/continuation/handoff'
import { type Landed, land } from '@verbatim/continuation/source'
import { type Logs, withLogsOf } from '@verbatim/retention/machine'
import { openHost } from '../host/host.js'
import { evidenceFor } from '../host/scope.js'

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
} from '@verbatim/continuation/handoff'
export { planHandoff } from '@verbatim/continuation/handoff'
export type { Landed, ToolEffect } from '@verbatim/continuation/source'

export interface Handoff extends HandoffPreview {
  /** Writes exactly what was previewed, having archived the source unless `archive` is false. */
  land(options?: { readonly archive?: boolean }): Promise<Landed>
}

/** The sessions of the project around the current folder. */
export async function listSessions(limit = Infinity): Promise<SessionDescriptor[]> {
  const machine = await openHost().machine()
  return describeSessions(machine, evidenceFor(machine, {}), limit)
}

/** `session` is an id, a unique prefix of one, or a log's path. All its turns are held in memory. */
export function readCanonicalSession(session: string): Promise<CanonicalSession> {
  return withLogs((logs) => canonicalOf(logs, session))
}

export async function previewHandoff(request: HandoffRequest): Promise<Handoff> {
  const { preview, landing } = await withLogs((logs) => prepareHandoff(logs, request))
  return {
    ...preview,
    land: ({ archive = true } = {}) => withLogs((logs) => land(logs, { ...landing, skipsArchive: !archive })),
  }
}

/** The host starts no threads in a library's caller, so there is nothing to stop afterwards. */
async function withLogs<Result>(work: (logs: Logs) => Promise<Result>): Promise<Result> {
  return withLogsOf(await openHost().machine(), work)
}
