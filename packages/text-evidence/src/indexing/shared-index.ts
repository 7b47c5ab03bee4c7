import type { LogFormat } from '@verbatim/log-format'
import {
  BlockIndex,
  type Budget,
  type IndexStore,
  type ManifestCache,
  memoryStore,
} from '@verbatim/session-evidence/engine'
import pLimit from 'p-limit'
import type { LogSummary } from '../logs/log-set.js'
import { Forgotten } from './forgotten.js'

export type IsErased = (summary: LogSummary, name: string) => boolean

export interface SharedIndexOptions {
  readonly store: IndexStore
  readonly formats: readonly LogFormat[]
  readonly isReadOnly?: boolean
  readonly erased?: () => IsErased | undefined
}

/**
 * What the operations on one store share in this process. Each has a `BlockIndex` of its own over the same parsed
 * manifest, so they run side by side. Only their saves take turns.
 */
export class SharedIndex {
  readonly forgotten = new Forgotten()
  readonly inTurn = pLimit(1)
  readonly #cache: ManifestCache = {}

  constructor(readonly options: SharedIndexOptions) {}

  indexFor(budget: Budget): BlockIndex {
    const { store, isReadOnly } = this.options
    return new BlockIndex(isReadOnly ? withOwnWrites(store) : store, budget, this.#cache)
  }

  /** A session may have been erased while the operation indexed it, so each save looks for those. */
  async save(index: BlockIndex): Promise<void> {
    if (!index.hasChanges || this.options.isReadOnly) return
    await this.inTurn(async () => {
      await index.budget.closing(() => index.commit())
      const isErased = this.#erasedNow()
      const holdsErased =
        isErased && index.logs.names().some((name) => isErased(index.logs.summary(name) as LogSummary, name))
      if (holdsErased) await index.budget.closing(() => index.purge(isErased))
    })
  }

  #erasedNow(): IsErased | undefined {
    const byHost = this.options.erased?.()
    if (this.forgotten.isEmpty) return byHost
    return (summary, name) => this.forgotten.covers(summary, name) || byHost?.(summary, name) === true
  }
}

/** What an operation indexes for itself stays in its memory, and is gone when it ends. */
function withOwnWrites(store: IndexStore): IndexStore {
  let own: IndexStore | undefined
  return {
    isDurable: () => false,
    open: async (name) => (await own?.open(name)) ?? store.open(name),
    put(name, bytes) {
      own ??= memoryStore()
      return own.put(name, bytes)
    },
    sweep: async () => {},
  }
}
