import type { ScopedLog } from '@verbatim/text-evidence'
import { idOf } from './inventory.js'
import type { ErasurePlan } from './plan.js'
import type { Spared } from './targets.js'
import type { StoredTarget } from './uploads.js'

/** What goes, and what remains. */
export interface Receipt {
  readonly sessions: readonly string[]
  readonly erased: {
    /** Logs whose signatures and spills leave the index. */
    readonly indexedLogs: number
    readonly archivedCopies: number
    readonly archivedBytes: number
    /** In buckets: their objects in every version, their rows, and their part of the project's index. */
    readonly uploads: readonly StoredTarget[]
    readonly nativeLogs: readonly string[]
    readonly agentLogs: readonly string[]
    readonly drafts: readonly string[]
  }
  readonly remains: {
    readonly agentLogs: readonly string[]
    /** Other sessions, which hold some of the same text. */
    readonly forks: readonly string[]
    /** Those of them that only point to the erased history. */
    readonly forksLosingHistory: readonly string[]
    /** They hold some of the text too, and their refs into it stop working. */
    readonly handoffs: readonly string[]
    /** The agents' other files that may hold some of the text, if there are any. Side files beside a log are not listed. */
    readonly agentStores?: readonly string[]
  }
  readonly spared: readonly Spared[]
}

export function receiptOf(plan: ErasurePlan): Receipt {
  const { families, uploads, forks } = plan
  const idsOf = (logs: readonly ScopedLog[]): string[] => [...new Set(logs.map(idOf))]
  const erasures = [...families.map(({ erasure }) => erasure), ...uploads]
  const copies = families.flatMap((family) => family.copies)
  const agentStores = [...new Set(families.flatMap((family) => family.keptSideFiles)), ...plan.otherStores]
  return {
    sessions: [...new Set(erasures.flatMap(({ sessionIds }) => sessionIds))],
    erased: {
      uploads,
      indexedLogs: families.reduce((sum, family) => sum + family.indexedLogs, 0),
      archivedCopies: copies.length,
      archivedBytes: copies.reduce((sum, { copy }) => sum + (copy?.bytes ?? 0), 0),
      nativeLogs: families.flatMap((family) => family.nativeLogs),
      agentLogs: families.flatMap((family) => family.deletedLogs),
      drafts: plan.drafts,
    },
    remains: {
      agentLogs: families.flatMap((family) => family.keptLogs),
      forks: idsOf(forks),
      forksLosingHistory: idsOf(forks.filter(({ summary }) => summary.session.historyBase)),
      handoffs: plan.descendants,
      agentStores: agentStores.length > 0 ? agentStores : undefined,
    },
    spared: plan.spared,
  }
}
