import type { FoldState, Part, PendingCall } from './format.js'

// The fold's state goes into the index and into cursors, so it holds each unanswered call as a short tuple.
// Only this file knows the tuple's layout.

export interface UnansweredCall {
  readonly callId: string
  readonly toolName: string
  /** An interim result of the call was an error. */
  readonly hasFailed: boolean
}

const CALLS_CHARS = 800
/** About what a tuple's brackets, quotes and commas take. */
const TUPLE_CHARS = 10

function named([callId, toolName, failed]: PendingCall): UnansweredCall {
  return { callId, toolName, hasFailed: failed === 1 }
}

/** Oldest first. */
export function unansweredCalls(state: FoldState): UnansweredCall[] {
  return state.calls.map(named)
}

/** Remembers a call, and forgets the oldest ones if there are too many. */
export function awaitResult({ calls }: FoldState, callId: string, toolName: string): void {
  calls.push([callId, toolName])
  let chars = 0
  const tooOld = calls.findLastIndex(([id, name]) => {
    chars += id.length + name.length + TUPLE_CHARS
    return chars > CALLS_CHARS
  })
  calls.splice(0, tooOld + 1)
}

/** Finds the call that a result answers. The call stays unanswered if the result is an interim one. */
export function answerCall({ calls }: FoldState, result: Part): UnansweredCall | undefined {
  const at = calls.findLastIndex(([callId]) => callId === result.callId)
  if (at < 0) return undefined
  const call = named(calls[at] as PendingCall)
  if (!result.interim) calls.splice(at, 1)
  else if (result.isError) calls[at] = [call.callId, call.toolName, 1]
  return call
}
