import { type LogFormat, reading } from '@verbatim/log-format'
import { endsOfLog, type LogSummary } from '@verbatim/session-evidence/engine'
import { type QueuedLog, reporting } from '../indexing/queue.js'
import type { Problem, ScopedLog } from '../logs/log-set.js'
import { hasChangedToday, mayBeRunning } from '../logs/open-turns.js'
import type { Period } from './times.js'

/** What a search has come to so far, on this page and the ones before it. */
export interface Searched {
  logs: number
  bytes: number
  /** The bytes that this page sifted whole, since they are not indexed yet. */
  unindexedBytes?: number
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

  add(
    { file, end, steps }: ScopedLog,
    summary: Pick<LogSummary, 'indexedBytes' | 'previews' | 'isTurnOpen' | 'lastAt'>,
  ): void {
    const { searched } = this
    searched.logs++
    searched.bytes += summary.indexedBytes
    searched.steps += steps?.size ?? 0
    searched.truncatedByAgent += summary.previews
    const includesLastTurn = end === undefined && steps === undefined
    if (includesLastTurn && mayBeRunning(summary, file)) searched.openTurns++
  }

  /** For a log that was ruled out by its raw bytes. Its previews and its open turn are counted where in doubt. */
  async addUnindexed({ logs, scoped }: QueuedLog, previews: number, { since, until }: Period): Promise<void> {
    const { file, summary } = scoped
    const format = logs.formatOf(summary) as LogFormat
    const hasPeriod = since > -Infinity || until < Infinity
    const needsEnds = hasChangedToday(file.modifiedAt) || (hasPeriod && previews > 0)
    const readEnds = (): ReturnType<typeof endsOfLog> =>
      reading(logs.sourceOf(file).open(), (reader) => endsOfLog(reader, format))
    const ends = needsEnds ? await reporting(file, this.problems, readEnds) : undefined
    this.searched.unindexedBytes = (this.searched.unindexedBytes ?? 0) + file.size
    const isInPeriod = (ends?.lastAt ?? since) >= since && (ends?.firstAt ?? until) <= until
    if (isInPeriod) this.add(scoped, { indexedBytes: file.size, previews, isTurnOpen: false, ...ends })
  }
}
