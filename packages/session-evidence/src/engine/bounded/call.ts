import {
  type ByteReader,
  builtInFormats,
  fileSource,
  type LogFormat,
  type LogSource,
  type PartSource,
} from '@verbatim/log-format'
import { EvidenceError } from '../../errors.js'
import type { SessionEvidenceScope, SessionEvidenceSourceOptions } from '../../types.js'
import { BlockIndex } from '../block-index/block-index.js'
import type { IndexStore } from '../block-index/store.js'
import { Budget, MAX_READ_BYTES } from '../budget.js'
import { changeBetween } from '../change.js'
import { hasEdgesOf } from '../log/freshness.js'
import { OpenLog } from '../log/open-log.js'
import { storeFor } from './index-place.js'
import { parseOptions, sourceOptions } from './options.js'
import { affordableBytes } from './page-refs.js'
import { createTokens, type Tokens } from './tokens.js'
import type { TurnState } from './turn-state.js'

/** What every call on one source shares. */
export interface Setting extends Tokens {
  readonly scope: SessionEvidenceScope
  /** The kinds of part that the view shows. Undefined: all. */
  readonly sources: readonly PartSource[] | undefined
  readonly source: LogSource
  /** Whether the host passed `source`, so that its name and versions may be another log's too. */
  readonly isHostsSource: boolean
  readonly formats: readonly LogFormat[]
  readonly store: IndexStore
  readonly ceiling: number
  readonly consistency: 'closed' | 'snapshot' | 'live'
}

export function settingOf(input: SessionEvidenceSourceOptions, sources: Setting['sources']): Setting {
  const options = parseOptions(sourceOptions, input)
  if (options.indexDir && options.indexStore)
    throw new EvidenceError(
      'invalid_options',
      'indexDir and indexStore both say where the index goes. Pass one.',
    )
  const source = sourceOf(options)
  const { turnId, ...session } = options.scope
  return {
    ...createTokens(options.tokenKey),
    scope: Object.freeze(turnId === undefined ? session : { ...session, turnId }),
    sources,
    source,
    formats: options.format ? [options.format] : (options.formats ?? builtInFormats),
    isHostsSource: options.logSource !== undefined,
    store: storeFor(source, options),
    ceiling: options.maxReadBytes ?? MAX_READ_BYTES,
    consistency: options.consistency ?? 'closed',
  }
}

function sourceOf({ logSource, logPath, sideFolder }: SessionEvidenceSourceOptions): LogSource {
  if (logSource) return logSource
  if (logPath) return fileSource(logPath, { sideFolder })
  throw new EvidenceError('invalid_options', 'The options name no log. Pass a logPath or a logSource.')
}

export interface CallOptions {
  readonly budget: Budget
  readonly signal: AbortSignal | undefined
  /** Without the index, the call neither reads nor saves one. */
  readonly usesIndex: boolean
  /** Given by `prepare` alone: records above this size are spilled. */
  readonly spillOver?: number
}

/**
 * The frame of every call: opens the log, checks that it is the scope's, does the work, checks that the log
 * held still, and saves what was indexed. `log` is undefined while the log has no record.
 */
export async function withLog<Result>(
  setting: Setting,
  options: CallOptions,
  work: (log: OpenLog | undefined) => Promise<Result>,
): Promise<Result> {
  const { source, formats, store, consistency } = setting
  const { budget, signal, usesIndex, spillOver } = options
  const isPreparing = spillOver !== undefined
  signal?.throwIfAborted()
  const index = new BlockIndex(store, budget)
  const reader = budget.meter(await source.open(signal))
  try {
    if (usesIndex) await index.refresh()
    if (setting.isHostsSource) await dropEntryOfNamesake(index, source.name, reader)
    const log = await OpenLog.open(source, reader, {
      index,
      formats,
      spillOver,
      notesSecretsOver: affordableBytes(setting.ceiling),
    })
    if (log) checkOwner(setting.scope, log)
    const [outcome] = await Promise.allSettled([work(log)])
    signal?.throwIfAborted()
    // The log is settled and the index saved even if the work failed. A change to the log is then the better error
    // to give, and what the work indexed before it failed need not be indexed again.
    const hasGrown = await log?.settle()
    if (usesIndex) await index.commit()
    if (hasGrown && consistency !== 'live' && !isPreparing) throw appendedTo(setting)
    if (outcome.status === 'rejected') throw outcome.reason
    return outcome.value
  } finally {
    await index.close()
    await reader.close()
  }
}

/** An entry that has this log's name and version, but other bytes at its edges, was made for another log. */
async function dropEntryOfNamesake(index: BlockIndex, name: string, reader: ByteReader): Promise<void> {
  const entry = index.logs.entry(name)
  if (!entry || changeBetween(entry.stamp, reader.stamp) !== 'none') return
  if (!(await hasEdgesOf(entry, reader))) index.set(name, undefined)
}

function checkOwner(scope: SessionEvidenceScope, { head, source }: OpenLog): void {
  for (const id of ['sessionId', 'tenantId', 'projectId'] as const) {
    const declared = head.session[id]
    // The message leaves out what the log declares: the caller has no right to that either.
    if (declared === undefined ? head.format.namesOwner : declared !== scope[id]) {
      throw new EvidenceError(
        'scope_mismatch',
        `${source.name} does not declare this scope's ${id}. Check the scope and the log.`,
      )
    }
  }
}

export function appendedTo({ source }: Setting): EvidenceError {
  return new EvidenceError(
    'log_changed',
    `${source.name} has been appended to. Search again, or use consistency 'live' for a log that grows.`,
  )
}

export function rewritten({ source }: Setting): EvidenceError {
  return new EvidenceError(
    'log_changed',
    `${source.name} has been rewritten or cut short. Search again from the first page.`,
  )
}

export function refuseIfOpen({ consistency }: Setting, turn: TurnState | undefined): void {
  if (consistency !== 'closed' || turn !== 'open') return
  throw new EvidenceError(
    'turn_open',
    "A turn in this scope has not ended. Wait for it, name an earlier turnId, or use consistency 'snapshot' or 'live'.",
  )
}

export function budgetFor(
  { ceiling }: Setting,
  asked: number | undefined,
  signal: AbortSignal | undefined,
): Budget {
  return new Budget(Math.min(ceiling, asked ?? ceiling), signal)
}
