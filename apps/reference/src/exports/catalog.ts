export {
  type AgentRegistryEntry,
  type Catalog,
  CatalogError,
  type CatalogErrorCode,
  type HandoffRecord,
  openCatalog,
  type SessionAuditEntry,
  type SessionMetadata,
  type SessionScope,
  type SessionStore,
  type SessionStoreExt,
  type SessionWorkflowRun,
} from '@verbatim/retention/catalog'
