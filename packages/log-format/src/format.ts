import type { JsonObject } from './json.js'
import type { LeftOut } from './left-out.js'
import type { ToolKind } from './tool-kinds.js'

/** One kind of session log: a forward fold over its JSON records. Only the first four members are required. */
export interface LogFormat {
  readonly name: string
  /** Raise it whenever `decode` changes what it gives. Indexes made with another version are rebuilt. */
  readonly version: number
  /** Whether this record could only be of this format. The first record that a format claims decides. */
  detect(record: JsonObject): boolean
  /**
   * Undefined for a record that has nothing to give. The parts and their text depend on the record alone, so that
   * a read needs one line. The state may decide their other facts.
   */
  decode(record: JsonObject, state: FoldState): DecodedRecord | undefined

  /** The text that `decode` gives no part for, on purpose. */
  readonly leftOut?: LeftOut
  /** A log whose first whole record it does not claim is another agent's, though later records look like its own. */
  readonly claimsFirstRecord?: boolean
  /** Other names by which a person may ask for this agent. */
  readonly aliases?: readonly string[]

  /** The folders under which the agent keeps its logs, at any depth. */
  homes?(context: HomeContext): readonly string[]
  /** Whether a `.jsonl` file in those folders is one of the agent's other files, and no log. */
  isOtherFile?(path: string): boolean
  /** The names of sessions, by id, that the agent keeps outside their logs. `folder` is one of `homes`. */
  titlesBeside?(folder: string): ReadonlyMap<string, string>
  /** The name of the folder that holds the logs of a project, if the agent keeps one for each. */
  projectFolderName?(cwd: string): string
  /** If a session can move to another folder: the JSON field from which `decode` takes a record's `cwd`. */
  readonly cwdField?: string
  /** The id of the session whose agent started this process, or made the MCP request with this `_meta`. */
  callerOf?(context: Pick<HomeContext, 'env'> & { readonly meta: JsonObject }): string | undefined
  /** The folder in which this log's side files are. `logPath` has no symbolic link in it. */
  sideFolder?(logPath: string): string
  /** The folder of a side file that the agent keeps elsewhere, if it is one. No part of `name` may be taken as a folder. */
  otherSideFolder?(logPath: string, name: string): string | undefined
  /**
   * The files and folders, other than its log and side files, in which the agent may keep some of a session's text.
   * They need not exist, and are only named to a person who forgets the session.
   */
  otherStores?(sessionId: string, agentHome: string, env: HomeContext['env']): readonly string[]
  /**
   * Each part's text is strings of its record, as they are or with JSON opened, and joined only as `contentOf` and
   * `argumentText` join them. Searches can then pass over most lines without decoding them.
   */
  readonly copiesText?: boolean
  /**
   * With `copiesText`: each record that gives a truncated part or names a side file holds one of these ASCII texts, in a
   * string or a field's name. A search can then answer from a log that is not indexed yet. Rare texts are the fastest.
   */
  readonly cutMarks?: readonly string[]
  /** For chained logs: whether the next line, of which only the start may be given, denies this one. */
  disowns?(line: Buffer, next: Buffer): boolean
  /** Every log names its tenant and project. One that does not is refused by scoped readers. */
  readonly namesOwner?: boolean

  /**
   * The records that lead to the session's end, without abandoned branches. Compactions are not applied. To save
   * memory, the records come without their session, and their parts with only `source` and `callId`.
   */
  liveBranch?(records: readonly LogRecord[]): readonly LogRecord[]
  /** The JSON records of a new log that holds the user's and the assistant's words. It makes the format a handoff target. */
  write?(session: NewSession, records: readonly DecodedRecord[]): readonly JsonObject[]
  /**
   * The JSON records of a new log that goes on from some of another's, of which `first` is the first. A string
   * stands for a note to the model. With `replaceParts`, it lets the format be compacted.
   */
  rewrite?(
    session: NewSession,
    records: readonly (JsonObject | string)[],
    first: JsonObject,
  ): readonly JsonObject[]
  /** A copy of the record in which the calls and results with these part numbers are replaced. */
  replaceParts?(record: JsonObject, replacements: ReadonlyMap<number, Replacement>): JsonObject
  /** Without a profile, a new log is `<id>.jsonl` in the first of `homes`. */
  readonly agent?: AgentProfile
}

/** Where an agent looks for a session, and how it is told to resume one. */
export interface AgentProfile {
  /** The context window of its usual models. */
  readonly windowTokens: number
  /** The environment variable that moves its home. */
  readonly homeVariable: string
  defaultHome(userHome: string): string
  /** The home that it uses, if that is not just the variable's value or else the default. */
  homeIn?(context: HomeContext): string
  logPath(session: NewSession, home: string, env: HomeContext['env']): string
  resumeCommand(sessionId: string): readonly string[]
}

export interface NewSession {
  readonly sessionId: string
  readonly cwd: string
  /** The agent's home that the new log will be in. The log may have to fit that home's settings. */
  readonly home?: string
  /** Unix milliseconds. */
  readonly startedAt: number
  /** `origin` and `marker` are written where the model does not see them. `marker` gives the origin in words. */
  readonly origin?: Origin
  readonly marker?: string
}

/** The log that a session was handed off or compacted from, and how long it was then. */
export interface Origin {
  readonly sessionId: string
  readonly logKey: string
  readonly endOffset: number
}

/** A result's new text, or a call's new arguments. */
export type Replacement = { readonly text: string } | { readonly arguments: unknown }

export interface HomeContext {
  readonly home: string
  readonly env: Readonly<Record<string, string | undefined>>
  /** The folder that the caller is in, for an agent whose settings can differ by project. */
  readonly cwd?: string
}

export const PART_SOURCES = [
  'tool_result',
  'tool_call',
  'user_message',
  'assistant_message',
  'system_message',
  'derived_summary',
] as const
export type PartSource = (typeof PART_SOURCES)[number]

/** A piece of text that can be searched and read. Reasoning and binary blocks are never parts. */
export interface Part {
  readonly source: PartSource
  readonly text: string
  /** A result may leave it out: the fold takes it from the call with the same `callId`. */
  readonly toolName?: string
  /** What a call does, the main thing first, where its tool's name does not tell. A result takes its call's. */
  readonly toolKinds?: readonly ToolKind[]
  readonly callId?: string
  /** A call's arguments, as data. */
  readonly arguments?: unknown
  /** For other text that is made of an object's values: that object. Its names tell which values are credentials. */
  readonly fields?: unknown
  /** Absent where the log does not say how the call went. */
  readonly isError?: boolean
  /** More results of the same call may follow this one. */
  readonly interim?: boolean
  /** The agent cut this text. */
  readonly truncated?: boolean
  /** Its record holds the whole result, here or in an extra, so nothing is lost with a cut or with the side file. */
  readonly isKeptWhole?: boolean
  /** Other parts hold all of this text. It is not searched or shown, and a ref to it still reads. */
  readonly isMirror?: boolean
  /** It is a mirror if a part that follows soon has the same source and text, and otherwise stands in for that. */
  readonly standsIn?: boolean
  /** The user chose to keep this text from the model, so no model may find it or read it. */
  readonly isPrivate?: boolean
  /** What the model was given, if the record holds more. */
  readonly seenText?: string
  /** Where the whole text is, if this is a preview of it. */
  readonly sideFile?: SideFile
  /** The same on every copy of one event. By default it comes from the record's id and time. */
  readonly eventKey?: string
}

export interface SideFile {
  /** Only its base name is used, inside the format's side folder. */
  readonly name: string
  /** The SHA-256 of `<name>.manifest`, which lists the hashes of the file's chunks. */
  readonly manifestHash?: string
  /** The file is a JSON list of content blocks, and the text is theirs. */
  readonly holdsBlocks?: boolean
  /** A command may still be writing to the file. So a ref to it names the file as it is now, and not one text. */
  readonly grows?: boolean
}

export interface SessionFacts {
  readonly sessionId?: string
  /** The log's own id, where several logs share a session's. */
  readonly logId?: string
  /** The session that started this sub-agent. */
  readonly parentSessionId?: string
  /** The id or path of the session that this one was forked from. */
  readonly forkedFrom?: string
  /** History that this log continues without holding it: another log's id, and where in it that history ends. */
  readonly historyBase?: { readonly logId: string; readonly endOffset: number }
  readonly origin?: Origin
  readonly tenantId?: string
  readonly projectId?: string
  readonly cwd?: string
  /** The repository's remote, as `remoteOf` gives it. */
  readonly remote?: string
  /** The name that the user gave the session. */
  readonly title?: string
  /** The name that the agent gave it, which counts if the user gave none. */
  readonly agentTitle?: string
}

/** From here on the model is sent `replacement` in place of an earlier record's content, or without one, nothing. */
export interface Revision {
  readonly targetId: string
  readonly replacement?: { readonly text: string; readonly calls: readonly Part[] }
}

export interface DecodedRecord {
  /** The conversation, which a handoff or a compaction carries on: messages, calls and results. */
  readonly parts?: readonly Part[]
  /**
   * The record's other text: what was attached, a fuller copy of a result, a kind of record that is not known. Extras
   * are numbered after all the `parts` of their line, so a format can gain some and its old refs still read.
   */
  readonly extras?: readonly Part[]
  readonly id?: string
  readonly parentId?: string
  /** Unix milliseconds. */
  readonly recordedAt?: number
  /** A turn that starts without a `turnId` takes the record's id, or else `line-<seq>`. */
  readonly startsTurn?: boolean
  readonly endsTurn?: boolean
  /** The turn that the record says it is in. Null: in none. Absent: in the current one. */
  readonly turnId?: string | null
  readonly session?: SessionFacts
  /** If the user's words here are a command, that command as it was typed: `/goal ship it`, `!git status`. */
  readonly command?: string
  /** Another agent, and not the user, sets the task here. */
  readonly isDelegated?: boolean
  /** The record holds a shell command that the user ran, or its output. */
  readonly isUserCommand?: boolean
  /**
   * The agent replaced its context here. `keepsPrompts`: it still sends the earlier prompts, taking them from the log.
   * A kept record with no id is named `record-N`, counting the log's records from 0.
   */
  readonly compaction?: { readonly firstKeptId?: string; readonly keepsPrompts?: boolean }
  /** The model was not sent this record: it is for the screen, is private, or is a sub-agent's in its parent's log. */
  readonly isAside?: boolean
  readonly revision?: Revision
  /** How many of the turns before this record were taken back. */
  readonly undoesTurns?: number
  /** Where the repository stood. */
  readonly gitBranch?: string
  readonly gitCommit?: string
  readonly imageChars?: number
  /** Zero or more on every record that holds reasoning. */
  readonly reasoningChars?: number
}

/** A record with its place in the log: its line's number from 1, and that line's byte range. */
export interface LogRecord extends DecodedRecord {
  readonly seq: number
  readonly offset: number
  readonly length: number
}

/** An unanswered call, as the index and cursors store it. */
export type PendingCall = [callId: string, toolName: string, failed?: 0 | 1, more?: MoreOfCall]

export interface MoreOfCall {
  /** The call's line. */
  readonly seq: number
  readonly kinds?: readonly ToolKind[]
  /** The longest copy of its result that was logged for the screen. Null once such a copy was cut. */
  copy?: [seq: number, units: number] | null
}

/** All that decoding remembers. It is plain JSON of 1.5 KiB at most, so any process can resume from it. */
export interface FoldState {
  turnId?: string
  /** `replied`: the assistant has spoken last, though nothing says that it is done. Absent: no turn yet. */
  turn?: 'open' | 'replied' | 'ended'
  /** Calls that await a result, oldest first. The oldest are forgotten when there are too many. */
  readonly calls: PendingCall[]
  /** The one field that `decode` may set: up to 200 bytes of JSON of its own. */
  own?: unknown
}
