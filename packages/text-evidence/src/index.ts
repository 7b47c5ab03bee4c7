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
export {
  IndexDamaged,
  type IndexStore,
  memoryStore,
  type PartFacts,
  type SessionTextEvidenceMatch,
  type SessionTextEvidenceReadResult,
  type SessionTextEvidenceSearchOptions,
  type SessionTextEvidenceSearchResult,
  type SessionTextEvidenceSource,
} from '@verbatim/session-evidence/engine'
export { createSessionTextEvidenceSource } from './all-text.js'
export type { Progress } from './indexing/background.js'
export type { LogIndex, LogIndexOptions } from './indexing/log-index.js'
export { runTask, type TaskOptions } from './indexing/run-task.js'
export type { Executor, Task, TaskResult } from './indexing/tasks.js'
export { type FolderLogs, type FolderLogsOptions, folderLogs } from './logs/folder-logs.js'
export { FolderWatch } from './logs/folder-watch.js'
export type {
  HeldLog,
  IndexView,
  Labels,
  Listing,
  LogFile,
  LogSet,
  LogSummary,
  Problem,
  Scope,
  ScopedLog,
  Step,
} from './logs/log-set.js'
export { logFileOf } from './logs/walk.js'
export type { Searched } from './search/coverage.js'
export type { Hit, Match } from './search/hits.js'
export type { SearchQuery } from './search/plan.js'
export { parseTime } from './search/times.js'
export type { OpenPart, TextBytes } from './sessions/read-part.js'
export type { SessionDetails } from './sessions/session-details.js'
export type { SessionRow } from './sessions/session-list.js'
export type { TurnPage } from './sessions/turn-page.js'
export type { Finding, Verdict } from './sessions/verify.js'
export { createLogIndex, createTextEvidence } from './text-evidence.js'
export type {
  IndexedSet,
  IndexStatus,
  ReadRequest,
  Remarks,
  ScanOutcome,
  ScanRequest,
  SearchPage,
  SearchRequest,
  SessionList,
  SessionsRequest,
  TextEvidence,
  TextEvidenceOptions,
  TextPage,
  TranscriptRequest,
  TurnsRequest,
} from './types.js'
