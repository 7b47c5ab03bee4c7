export { asEvidenceError } from '../errors.js'
export { BlockIndex, type IndexChanges } from './block-index/block-index.js'
export { blobsOf, type LogEntry, type LogSummary } from './block-index/entry.js'
export { IndexDamaged } from './block-index/pages.js'
export { Segment } from './block-index/segment.js'
export { folderStore, type IndexStore, memoryStore } from './block-index/store.js'
export type { ManifestCache } from './block-index/stored-manifest.js'
export { createBoundedSource } from './bounded/bounded-source.js'
export type {
  SessionTextEvidenceMatch,
  SessionTextEvidenceReadResult,
  SessionTextEvidenceSearchOptions,
  SessionTextEvidenceSearchResult,
  SessionTextEvidenceSource,
} from './bounded/types.js'
export { Budget, BudgetExhausted, RECORD_ROOM_BYTES } from './budget.js'
export { changeBetween } from './change.js'
export { sideFilesOf } from './log/columns.js'
export { emptyEntry } from './log/entries.js'
export type { LargeText } from './log/large-text.js'
export { blockAround, type LinesOfBlock, lineAt } from './log/lines.js'
export { OpenLog } from './log/open-log.js'
export type { StoredLine, StoredPart } from './log/parts.js'
export { StaleIndex } from './log/recovery.js'
export { noteFolder } from './log/tally.js'
export { factsOf, type PartFacts } from './refs/part-facts.js'
export { formatRef, isHashOf } from './refs/refs.js'
export { type RetainedText, retainedTextOf, secretsIn, textInReader } from './refs/retained-text.js'
export { pagesOf, readPage } from './refs/text-pages.js'
export { Scan } from './scan/scan.js'
export { describeGap, type Found, type Place, type Position, Search } from './scan/search.js'
