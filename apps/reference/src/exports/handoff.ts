import { type Landed, land } from '../continuation/landing.js'
import { inProcess } from '../search/freshness.js'
import {
  canonicalOf,
  describeSessions,
  type HandoffPreview,
  type HandoffRequest,
  prepareHandoff,
} from './handoff.js'
import type { CanonicalSession, SessionDescriptor } from './types.js'

export type { ToolEffect } from '../continuation/calls.js'
export type { Landed } from '../continuation/landing.js'
export type { HandoffPreview, HandoffRequest } from './handoff.js'
export { planHandoff } from './plan.js'
export type {
  AgentId,
  CanonicalSession,
  CanonicalTurn,
  HandoffCounts,
  HandoffMessage,
  HandoffPlan,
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

export interface Handoff extends HandoffPreview {
  /** Writes exactly what was previewed, having archived the source unless `archive` is false. */
  land(options?: { readonly archive?: boolean }): Promise<Landed>
}

/** The sessions of the project around the current folder. */
export function listSessions(limit = Infinity): Promise<SessionDescriptor[]> {
  return inProcess((context) => describeSessions(context, limit))
}

/** `session` is an id, a unique prefix of one, or a log's path. All its turns are held in memory. */
export function readCanonicalSession(session: string): Promise<CanonicalSession> {
  return inProcess(({ logs }) => canonicalOf(logs, session))
}

export async function previewHandoff(request: HandoffRequest): Promise<Handoff> {
  const { preview, landing } = await inProcess(({ logs }) => prepareHandoff(logs, request))
  return {
    ...preview,
    land: ({ archive = true } = {}) =>
      inProcess((context) => land(context, { ...landing, skipsArchive: !archive })),
  }
}
