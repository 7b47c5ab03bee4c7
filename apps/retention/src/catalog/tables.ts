import type { Generated } from 'kysely'
import type { SessionWorkflowRun } from './types.js'

/** Times are Unix milliseconds. `seq` is the order of insertion. `tags` and `details` are JSON. */
export interface Tables {
  schemaVersions: { version: number }
  sessions: {
    seq: Generated<number>
    id: string
    userId: string
    agentId: string
    title: string | null
    createdAt: number
    updatedAt: number | null
    closedAt: number | null
    tags: string | null
  }
  agents: {
    seq: Generated<number>
    id: string
    displayName: string
    registeredAt: number
    retiredAt: number | null
    tags: string | null
  }
  handoffs: { seq: Generated<number>; sessionId: string; at: number; stepNumber: number; details: string }
  workflowRuns: {
    seq: Generated<number>
    sessionId: string
    workflowId: string
    threadId: string
    attachedAt: number
    status: SessionWorkflowRun['status']
  }
  audit: {
    seq: Generated<number>
    id: string
    sessionId: string
    action: string
    at: number
    details: string
  }
  /** A tenant's project in a bucket. `version` rises with every change, and `isDirty` is 0 or 1. */
  projects: {
    seq: Generated<number>
    tenantId: string
    projectId: string
    location: string
    version: number
    isDirty: number
    indexKind: string | null
    manifest: Buffer | null
    /** The writer whose turn it is, and when another may take its place. */
    leaseHolder: string | null
    leaseExpiresAt: number | null
  }
  storedLogs: {
    seq: Generated<number>
    sessionId: string
    project: number
    name: string
    logKey: string
    details: string
  }
  /** That a session was erased, or let back in. It is the one thing that outlives the session, and has no content. */
  erasures: { seq: Generated<number>; sessionId: string; action: string; at: number }
}

/** A row as the contract gives it: without `seq` or nulls, with ISO times, and with its JSON opened. */
export function recordOf<Result>({ seq: _seq, details, ...row }: Readonly<Record<string, unknown>>): Result {
  const record: Record<string, unknown> = details ? JSON.parse(details as string) : {}
  for (const column in row) {
    const value = row[column]
    if (value === null) continue
    const isTime = column === 'at' || column.endsWith('At')
    record[column] = isTime
      ? new Date(value as number).toISOString()
      : column === 'tags'
        ? JSON.parse(value as string)
        : value
  }
  return record as Result
}
