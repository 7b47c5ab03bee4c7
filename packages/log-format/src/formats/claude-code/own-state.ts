import type { FoldState } from '../../format.js'

/** What this format remembers between records. */
interface OwnState {
  /** A command that the model has not replied to. Only a reply shows that it began a turn, which then has this id. */
  command?: { readonly id: string; readonly holdsRecords: boolean }
  /** Checksums of the latest texts that were queued. */
  queued?: number[]
}

const NOTHING: Readonly<OwnState> = Object.freeze({})

export function ownState(state: FoldState): Readonly<OwnState> {
  return state.own ?? NOTHING
}

export function remember(state: FoldState, changes: OwnState): void {
  const own = { ...ownState(state), ...changes }
  state.own = own.command || own.queued ? own : undefined
}
