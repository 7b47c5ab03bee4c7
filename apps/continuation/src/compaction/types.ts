/** A message in pi's shape. The other agents' records are brought into it. */
export interface MessageLike {
  role: string
  content?: unknown
  timestamp?: number
  toolCallId?: string
  toolName?: string
  isError?: boolean
  customType?: string
  details?: unknown
  command?: string
  output?: string
  summary?: string
  display?: boolean
  /** A command that the user ran with `!!`. The model is sent none of it. */
  excludeFromContext?: boolean
}

export interface SessionEntryLike {
  id: string
  parentId?: string | null
  type: string
  customType?: string
  data?: unknown
  message?: MessageLike
}

export interface MessageRef {
  message: MessageLike
  key: string
  /** A message that no entry holds cannot be compacted. */
  entryId?: string
  /** The refs that read its texts back, and each call's arguments by the call's id. */
  textRefs?: readonly string[]
  callRefs?: Readonly<Record<string, string>>
}

export type AtomKind =
  'user' | 'assistant' | 'tool_exchange' | 'bash' | 'compressed' | 'custom' | 'orphan_tool_result' | 'other'

export interface ImageFact {
  index: number
  mimeType: string
  payloadBytes: number
  width?: number
  height?: number
}

export interface ContentMetrics {
  /** Code points of text, thinking, tool names and arguments. */
  contentChars: number
  imageCount: number
  images: ImageFact[]
}

/** The least that can be compacted: a message, or calls together with their results. */
export interface Atom {
  /** `a0001` and so on. It holds for one transaction, and is not a ref that can be read. */
  ref: string
  index: number
  kind: AtomKind
  messages: MessageRef[]
  entryIds: string[]
  messageKeys: string[]
  preview: string
  fullText: string
  metrics: ContentMetrics
  compressible: boolean
  protocolClosed: boolean
  toolNames: string[]
  roles: string[]
  compressedBlockId?: string
}

export interface ContextUsageSnapshot {
  tokens: number | null
  contextWindow: number
  percent: number | null
  capturedAt: string
}

/** Stands in a message's own place for its result, or for one call's arguments. */
export type Stub = { key: string; savedChars: number } & (
  | { text: string }
  | { callId: string; arguments: unknown }
)

/** What a range or a block takes the place of, and with how much. */
interface Replaced {
  topic?: string
  summary: string
  /** With these the messages stay, and only they change. Without them, the summary replaces the messages. */
  stubs?: Stub[]
  entryIds: string[]
  messageKeys: string[]
  originalContentChars: number
  originalImageCount: number
  originalImagePayloadBytes: number
  replacementContentChars: number
}

export interface BlockContents {
  /** Of every text in it, in order. */
  refs: string[]
  files: string[]
  commands: { text: string; ref?: string }[]
  errors: { text: string; ref?: string }[]
}

export interface CompressionBlock extends Replaced {
  id: string
  createdAt: string
  contents: BlockContents
}

export interface CommitStats {
  transactionId: string
  committedAt: string
  addedBlockIds: string[]
  addedRangeCount: number
  selectedOriginalContentChars: number
  selectedReplacementContentChars: number
  selectedImageCount: number
  selectedImagePayloadBytes: number
  anchorUsage?: ContextUsageSnapshot
}

export interface CompressionState {
  version: 1
  createdAt: string
  blocks: CompressionBlock[]
  lastCommit?: CommitStats
  /** Ids are never used again. */
  lastBlock?: number
}

export interface OrdinarySpan {
  startRef: string
  endRef: string
  startIndex: number
  endIndex: number
}

/** It is pending while its summary is blank. */
export interface DraftRange extends Replaced, OrdinarySpan {
  id: string
  startPreview: string
  endPreview: string
}

export interface DraftPlan {
  version: 1
  transactionId: string
  /** One more after each change. */
  revision: number
  ranges: DraftRange[]
  lastRange?: number
}

export type StartMode = 'agent' | 'user'

export interface TransactionState {
  version: 1
  id: string
  anchorEntryId: string
  startedAt: string
  startMode?: StartMode
  anchorUsage?: ContextUsageSnapshot
}

export type PlanningLockOwner = 'agent' | 'ui'

export interface SelectionSpan {
  startRef: string
  endRef: string
}

export interface DraftTelemetry {
  anchorUsage?: ContextUsageSnapshot
  selectedOriginalContentChars: number
  selectedReplacementContentChars: number
  selectedImageCount: number
  selectedImagePayloadBytes: number
  rangeCount: number
  pendingSummaryCount: number
}

export interface LocateQuery {
  ref?: string
  pattern?: string
  source?: 'any' | 'user' | 'assistant' | 'tool_call' | 'tool_result'
  toolName?: string
  direction?: 'oldest' | 'newest'
  limit?: number
  detail?: 'brief' | 'full'
}

export interface InventoryQuery {
  pageSize?: number
  cursor?: string
}

interface InventoryCounts {
  atomCount: number
  messageCount: number
  contentChars: number
  imageCount: number
  imagePayloadBytes: number
  protectedAtomCount: number
  compressibleAtomCount: number
}

/** A user's message and all that follows it, up to the next. */
export interface InventoryGroup extends InventoryCounts {
  ref: string
  label: string
  isPrefix: boolean
  startAtomRef: string
  endAtomRef: string
  imageMimeTypes: string[]
}

export interface InventoryTotals extends InventoryCounts {
  groupCount: number
}

export interface InventoryPiUsage {
  available: boolean
  contextWindow: number | null
  tokens: number | null
  percent: number | null
  provenance: string
}

export interface InventoryPage {
  anchor: { transactionId: string; anchorEntryId: string }
  piUsage: InventoryPiUsage
  totals: InventoryTotals
  groups: InventoryGroup[]
  nextCursor: string | null
  pageSize: number
}

export type ReviewAction =
  | { action: 'close' }
  | { action: 'edit-summary'; draftId: string }
  | { action: 'edit-topic'; draftId: string }
  | { action: 'remove'; draftId: string }
