import type { FoldState, MoreOfCall, Part, PendingCall } from './format.js'
import type { ToolKind } from './tool-kinds.js'

// The fold's state goes into the index and into cursors, so it holds each unanswered call as a short tuple.
// Only this file knows the tuple's layout.

export interface UnansweredCall {
  readonly callId: string
  readonly toolName: string
  readonly toolKinds?: readonly ToolKind[]
  /** The call's line. */
  readonly seq?: number
  /** An interim result of the call was an error. */
  readonly hasFailed: boolean
  /** The longest copy of its result that was logged for the screen, if none of those was cut. */
  readonly wholeCopy?: { readonly seq: number; readonly units: number }
}

const CALLS_CHARS = 1100
/** About what a tuple takes besides the call's id and name. */
const TUPLE_CHARS = 26

function named([callId, toolName, failed, more]: PendingCall): UnansweredCall {
  const wholeCopy = more?.copy ? { seq: more.copy[0], units: more.copy[1] } : undefined
  return { callId, toolName, toolKinds: more?.kinds, seq: more?.seq, hasFailed: failed === 1, wholeCopy }
}

/** Oldest first. */
export function unansweredCalls(state: FoldState): UnansweredCall[] {
  return state.calls.map(named)
}

export function isAwaited({ calls }: FoldState, callId: string | undefined): boolean {
  return calls.some((call) => call[0] === callId)
}

/** Remembers the call on a line, and forgets the oldest ones if there are too many. */
export function awaitResult({ calls }: FoldState, { callId, toolName, toolKinds }: Part, seq: number): void {
  if (callId === undefined || toolName === undefined) return
  calls.push([callId, toolName, 0, toolKinds ? { seq, kinds: toolKinds } : { seq }])
  let chars = 0
  const tooOld = calls.findLastIndex(([id, name, , more]) => {
    chars += id.length + name.length + TUPLE_CHARS * (more?.kinds ? 2 : 1)
    return chars > CALLS_CHARS
  })
  calls.splice(0, tooOld + 1)
}

/**
 * Finds the call that a result answers. The call stays unanswered if the result is an interim one.
 * @param asideSeq The result's line, if the model was not sent it.
 */
export function answerCall(
  { calls }: FoldState,
  result: Part,
  asideSeq?: number,
): UnansweredCall | undefined {
  const at = calls.findLastIndex(([callId]) => callId === result.callId)
  const pending = calls[at]
  if (!pending) return undefined
  const call = named(pending)
  const [callId, toolName, , more] = pending
  if (!result.interim) {
    calls.splice(at, 1)
    return call
  }
  if (more && asideSeq !== undefined) noteCopy(more, result, asideSeq)
  if (result.isError) calls[at] = more ? [callId, toolName, 1, more] : [callId, toolName, 1]
  return call
}

function noteCopy(more: MoreOfCall, { truncated, text }: Part, seq: number): void {
  if (more.copy === null) return
  const [, longest = 0] = more.copy ?? []
  if (truncated) more.copy = null
  else if (text.length > longest) more.copy = [seq, text.length]
}
