import { LogError } from '@verbatim/log-format'
import {
  describeGap,
  type Found,
  IndexDamaged,
  type LogSummary,
  type OpenLog,
  type Position,
  Scan,
  type Search,
} from '@verbatim/session-evidence/engine'

import type { Problem } from '../sessions/discover.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Copies, Likeness } from './copies.js'
import { type QueuedLog, reporting } from './freshness.js'
import { type Hit, hitOf } from './hits.js'
import type { Plan } from './query.js'

interface TimedHit extends Hit {
  readonly time: number
  readonly likeness: Likeness
}

const FIRST_PULL = 24
const LARGEST_PULL = 400

/** False if the index shows, without the log being opened, that it has no hit and nothing to report. */
export async function mayMatch(
  { index }: IndexedLogs,
  summary: LogSummary,
  search: Search,
): Promise<boolean> {
  try {
    if (summary.needsVisit) return true
    if (await index.hasCandidateIn(summary.more?.textRuns ?? [], search.forTexts)) return true
    for (const clauses of search.forBlocks)
      if (!(await index.hasCandidateIn(summary.runs, clauses))) return false
    return true
  } catch (error) {
    if (error instanceof IndexDamaged) return true
    throw error
  }
}

/** The same, as far as it can be told without reading. */
export function isRuledOut(
  { index }: IndexedLogs,
  { needsVisit, runs, more }: LogSummary,
  search: Search,
): boolean {
  return (
    !needsVisit &&
    (!more || index.isRuledOut(more.textRuns, search.forTexts)) &&
    search.forBlocks.some((clauses) => index.isRuledOut(runs, clauses))
  )
}

/** One log's hits, newest first, a few at a time. The log is open only during a pull. */
export class LogSearch {
  readonly hits: TimedHit[] = []
  #position: Position | undefined
  #first: { readonly key: string; readonly size: number; readonly version: string } | undefined
  #pull = FIRST_PULL
  #time: number

  constructor(
    private readonly logs: IndexedLogs,
    private readonly scoped: QueuedLog,
    private readonly plan: Plan,
    private readonly copies: Copies,
    private readonly problems: Problem[],
  ) {
    this.#position = plan.search.start()
    this.#time = scoped.latest
  }

  /** Afterwards `hits` is empty only if there are no more. */
  async fill(): Promise<void> {
    while (this.hits.length === 0 && this.#position) {
      const position = this.#position
      const pulled = await reporting(this.scoped, this.problems, () =>
        this.logs.open(this.scoped.file, (log) => this.#scan(log, { ...position })),
      )
      this.#position = pulled?.position
      this.hits.push(...(pulled?.hits ?? []))
      const { path } = this.scoped.file
      this.problems.push(...(pulled?.gaps ?? []).map((gap) => ({ path, message: `${path}, ${gap}` })))
      this.#pull = Math.min(LARGEST_PULL, 4 * this.#pull)
    }
  }

  async #scan(
    log: OpenLog,
    position: Position,
  ): Promise<{ hits: TimedHit[]; gaps: string[]; position?: Position }> {
    const { size, version } = log.reader.stamp
    this.#first ??= { key: this.scoped.summary.key, size, version }
    if (log.head.key !== this.#first.key || (version !== this.#first.version && size <= this.#first.size)) {
      throw new LogError(
        'log_changed',
        `${log.source.name} was rewritten while it was searched. Search again.`,
      )
    }
    const hits: TimedHit[] = []
    const take = async (found: Found): Promise<boolean> => {
      if (hits.length >= this.#pull) return false
      if (this.plan.isInPeriod(found)) hits.push(await this.#hitOf(log, found))
      return true
    }
    const scan = new Scan(log, this.plan.search, position, {
      end: Math.min(this.#first.size, this.scoped.end ?? Infinity),
      take,
    })
    const isFinished = await scan.run()
    return { hits, gaps: scan.gaps.map(describeGap), position: isFinished ? undefined : position }
  }

  async #hitOf(log: OpenLog, found: Found): Promise<TimedHit> {
    this.#time = found.part.recordedAt ?? this.#time
    const likeness = this.copies.likenessOf(found, this.scoped)
    return { ...(await hitOf(log, found)), time: this.#time, likeness }
  }
}
