import { decodeLine, type FoldState, initialState, linesOf, SPAN_BYTES } from '@verbatim/log-format'
import { type Checkpoint, isRunning } from '../block-index/entry.js'
import type { OpenLog } from '../log/open-log.js'

export type TurnState = 'open' | 'closed'

/** Of a session, or one turn of it, given the fold's state at the log's end. */
function turnStateOf(last: FoldState, turnId?: string): TurnState {
  return isRunning(last) && (turnId === undefined || turnId === last.turnId) ? 'open' : 'closed'
}

/** What the fold up to `point` shows of the scope. Short of the log's end, it can only show a turn that has been left. */
export function turnStateAt(
  log: OpenLog,
  point: Checkpoint,
  turnId: string | undefined,
  hasSeenTurn = false,
): TurnState | undefined {
  const state: FoldState = JSON.parse(point.state)
  if (point.offset === log.reader.stamp.size) return turnStateOf(state, turnId)
  return hasSeenTurn && state.turnId !== turnId ? 'closed' : undefined
}

/** Folds the log's last lines from a blank state, reading up to `allowance`. Undefined if they do not settle it. */
export async function probeTurnState(
  log: OpenLog,
  turnId: string | undefined,
  allowance: number,
): Promise<TurnState | undefined> {
  const { size } = log.reader.stamp
  let bytes = Buffer.alloc(0)
  for (let window = SPAN_BYTES / 2; window <= allowance && bytes.length < size; window *= 2) {
    const start = Math.max(0, size - window)
    bytes = Buffer.concat([await log.reader.read(start, size - start - bytes.length), bytes])
    const state = initialState()
    let isAfterEnd = false
    for (const line of linesOf(bytes).slice(start > 0 ? 1 : 0)) {
      for (const record of decodeLine(log.head.format, line, state).records)
        isAfterEnd = record.endsTurn || (isAfterEnd && !record.startsTurn)
    }
    if (start === 0 || state.turn === 'ended') return turnStateOf(state, turnId)
    // Here line numbers are not the log's, and nor are the turn ids that are made from them.
    const isNamed = state.turnId !== undefined && !state.turnId.startsWith('line-')
    if (state.turn !== undefined && !isAfterEnd && (turnId === undefined || isNamed))
      return turnStateOf(state, turnId)
  }
  return undefined
}
