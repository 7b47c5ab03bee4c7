export {
  type Agenda,
  type AgendaOptions,
  type Claim,
  createAgenda,
  type Settlement,
} from './agenda/agenda.js'
export { diskRevisionStore } from './agenda/disk-store.js'
export type { Binding, Pursuit } from './agenda/revision.js'
export { memoryRevisionStore, type RevisionStore } from './agenda/revision-store.js'
export { ResidentError, type ResidentErrorCode } from './errors.js'
export { createResidentToolEvidenceSource } from './evidence/source.js'
export type {
  ResidentSettledInvocation,
  ResidentToolEvidenceOptions,
  ResidentToolEvidenceReadOptions,
  ResidentToolEvidenceReadResult,
  ResidentToolEvidenceScope,
  ResidentToolEvidenceSearchOptions,
  ResidentToolEvidenceSearchResult,
  ResidentToolEvidenceSource,
} from './evidence/types.js'
export type {
  ResidentHistoryEntry,
  ResidentHistoryMatch,
  ResidentHistoryReadOptions,
  ResidentHistoryReadResult,
  ResidentHistoryScope,
  ResidentHistorySearchOptions,
  ResidentHistorySearchResult,
  ResidentHistorySource,
  SettlementKind,
} from './history.js'
