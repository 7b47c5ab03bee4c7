export { BlockIndex, type IndexChanges } from './block-index/block-index.js'
export type { LogEntry, LogSummary } from './block-index/entry.js'
export { IndexDamaged } from './block-index/pages.js'
export { folderStore, type IndexStore } from './block-index/store.js'
export { createBoundedSource } from './bounded/bounded-source.js'

export type {
  SessionTextEvidenceMatch,
  SessionTextEvidenceReadResult,
  SessionTextEvidenceSearchOptions,
  SessionTextEvidenceSearchResult,
  SessionTextEvidenceSource,
} from './bounded/types.js'
export { Budget, RECORD_ROOM_BYTES } from './budget.js'
export { sideFilesOf } from './log/columns.js'
export { edgesOf } from './log/edges.js'
export { emptyEntry } from './log/entries.js'
export { digestOf, digestOfReader, type LargeText } from './log/large-text.js'
export { type MaskedDigest, maskedDigestOf, secretsInReader } from './log/masked-digest.js'
export { OpenLog, StaleIndex } from './log/open-log.js'
export { retainedOf, type StoredLine, type StoredPart } from './log/parts.js'
export { Ruler, readCharacters } from './log/utf8.js'
export { Scan } from './scan/scan.js'
export {
  describeGap,
  type Found,
  type PartFilter,
  type Position,
  Search,
  type SearchOptions,
} from './scan/search.js'
