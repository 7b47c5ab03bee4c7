// Times are ISO 8601 with a zone going in, and UTC with milliseconds coming out. An absent value is a missing key.

export interface SessionMetadata {
  readonly id: string
  readonly userId: string
  readonly agentId: string
  readonly title?: string
  readonly createdAt: string
  readonly updatedAt?: string
  readonly closedAt?: string
  readonly tags?: ReadonlyArray<string>
}

export interface SessionScope {
  readonly userId: string
  readonly agentId?: string
  readonly sessionId?: string
}

export interface AgentRegistryEntry {
  readonly id: string
  readonly displayName: string
  readonly registeredAt: string
  readonly retiredAt?: string
  readonly tags?: ReadonlyArray<string>
}

export interface HandoffRecord {
  readonly fromAgentId: string
  readonly toAgentId: string
  readonly stepNumber: number
  readonly at: string
  readonly reason?: string
  /** Which history was passed on. */
  readonly inputFilter?: { readonly kind: string; readonly meta?: Readonly<Record<string, unknown>> }
  readonly secretsInheritance?: 'inherit-allowlist' | 'isolated' | 'forward-explicit'
  /** Names, never values. */
  readonly inheritedSecrets?: readonly string[]
  readonly secretsOverrideReason?: string
}

export interface SessionWorkflowRun {
  readonly sessionId: string
  readonly workflowId: string
  readonly threadId: string
  readonly attachedAt: string
  readonly status: 'running' | 'suspended' | 'completed' | 'failed'
}

export interface SessionAuditEntry {
  readonly id: string
  readonly sessionId: string
  readonly action: string
  readonly at: string
  readonly actor?: { readonly kind: string; readonly id: string; readonly label?: string }
  /** JSON. Keep secrets out of it. */
  readonly metadata?: Readonly<Record<string, unknown>>
}

/** Every method rejects with a `CatalogError`. Changing a row that is not there does nothing. */
export interface SessionStore {
  /** The agent need not be registered. */
  createSession(metadata: SessionMetadata): Promise<void>
  getSession(sessionId: string): Promise<SessionMetadata | null>
  /** Newest first by `createdAt`, then by insertion. */
  listSessions(scope: Pick<SessionScope, 'userId' | 'agentId'>): Promise<ReadonlyArray<SessionMetadata>>
  /** Sets the fields given, except `id`, which must not differ. `updatedAt` is the present unless it is given. */
  updateSession(sessionId: string, patch: Partial<SessionMetadata>): Promise<void>
  closeSession(sessionId: string, closedAt: string): Promise<void>
  /** Replaces an entry with the same id. */
  registerAgent(entry: AgentRegistryEntry): Promise<void>
  retireAgent(agentId: string, retiredAt: string): Promise<void>
  resolveAgent(agentId: string): Promise<AgentRegistryEntry | null>
  /** A session has one handoff for each time and step. */
  appendHandoff(sessionId: string, record: HandoffRecord): Promise<void>
  /** Oldest first. */
  listHandoffs(sessionId: string): Promise<ReadonlyArray<HandoffRecord>>
  /** Replaces a run with the same session, workflow and thread. */
  attachWorkflowRun(run: SessionWorkflowRun): Promise<void>
  /** Oldest first. */
  listWorkflowRuns(sessionId: string): Promise<ReadonlyArray<SessionWorkflowRun>>
}

export interface SessionStoreExt extends SessionStore {
  /** Its sessions stay. */
  deleteAgent(agentId: string): Promise<void>
  /** Oldest first, retired ones too. */
  listAgents(): Promise<ReadonlyArray<AgentRegistryEntry>>
  updateWorkflowRunStatus(
    sessionId: string,
    workflowId: string,
    threadId: string,
    status: SessionWorkflowRun['status'],
  ): Promise<void>
  appendAuditEntry(entry: SessionAuditEntry): Promise<void>
  /** Newest first; 100 by default. */
  listAuditEntries(
    sessionId: string,
    opts?: { readonly limit?: number },
  ): Promise<ReadonlyArray<SessionAuditEntry>>
  /** Removes the entries from strictly before that time, and counts them. */
  pruneAuditEntries(beforeEpochMs: number): Promise<number>
  /** Removes the session and every row of it. In SQLite no byte of them stays in the files. */
  deleteSession(sessionId: string): Promise<void>
  /** `deleteSession` for those created strictly before a time, or closed, or both. With neither, for all. */
  pruneSessions(opts: { readonly beforeEpochMs?: number; readonly closedOnly?: boolean }): Promise<number>
}

export interface Catalog extends SessionStoreExt {
  close(): Promise<void>
}
