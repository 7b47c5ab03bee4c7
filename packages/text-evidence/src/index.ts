export {
  EvidenceError,
  type EvidenceErrorCode,
  type FollowOptions,
  followCursors,
  type Preparable,
  type PrepareOptions,
  type SessionEvidenceReadOptions,
  type SessionEvidenceScope,
  type SessionEvidenceSourceOptions,
} from '@verbatim/session-evidence'
export type {
  SessionTextEvidenceMatch,
  SessionTextEvidenceReadResult,
  SessionTextEvidenceSearchOptions,
  SessionTextEvidenceSearchResult,
  SessionTextEvidenceSource,
} from '@verbatim/session-evidence/engine'
export { createSessionTextEvidenceSource } from './all-text.js'
