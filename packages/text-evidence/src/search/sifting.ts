import { COMPRESSED, type LogFormat } from '@verbatim/log-format'
import {
  IndexDamaged,
  indexedPiecesOf,
  type OpenLog,
  type Pieces,
  unindexedPiecesOf,
} from '@verbatim/session-evidence/engine'
import { bytesLeft } from '../indexing/background.js'
import type { Call } from '../indexing/call.js'
import { mayBeInPeriod, type QueuedLog } from '../indexing/queue.js'
import { isRuledOut } from './candidates.js'
import type { Plan } from './plan.js'
import { type Job, SiftJobs } from './sift-jobs.js'

/** What is sifted may have to be read again by the scan, so a call sifts only while it has this many bytes left. */
export const AMPLE_BYTES = 32 * 1024 * 1024

interface LogWork {
  readonly isIndexed: boolean
  readonly jobs: readonly Job[]
  readonly needsScan: boolean
}

/**
 * Sifts the raw bytes of the logs that a page is coming to, so that only those with a hit are opened and scanned. It
 * only saves time: wherever it cannot tell, the scan decides.
 */
export class Sifting {
  readonly #jobs: SiftJobs
  readonly #workByLog = new Map<QueuedLog, LogWork>()
  /** Unindexed logs that the page has not come to yet, and that may have a hit. Threads can index them meanwhile. */
  readonly #toIndex = new Set<QueuedLog>()
  #wanted: QueuedLog | undefined
  #coming: readonly { readonly log: QueuedLog }[] = []
  #planned = 0

  /** @param takesUnindexed A log that is not indexed is sifted whole, and indexed only if it may have a hit. */
  constructor(
    private readonly plan: Plan,
    private readonly call: Call,
    private readonly takesUnindexed: boolean,
  ) {
    this.#jobs = new SiftJobs(plan, call, ({ log, piece, finding }) => {
      const isAhead = log !== this.#wanted
      if (piece.kind === 'unindexed' && finding?.needsScan && isAhead) this.#toIndex.add(log)
    })
  }

  /** `logs` are those that the page has yet to enter, in order. */
  expect(logs: readonly { readonly log: QueuedLog }[]): void {
    this.#coming = logs
  }

  /** Undefined if the log has to be scanned. Otherwise it has no hit, and this many previews were seen in it. */
  async clear(log: QueuedLog): Promise<{ readonly previews: number } | undefined> {
    const { jobs, needsScan } = await this.#workOn(log)
    this.#wanted = log
    try {
      let previews = 0
      for (const job of jobs) {
        while (!job.finding) {
          if (this.call.msLeft <= 0 || this.call.budget.left < AMPLE_BYTES) return undefined
          await this.#planAhead()
          await this.#jobs.workToward(job)
        }
        if (job.finding.needsScan) {
          if (!log.fresh) log.logs.indexing.background?.leaveToCaller(log.scoped.file)
          return undefined
        }
        previews += job.finding.previews ?? 0
      }
      return needsScan ? undefined : { previews }
    } finally {
      // The scan goes its own way, and may stop long before these.
      this.#jobs.withdraw(jobs)
    }
  }

  /** Says of the blocks of an open log which have been sifted, and have no hit. */
  clearedIn(log: QueuedLog, open: OpenLog): (offset: number) => boolean {
    const offsets = new Set<number>()
    if (open.reader.stamp.version === log.scoped.file.version) {
      for (const { piece, finding } of this.#workByLog.get(log)?.jobs ?? [])
        if (piece.kind === 'blocks' && finding?.needsScan === false)
          for (const { offset } of piece.candidates) offsets.add(offset)
    }
    // A log that is indexed anew may be cut into other blocks.
    return (offset) => offsets.has(offset) && !open.editedAt && !open.hasRecovered
  }

  end(): void {
    this.#jobs.end()
  }

  async #planAhead(): Promise<void> {
    const { search, since, until } = this.plan
    while (this.#jobs.wantsMore && this.#planned < this.#coming.length) {
      const { log } = this.#coming[this.#planned++] as { log: QueuedLog }
      const isPassedOver = log.fresh && isRuledOut(log.logs.index, log.fresh, search)
      if (!isPassedOver && !this.#workByLog.has(log) && mayBeInPeriod(log, since, until))
        await this.#workOn(log)
    }
    for (const { logs, scoped, fresh } of this.#toIndex)
      if (!fresh) await logs.indexing.background?.start([scoped.file])
    this.#toIndex.clear()
  }

  async #workOn(log: QueuedLog): Promise<LogWork> {
    const isIndexed = log.fresh !== undefined
    const known = this.#workByLog.get(log)
    if (known?.isIndexed === isIndexed) return known
    const format = this.#siftableFormatOf(log)
    const planned = format && (await this.#piecesOf(log, format))
    const jobs = planned?.pieces.map((piece): Job => ({ log, format: format as LogFormat, piece })) ?? []
    const work = { isIndexed, jobs, needsScan: planned?.needsScan ?? true }
    this.#workByLog.set(log, work)
    this.#jobs.add(jobs)
    return work
  }

  /** Undefined where opening a log twice would cost more than sifting saves, and for a search that matches every part. */
  #siftableFormatOf({ logs, scoped }: QueuedLog): LogFormat | undefined {
    const isCostly = logs.indexing.isRemote || scoped.file.name.endsWith(COMPRESSED)
    if (isCostly || this.plan.search.matcher.isBrowse || this.call.budget.left < AMPLE_BYTES) return undefined
    const format = logs.formatOf(scoped.summary)
    return format?.copiesText ? format : undefined
  }

  async #piecesOf(
    { logs, scoped: { file }, fresh }: QueuedLog,
    format: LogFormat,
  ): Promise<Pieces | undefined> {
    if (!fresh) {
      // The index spares most of a log that has only grown.
      const isMostlyNew = 2 * bytesLeft(logs.index, file) > file.size
      return this.takesUnindexed && format.cutMarks && isMostlyNew ? unindexedPiecesOf(file.size) : undefined
    }
    // The index may have lost the log since it was found fresh.
    const summary = logs.summaryOf(file.name)
    if (!summary?.isWhole || summary.version !== file.version) return undefined
    return indexedPiecesOf(logs.index, file.name, this.plan.search).catch((error) => {
      if (error instanceof IndexDamaged) return undefined
      throw error
    })
  }
}
