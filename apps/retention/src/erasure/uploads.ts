import type { Inactivity } from './targets.js'

/** Sessions of one tenant's project, each with its sub-agents. */
export interface StoredTarget {
  readonly tenantId: string
  readonly projectId: string
  readonly sessionIds: readonly string[]
  readonly bytes: number
}

/** Every condition that is given must hold. */
export interface WantedUploads {
  readonly tenantId?: string
  readonly projectId?: string
  /** The sessions that hold any of these logs. */
  readonly logKeys?: readonly string[]
  readonly session?: string
  readonly inactive?: Inactivity
}

/** The sessions that were uploaded to a server. An erasure asks only if the catalog is that server's. */
export interface Uploads {
  find(wanted: WantedUploads): Promise<StoredTarget[]>
  /** It must be safe to do twice. */
  erase(targets: readonly StoredTarget[], action: string, at: number): Promise<void>
}
