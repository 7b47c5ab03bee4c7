import type { PlacedPart } from '@verbatim/log-format'
import type { ScopedLog } from './log-set.js'

type PartPlace = Pick<PlacedPart, 'seq' | 'source' | 'turnId'>

/** The number of the step that a part is a tool result of, in a log whose scope is made of steps. */
export function stepOf({ steps }: ScopedLog, { seq, source, turnId }: PartPlace): number | undefined {
  const step = turnId === undefined ? undefined : steps?.get(turnId)
  return step && source === 'tool_result' && seq <= step.throughSeq ? step.step : undefined
}

export function isInSteps(log: ScopedLog, part: PartPlace): boolean {
  return log.steps === undefined || stepOf(log, part) !== undefined
}

/** Only the results of steps are in scope, so they must not lead to their calls. */
export function withoutHiddenCall<Part extends PlacedPart>({ steps }: ScopedLog, part: Part): Part {
  return steps ? { ...part, callSeq: undefined } : part
}
