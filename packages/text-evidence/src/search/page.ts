import { BudgetExhausted } from '@verbatim/session-evidence/engine'
import type { Call } from '../indexing/call.js'
import { Queue, type QueuedLog, type SetLogs } from '../indexing/queue.js'
import { Lineages } from '../logs/lineages.js'
import { type Bookmark, logIdOf, type SavedPosition, START, savedPositionOf } from './bookmark.js'
import { prefetch } from './candidates.js'
import { Copies, likenessOf } from './copies.js'
import type { Coverage } from './coverage.js'
import { Kin } from './kin.js'
import { type Ending, Merge, type PageContext, type TakeHit } from './merge.js'
import type { Plan } from './plan.js'
import { LogOrder } from './rank.js'
import { recall } from './recall.js'
import { restore } from './restore.js'
import { AMPLE_BYTES, Sifting } from './sifting.js'

/** The work of one page. Wherever the call's bytes or time end it, its fields say where the next page goes on. */
export class Page {
  byFileTime: boolean | undefined
  /** Whether the page spent bytes on learning what the earlier ones showed. */
  hasRecalled = false
  /** The logs, if the page has put off their indexing. */
  leftToIndex: Queue | undefined
  #underWay: { readonly merge: Merge; readonly order: LogOrder } | undefined

  /** @param copies What the earlier pages showed. Undefined while this process does not know. */
  constructor(
    private readonly plan: Plan,
    private readonly coverage: Coverage,
    private readonly from: Bookmark | undefined,
    public copies: Copies | undefined,
  ) {
    this.byFileTime = from?.byFileTime
  }

  position(): SavedPosition {
    if (!this.#underWay) return this.from?.position ?? START
    return savedPositionOf(this.#underWay.merge.standing, this.#underWay.order)
  }

  async fill(list: () => Promise<readonly SetLogs[]>, take: TakeHit, call: Call): Promise<Ending> {
    let sifting: Sifting | undefined
    try {
      const queue = new Queue(await list())
      const answersFirst = this.#answersFirst(queue, call)
      if (answersFirst) this.leftToIndex = queue
      else await queue.startThreads()
      sifting = new Sifting(this.plan, call, answersFirst)
      const merge = await this.#start(await this.#orderOf(queue), sifting, call)
      return await merge.run(take)
    } catch (error) {
      if (error instanceof BudgetExhausted) return error
      throw error
    } finally {
      sifting?.end()
    }
  }

  /**
   * Whether the page sifts the logs that are not indexed, and leaves their indexing for afterwards. Sifting leaves
   * nothing for the next page to build on. So a page does it only if it can afford to finish, and a later one only for
   * as long as that has got the search further.
   */
  #answersFirst(queue: Queue, call: Call): boolean {
    const { from } = this
    const canSift = !this.plan.search.matcher.isBrowse && queue.staleBytes + AMPLE_BYTES < call.budget.left
    return queue.isCold && canSift && (!from || (from.position.reached?.isOfFiles === true && !from.stall))
  }

  /** Indexes as many of the logs as the order needs before the merge can start. */
  async #orderOf(queue: Queue): Promise<LogOrder> {
    this.byFileTime ??= queue.isCold
    const order = new LogOrder(queue, this.plan.firstSessions, this.byFileTime)
    const { reached, marks } = this.from?.position ?? START
    const marked = new Set(marks.map(({ logId }) => logId))
    // To tell which logs the earlier pages entered, all that may rank so high must be indexed. A page that sifts
    // enters them all again, and needs only the ranks of those that are under way.
    const isNeeded = this.leftToIndex
      ? (log: QueuedLog): boolean => marked.size > 0 && marked.has(logIdOf(log))
      : (log: QueuedLog): boolean =>
          !order.byFileTime || order.rankOf(log).time >= (reached?.time ?? Infinity)
    await queue.indexAll(this.coverage.problems, isNeeded)
    return order
  }

  async #start(order: LogOrder, sifting: Sifting, call: Call): Promise<Merge> {
    const { plan, coverage } = this
    const lineages = new Lineages(() => order.logs.map(({ scoped }) => scoped))
    const context: PageContext = {
      plan,
      order,
      coverage,
      sifting,
      problems: coverage.problems,
      kin: new Kin(order, lineages),
      copies: this.copies ?? new Copies(),
      likenessOf: (found, { scoped, name }) => likenessOf(found, scoped, lineages, name),
    }
    const restored = restore(this.position(), order, context)
    const isSiftingAgain = this.from !== undefined && this.leftToIndex !== undefined
    const merge = new Merge(context, { ...restored, hasPassedUnindexed: isSiftingAgain }, restored.passed)
    this.#underWay = { merge, order }
    await prefetch(order.logs, plan.search)
    if (!this.copies) {
      const spentBefore = call.budget.spent
      await recall(restored, context, call)
      this.hasRecalled = call.budget.spent > spentBefore
      this.copies = context.copies
    }
    return merge
  }
}
