export { createBoundedSource } from './bounded/bounded-source.js'
export type {
  SessionTextEvidenceMatch,
  SessionTextEvidenceReadResult,
  SessionTextEvidenceSearchOptions,
  SessionTextEvidenceSearchResult,
  SessionTextEvidenceSource,
} from './bounded/types.js'
