import type { LogSummary } from '@verbatim/session-evidence/engine'
import type { Problem } from '../sessions/discover.js'
import type { Scope } from '../sessions/scope.js'
import { Copies } from './copies.js'
import { indexed, mayBeInPeriod, type QueuedLog, queueLogs, type SearchContext } from './freshness.js'
import type { Hit } from './hits.js'
import { isRuledOut, LogSearch, mayMatch } from './log-search.js'
import type { Plan } from './query.js'

/** What a search has covered so far. */
export class Coverage {
  logs = 0
  /** In a search of a pursuit, which counts these and not logs. */
  steps = 0
  bytes = 0
  openTurns = 0
  /** Parts that the agent cut, and of which the rest is nowhere. */
  truncatedByAgent = 0
  readonly problems: Problem[] = []

  /** Text may exist that it could not see. */
  get isIncomplete(): boolean {
    return this.problems.length + this.openTurns + this.truncatedByAgent > 0
  }

  add(summary: LogSummary, isWhole: boolean): void {
    this.logs++
    this.bytes += summary.indexedBytes
    if (isWhole && summary.isTurnOpen) this.openTurns++
    this.truncatedByAgent += summary.previews
  }
}

/** The hits in a scope, newest first, each event once. A log is indexed and opened only when its time comes. */
export async function* searchLogs(
  context: SearchContext,
  scope: Scope,
  plan: Plan,
  coverage: Coverage,
): AsyncGenerator<Hit> {
  const { first = [], since = -Infinity, until = Infinity } = plan.request
  coverage.problems.push(...plan.problems, ...scope.problems)
  const copies = new Copies(scope.logs)
  const queue = (await queueLogs(context, scope.logs, coverage.problems)).filter((log) =>
    mayBeInPeriod(log, since, until),
  )
  await context.logs.prefetch?.(
    plan.search,
    queue.map((log) => log.summary),
  )
  const isFirst = (log: QueuedLog): boolean =>
    first.length > 0 && first.includes(log.summary.session.sessionId)
  yield* newestFirst(context, queue.filter(isFirst), plan, copies, coverage)
  yield* newestFirst(
    context,
    queue.filter((log) => !isFirst(log)),
    plan,
    copies,
    coverage,
  )
}

async function* newestFirst(
  context: SearchContext,
  queue: readonly QueuedLog[],
  plan: Plan,
  copies: Copies,
  coverage: Coverage,
): AsyncGenerator<Hit> {
  /** Those with a hit waiting, the newest last. */
  const active: LogSearch[] = []
  const timeOf = (search: LogSearch | undefined): number => search?.hits[0]?.time ?? -Infinity
  async function enter(search: LogSearch): Promise<void> {
    await search.fill()
    if (search.hits.length > 0)
      active.splice(active.findLastIndex((other) => timeOf(other) <= timeOf(search)) + 1, 0, search)
  }

  for (let waiting = 0; waiting < queue.length || active.length > 0; ) {
    const log = queue[waiting]
    if (log && log.latest > timeOf(active.at(-1))) {
      waiting++
      const summary = log.fresh ?? (await indexed(context, log, coverage.problems))
      if (!summary) continue
      coverage.add(summary, log.end === undefined)
      if (
        !isRuledOut(context.logs, summary, plan.search) &&
        (await mayMatch(context.logs, summary, plan.search))
      )
        await enter(new LogSearch(context.logs, log, plan, copies, coverage.problems))
      continue
    }
    const search = active.pop() as LogSearch
    const hit = search.hits.shift()
    if (hit && copies.isNew(hit.likeness)) yield hit
    await enter(search)
  }
}
