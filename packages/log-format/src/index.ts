export { LogError, type LogErrorCode } from './errors.js'
export { type DecodedLine, decodeLine, initialState, loseLine, numberedParts } from './fold.js'
export {
  type AgentProfile,
  type DecodedRecord,
  type FoldState,
  type HomeContext,
  type LogFormat,
  type LogRecord,
  type NewSession,
  type Origin,
  PART_SOURCES,
  type Part,
  type PartSource,
  type PendingCall,
  type Replacement,
  type Revision,
  type SessionFacts,
  type SideFile,
} from './format.js'
export { builtInFormats, formatNamed } from './formats/built-in.js'
export { claudeCode } from './formats/claude-code/index.js'
export { codex } from './formats/codex/index.js'
export type { NativeEvent } from './formats/native/events.js'
export { syncFolder } from './formats/native/folder-store.js'
export { native } from './formats/native/index.js'
export { lockFolder, type Unlock } from './formats/native/lock.js'
export {
  type NativeLogOptions,
  type NativeLogWriter,
  type NativeStoreOptions,
  openNativeLog,
} from './formats/native/open.js'
export type { LockedStore, NativeLogStore, TornLine } from './formats/native/store.js'
export type { NativeWriter } from './formats/native/writer.js'
export { pi } from './formats/pi/index.js'
export { type Line, linesOf } from './framing/lines.js'
export { MAX_LINE_BYTES, type Passing, SPAN_BYTES, type Span, SpanReader } from './framing/spans.js'
export { type LogHead, readHead } from './head.js'
export { holdsRandomId } from './ids.js'
export {
  argumentText,
  asArray,
  asObject,
  asString,
  contentOf,
  type JsonObject,
  openedArguments,
} from './json.js'
export type { LeftOut, NamesByOmission, Omission } from './left-out.js'
export { looseParts, omissionOfField } from './loose-text.js'
export { isUnsettled } from './neighbours.js'
export type { PlacedPart } from './placing.js'
export { splitPrompt } from './prompts.js'
export { decodeSpan, lookPast, readLog, readSpan } from './read-log.js'
export { remoteOf } from './remotes.js'
export { isReadWhole, sideFolderRuleOf, textOfSideFile } from './side-files.js'
export { CHUNK_BYTES, ChunkHasher, manifestLength, sha256, verifiedReader } from './source/chunk-hashes.js'
export { COMPRESSED, expandingSource, plainPathOf } from './source/compressed-source.js'
export { fileSource, openFile, sideFilesIn, versionOf } from './source/file-source.js'
export {
  type ByteReader,
  bytesReader,
  type LogSource,
  type SideFiles,
  type Stamp,
} from './source/log-source.js'
export { agree, chunksOf, edgesOf, reading } from './source/readers.js'
export { isToolKind, kindOfTool, TOOL_KINDS, type ToolKind, toolKindsOf, toolNamesOf } from './tool-kinds.js'
