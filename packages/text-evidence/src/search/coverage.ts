import type { LogSummary } from '@verbatim/session-evidence/engine'
import type { Problem, ScopedLog } from '../logs/log-set.js'
import { mayBeRunning } from '../logs/open-turns.js'

/** What a search has come to so far, on this page and the ones before it. */
export interface Searched {
  logs: number
  bytes: number
  /** In a scope that is made of steps. */
  steps: number
  /** Logs whose last turn has not ended, and was not abandoned long ago. */
  openTurns: number
  /** Parts that the agent cut, and of which the rest is nowhere. */
  truncatedByAgent: number
}

export class Coverage {
  readonly searched: Searched = { logs: 0, bytes: 0, steps: 0, openTurns: 0, truncatedByAgent: 0 }
  /** Of this page. */
  readonly problems: Problem[] = []

  /** Text may exist that the search could not see. */
  get isIncomplete(): boolean {
    return this.problems.length + this.searched.openTurns + this.searched.truncatedByAgent > 0
  }

  add({ file, end, steps }: ScopedLog, summary: LogSummary): void {
    const { searched } = this
    searched.logs++
    searched.bytes += summary.indexedBytes
    searched.steps += steps?.size ?? 0
    searched.truncatedByAgent += summary.previews
    const includesLastTurn = end === undefined && steps === undefined
    if (includesLastTurn && mayBeRunning(summary, file)) searched.openTurns++
  }
}
