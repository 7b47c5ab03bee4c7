import { Database } from './database.js'
import { storeOn } from './store.js'
import type { Catalog } from './types.js'

export { CatalogError, type CatalogErrorCode } from './errors.js'
export type {
  AgentRegistryEntry,
  Catalog,
  HandoffRecord,
  SessionAuditEntry,
  SessionMetadata,
  SessionScope,
  SessionStore,
  SessionStoreExt,
  SessionWorkflowRun,
} from './types.js'

/** Opens a SQLite file, which it creates if need be, or a `postgres://` URL, and brings the schema up to date. */
export async function openCatalog(location: string): Promise<Catalog> {
  return storeOn(await Database.open(location))
}
