import { addAbortListener } from 'node:events'
import { EvidenceError } from '@verbatim/session-evidence'
import { asEvidenceError, BudgetExhausted } from '@verbatim/session-evidence/engine'
import { Call, type CallLimits, OutOfTime } from './indexing/call.js'
import type { IndexedLogs } from './indexing/indexed-logs.js'
import type { StoredIndex } from './indexing/log-index.js'
import type { LogSet } from './logs/log-set.js'

/** What every call on one evidence shares. */
export interface Setting {
  readonly name: string
  readonly sets: readonly { readonly logs: LogSet; readonly index: StoredIndex }[]
  readonly ceiling: number
  readonly tokenKey: string | Uint8Array | undefined
}

export interface CallOptions extends CallLimits {
  /** The ceiling of the later calls that this one prepares the logs for. */
  readonly preparesFor?: number
}

/** After an abort, a call has this long to save what it has indexed. Then the caller stops waiting for it. */
const ABORT_GRACE_MS = 250

/** The frame of every call: opens each set's index under one budget, does the work, and saves what was indexed. */
export function inCall<Result>(
  setting: Setting,
  options: CallOptions,
  work: (views: readonly IndexedLogs[], call: Call) => Promise<Result>,
): Promise<Result> {
  const { signal } = options
  const running = withViews(setting, options, work)
  if (!signal) return running
  // A host's set or source may be stuck, and then the call never comes to look at the signal.
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined
    const listener = addAbortListener(signal, () => {
      timer = setTimeout(reject, ABORT_GRACE_MS, signal.reason)
    })
    running.then(resolve, reject).finally(() => {
      listener[Symbol.dispose]()
      clearTimeout(timer)
    })
  })
}

async function withViews<Result>(
  { sets }: Setting,
  options: CallOptions,
  work: (views: readonly IndexedLogs[], call: Call) => Promise<Result>,
): Promise<Result> {
  const call = new Call(options)
  const views: IndexedLogs[] = []
  try {
    for (const { logs, index } of sets) views.push(await index.openFor(logs, call, options.preparesFor))
    return await work(views, call)
  } catch (error) {
    throw error instanceof BudgetExhausted
      ? stoppedError(error, call)
      : asEvidenceError(error, 'invalid_cursor')
  } finally {
    for (const view of views) await view.close()
  }
}

function stoppedError(cause: BudgetExhausted, { steps, budget }: Call): EvidenceError {
  if (cause instanceof OutOfTime)
    return new EvidenceError('unfinished', 'Time ran out while logs were being indexed. Call again.')
  if (steps > 0)
    return new EvidenceError('unfinished', 'The budget ran out while logs were being indexed. Call again.')
  return new EvidenceError(
    'budget_too_small',
    `This call cannot advance within a maxReadBytes of ${budget.limit}. Raise it, or call prepare() first.`,
  )
}
