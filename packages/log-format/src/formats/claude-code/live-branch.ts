import { pathToRoot } from '../../branches.js'
import type { LogRecord, PartSource } from '../../format.js'

/**
 * Each of several parallel results hangs on its own call, and the next reply on just one of those results. So the
 * path to the root passes some of a reply's calls, words and results by, and they are put back.
 */
export function liveBranch(records: readonly LogRecord[]): LogRecord[] {
  const hasOwnTalk = records.some(({ isAside, parentId, parts }) => !isAside && parentId && parts?.length)
  const isOwn = ({ isAside }: LogRecord): boolean => !(isAside && hasOwnTalk)
  const path = pathToRoot(records, (record) => isOwn(record) && isTalk(record))
  // A log has hundreds of thousands of records, and few lie beside the path. Only their parents are remembered.
  const isOnPath = new Uint8Array(records.length)
  const wantedIds = new Set<string | undefined>()
  let next = 0
  for (const [at, record] of records.entries()) {
    if (record === path[next]) {
      isOnPath[at] = 1
      next++
    } else wantedIds.add(record.id).add(record.parentId)
  }
  const replies = new ParallelReplies(wantedIds)
  for (const [at, record] of records.entries()) {
    if (isOnPath[at]) replies.addFromPath(record)
    else replies.addFromBeside(record, isOwn(record))
  }
  let latestLinked: LogRecord | undefined
  return records.filter((record, at) => {
    // The queue's records have no links, and are as live as the record before them.
    const isQueued = record.id === undefined && record.isAside && latestLinked && !latestLinked.compaction
    const isLive = Boolean(isOnPath[at] || replies.putBack.has(record) || isQueued)
    if (record.id !== undefined) latestLinked = isLive ? record : undefined
    return isLive
  })
}

/** A message that is only an image or a document has no parts. */
function isTalk({ parts = [], imageChars = 0 }: LogRecord): boolean {
  return parts.length > 0 || imageChars > 0
}

function callIdsOf({ parts = [] }: LogRecord, source: PartSource): (string | undefined)[] {
  return parts.filter((part) => part.source === source).map((part) => part.callId)
}

function isModels({ parts = [], reasoningChars }: LogRecord): boolean {
  const isWords = parts.some(({ source }) => source === 'assistant_message' || source === 'tool_call')
  return isWords || reasoningChars !== undefined
}

function isBookkeeping(record: LogRecord): boolean {
  return !isTalk(record) && !isModels(record)
}

/** A record that is live, or is bookkeeping that leads back to a live one. */
interface Parent {
  readonly record: LogRecord
  /** Nothing but bookkeeping lies between the record and a live call. */
  readonly followsCall: boolean
}

/** Takes a log's records in order, and finds those beside the path that are part of a live reply. */
class ParallelReplies {
  readonly putBack = new Set<LogRecord>()
  readonly #parents = new Map<string | undefined, Parent>()
  /** The ids of the live calls that have no result yet. A result may come after the next prompt. */
  readonly #unanswered = new Set<string | undefined>()
  /** The ids of the unanswered calls that were made in this turn. */
  readonly #running = new Set<string | undefined>()
  /** For each call, its result that was put back. A later result on the path takes its place. */
  readonly #results = new Map<string | undefined, LogRecord>()

  /** The ids of the live calls, and of the live bookkeeping that leads back to one. */
  readonly #followingCalls = new Set<string | undefined>()

  /** `wantedIds` are those of the records beside the path, and of their parents. */
  constructor(private readonly wantedIds: ReadonlySet<string | undefined>) {}

  addFromPath(record: LogRecord): void {
    if (record.startsTurn) this.#running.clear()
    for (const callId of callIdsOf(record, 'tool_result')) {
      const replaced = this.#results.get(callId)
      if (replaced) this.putBack.delete(replaced)
    }
    this.#addLive(record)
  }

  addFromBeside(record: LogRecord, isOwn: boolean): void {
    const { id, parentId } = record
    const earlier = this.#parents.get(id)
    const isWrittenAgain = earlier !== undefined && earlier.record.parentId === parentId
    if (id === undefined || isWrittenAgain) return
    const parent = this.#parents.get(parentId)
    if (!isOwn || isBookkeeping(record)) {
      if (!parent) return
      this.#parents.set(id, { record, followsCall: parent.followsCall })
      if (isOwn && this.putBack.has(parent.record)) this.putBack.add(record)
    } else if (this.#isOfLiveReply(record, parent)) {
      this.putBack.add(record)
      this.#addLive(record)
      for (const callId of callIdsOf(record, 'tool_result')) this.#results.set(callId, record)
    } else {
      // Some providers use a call's id again. The next result with that id answers this abandoned call.
      for (const callId of callIdsOf(record, 'tool_call')) this.#unanswered.delete(callId)
    }
  }

  #isOfLiveReply(record: LogRecord, parent: Parent | undefined): boolean {
    const answered = callIdsOf(record, 'tool_result')
    if (answered.length > 0) return answered.some((callId) => this.#unanswered.has(callId))
    if (!parent || record.startsTurn) return false
    // The model cannot begin another reply until every call of this one is answered.
    if (parent.followsCall || this.#running.size > 0) return true
    // What the agent adds to a result, such as a skill's text, goes with that result.
    return !isModels(record) && this.putBack.has(parent.record)
  }

  #addLive(record: LogRecord): void {
    const calls = callIdsOf(record, 'tool_call')
    for (const callId of calls) {
      this.#unanswered.add(callId)
      this.#running.add(callId)
      this.#results.delete(callId)
    }
    for (const callId of callIdsOf(record, 'tool_result')) {
      this.#unanswered.delete(callId)
      this.#running.delete(callId)
    }
    const { id, parentId } = record
    const followedCall = this.#parents.get(parentId)?.followsCall ?? this.#followingCalls.has(parentId)
    const followsCall = calls.length > 0 || (isBookkeeping(record) && followedCall)
    if (id === undefined) return
    if (this.wantedIds.has(id)) this.#parents.set(id, { record, followsCall })
    else if (followsCall) this.#followingCalls.add(id)
    else this.#followingCalls.delete(id)
  }
}
