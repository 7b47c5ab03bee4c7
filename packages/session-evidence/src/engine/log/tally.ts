// The facts about a whole log that the index keeps beside its blocks.
import type { LogRecord } from '@verbatim/log-format'
import type { LogEntry } from '../block-index/entry.js'
import { textEntryOf } from './columns.js'
import type { StoredLine } from './parts.js'

/** A session that has been in more folders does not count as being in the later ones. */
const MAX_FOLDERS = 256
/** What stands for the pictures of a message that has no words, such as `[Image #1]`. */
const PICTURE_MARKS = /^(?:\s*(?:\[Image[^\]\n]{0,300}\]|<\/?image[^>\n]{0,300}>)){1,100}\s*$/
const SLASH_COMMAND_WITH_WORDS = /^\/\S+\s+\S/

/** Adds a line to the entry's summary of the log. A line that is indexed again is not counted again. */
export function tally(entry: LogEntry, line: StoredLine): void {
  if (line.seq <= entry.counted || line.records.length === 0) return
  entry.counted = line.seq
  for (const { startsTurn, turnId, isDelegated, recordedAt, session } of line.records) {
    if (startsTurn) entry.turns++
    if (startsTurn && turnId === entry.unanswered?.turnId) entry.promptSeq ??= entry.unanswered?.seq
    if (isDelegated) entry.commandSeq ??= line.seq
    if (recordedAt !== undefined) {
      entry.firstAt = Math.min(entry.firstAt ?? recordedAt, recordedAt)
      entry.lastAt = Math.max(entry.lastAt ?? recordedAt, recordedAt)
    }
    if (session?.cwd) noteFolder(entry, session.cwd)
    if (session?.title) entry.titleSeq = line.seq
    if (session?.agentTitle) entry.agentTitleSeq = line.seq
  }
  for (const { source, text, truncated, sideFile, wholeSeq, isPrivate, callId } of line.parts) {
    if (source === 'user_message' && entry.promptSeq === undefined && !isPrivate && callId === undefined)
      noteWords(entry, line, text)
    if (sideFile) textEntryOf(entry, sideFile).isSpare = wholeSeq !== undefined || undefined
    else if (truncated && wholeSeq === undefined) entry.cuts++
  }
}

export function noteFolder(entry: LogEntry, folder: string): void {
  const { cwd, otherFolders = [] } = entry.session
  if (cwd === undefined) entry.session = { ...entry.session, cwd: folder }
  else if (folder !== cwd && otherFolders.length < MAX_FOLDERS && !otherFolders.includes(folder))
    entry.session = { ...entry.session, otherFolders: [...otherFolders, folder] }
}

function noteWords(entry: LogEntry, { seq, records }: StoredLine, text: string): void {
  const request = PICTURE_MARKS.test(text) ? undefined : records.find(isRequest)
  const awaitsReply = request?.command !== undefined && !request.startsTurn
  if (request && awaitsReply && request.turnId) entry.unanswered = { seq, turnId: request.turnId }
  else if (request) entry.promptSeq = seq
  if (entry.promptSeq === undefined) entry.commandSeq ??= seq
}

/** A command says what the user wants only if it is for the model, and has words after it. */
function isRequest({ command, turnId, isAside, parts = [] }: LogRecord): boolean {
  if (turnId === null) return false
  const isForScreen = isAside === true && parts.length > 0
  return command === undefined || (!isForScreen && SLASH_COMMAND_WITH_WORDS.test(command))
}
