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
}

export function ownState(state: FoldState): OwnState {
  state.own ??= {}
  return state.own as OwnState
}
