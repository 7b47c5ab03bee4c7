import type { QueuedLog } from '../indexing/queue.js'
import type { Lineages } from '../logs/lineages.js'
import type { LogOrder } from './rank.js'

/** Which logs may hold copies of one another's events. The table is made at first use, since most pages need none. */
export class Kin {
  #families: Map<string, QueuedLog[]> | undefined

  constructor(
    private readonly order: LogOrder,
    private readonly lineages: Lineages,
  ) {}

  /** The log and its kin. */
  familyOf(log: QueuedLog): readonly QueuedLog[] {
    if (!this.#families) {
      this.#families = new Map()
      for (const each of this.order.logs) {
        const name = this.#nameOf(each)
        if (!this.#families.get(name)?.push(each)) this.#families.set(name, [each])
      }
    }
    return this.#families.get(this.#nameOf(log)) ?? [log]
  }

  /** A fork that does not name its parent is known by its first record, which has the time of the parent's. */
  #nameOf({ scoped, fresh }: QueuedLog): string {
    if (this.lineages.isForked(scoped)) return this.lineages.of(scoped)
    return fresh ? `${fresh.format} ${fresh.firstAt}` : scoped.file.name
  }
}
