export { type IndexStore, memoryStore } from './engine/block-index/store.js'
export { MAX_READ_BYTES, MIN_READ_BYTES } from './engine/budget.js'
export { changeBetween } from './engine/change.js'
export { EvidenceError, type EvidenceErrorCode } from './errors.js'
export { type FollowOptions, followCursors } from './follow-cursors.js'
export { createSessionEvidenceSource } from './tool-results.js'
export type {
  Preparable,
  PrepareOptions,
  SessionEvidenceMatch,
  SessionEvidenceReadOptions,
  SessionEvidenceReadResult,
  SessionEvidenceScope,
  SessionEvidenceSearchOptions,
  SessionEvidenceSearchResult,
  SessionEvidenceSource,
  SessionEvidenceSourceOptions,
} from './types.js'
