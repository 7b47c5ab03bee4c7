import { crc32 } from 'node:zlib'
import type { FoldState } from '../../format.js'

/** What is remembered from a turn's start event to its end event. Older logs have no such events. */
export interface MarkedTurn {
  messages: number
  /** The last call that earlier turns left unanswered. */
  readonly staleCall?: string
}

/** What this format remembers between records. */
interface OwnState {
  turn?: MarkedTurn
  /** How many times, since the last start event, the model has gone on to new calls after getting results. */
  round?: number
  hasResult?: boolean
  /** The last record was a prompt, or the output of the user's `!` command, which the next may repeat. */
  last?: 'prompt' | 'user shell'
  /** These two outlast a turn: the name of the tool that last ran a command, and a checksum of the user's goal. */
  shellTool?: string
  goal?: number
}

export function forgetTurn(state: FoldState): void {
  const { shellTool, goal } = ownState(state)
  state.own = { shellTool, goal }
}

/** A key for an event that has no id. A fork re-stamps what it copies, so the time is of no use. */
export function keyOfText(state: FoldState, text: string): string {
  return `${state.turnId} text ${crc32(text)}`
}

export function ownState(state: FoldState): OwnState {
  state.own ??= {}
  return state.own as OwnState
}
