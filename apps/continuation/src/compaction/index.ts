export { buildAtoms, isProtected, normalizeSelection } from './atoms.js'
export { checkRange, checkSummary, type Flag } from './check.js'
export {
  addRanges,
  applySelection,
  keepAtoms,
  pickSpan,
  type RangeInput,
  removeRange,
  sizesOf,
  telemetryOf,
  updateRange,
} from './draft.js'
export { CompactionError, type CompactionErrorCode } from './errors.js'
export { addFirstDraft } from './first-draft.js'
export { inventory, type Located, locate } from './inventory.js'
export { keyed, metricsOf } from './messages.js'
export { type Projection, project, projectRefs } from './projection.js'
export { type CommitRequest, commit, type Planning, PlanningLock, start, undo } from './transaction.js'
export type {
  Atom,
  AtomKind,
  BlockContents,
  CommitStats,
  CompressionBlock,
  CompressionState,
  ContentMetrics,
  ContextUsageSnapshot,
  DraftPlan,
  DraftRange,
  DraftTelemetry,
  ImageFact,
  InventoryGroup,
  InventoryPage,
  InventoryPiUsage,
  InventoryQuery,
  InventoryTotals,
  LocateQuery,
  MessageLike,
  MessageRef,
  OrdinarySpan,
  PlanningLockOwner,
  ReviewAction,
  SelectionSpan,
  SessionEntryLike,
  StartMode,
  Stub,
  TransactionState,
} from './types.js'
