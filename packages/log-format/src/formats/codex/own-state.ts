import type { FoldState } from '../../format.js'

/** Kept from a turn's start event to its end event. Older logs have no such events, and so none of this. */
export interface MarkedTurn {
  messages: number
  /** The last call that earlier turns left unanswered. */
  readonly staleCall?: string
}

export function markedTurn(state: FoldState): MarkedTurn | undefined {
  return state.own as MarkedTurn | undefined
}
