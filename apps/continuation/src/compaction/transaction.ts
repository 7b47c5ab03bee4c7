import { atomsIn, isProtected, numbered } from './atoms.js'
import { contentsOf } from './contents.js'
import { telemetryOf } from './draft.js'
import { CompactionError } from './errors.js'
import { projectRefs } from './projection.js'
import type {
  Atom,
  CompressionBlock,
  CompressionState,
  DraftPlan,
  PlanningLockOwner,
  TransactionState,
} from './types.js'

/** An open compaction. To abort it, let go of it: nothing has changed until it is committed. */
export interface Planning {
  readonly transaction: TransactionState
  readonly draft: DraftPlan
}

export function start(transaction: Omit<TransactionState, 'version'>): Planning {
  return {
    transaction: { ...transaction, version: 1 },
    draft: { version: 1, transactionId: transaction.id, revision: 0, ranges: [] },
  }
}

export interface CommitRequest extends Planning {
  readonly atoms: readonly Atom[]
  /** The revision of the draft that a person saw. */
  readonly reviewedRevision: number
  readonly at: string
}

export function commit(state: CompressionState | undefined, request: CommitRequest): CompressionState {
  const { transaction, draft, atoms, at } = request
  checkReady(request)
  let lastBlock = state?.lastBlock ?? state?.blocks.length ?? 0
  const added = draft.ranges.map((range): CompressionBlock => {
    const {
      startRef: _a,
      endRef: _b,
      startIndex: _c,
      endIndex: _d,
      startPreview: _e,
      endPreview: _f,
      ...replaced
    } = range
    return {
      ...replaced,
      id: numbered('c', ++lastBlock),
      createdAt: at,
      contents: contentsOf(atomsIn(atoms, range)),
    }
  })
  checkRestIsSent(atoms, added, at)
  const { rangeCount, pendingSummaryCount: _pending, ...selected } = telemetryOf(draft)
  return {
    version: 1,
    createdAt: state?.createdAt ?? at,
    blocks: [...(state?.blocks ?? []), ...added],
    lastBlock,
    lastCommit: {
      ...selected,
      transactionId: transaction.id,
      committedAt: at,
      addedBlockIds: added.map(({ id }) => id),
      addedRangeCount: rangeCount,
      anchorUsage: transaction.anchorUsage,
    },
  }
}

function checkReady({ transaction, draft, atoms, reviewedRevision }: CommitRequest): void {
  if (draft.revision !== reviewedRevision || draft.transactionId !== transaction.id)
    throw new CompactionError(
      'stale_review',
      `The plan is at revision ${draft.revision}, not ${reviewedRevision}. Review it again.`,
    )
  if (draft.ranges.length === 0) throw new CompactionError('not_ready', 'The plan has no ranges. Add one.')
  let next = 0
  for (const range of draft.ranges) {
    const { id, summary, startRef, endRef, messageKeys } = range
    if (summary.trim() === '')
      throw new CompactionError(
        'not_ready',
        `The range ${id} (${startRef} to ${endRef}) has no summary. Write one, or remove it.`,
      )
    const inside = atomsIn(atoms, range)
    const isSame = inside.flatMap((atom) => atom.messageKeys).join() === messageKeys.join()
    if (!isSame || inside.some(isProtected) || range.startIndex < next)
      throw new CompactionError(
        'stale_review',
        `The session has changed under the range ${id}. Plan it again.`,
      )
    next = range.endIndex + 1
  }
}

/** Applies the new blocks as the next model call will, and looks for each message that is in none of their ranges. */
function checkRestIsSent(atoms: readonly Atom[], blocks: CompressionBlock[], createdAt: string): void {
  const planned = new Set(blocks.flatMap(({ messageKeys }) => messageKeys))
  const before = atoms.flatMap(({ messages }) => messages)
  const sent = new Set(projectRefs(before, { version: 1, createdAt, blocks }).messages)
  const harmed = atoms.find(({ messages }) => messages.some((ref) => !planned.has(ref.key) && !sent.has(ref)))
  if (harmed)
    throw new CompactionError(
      'would_lose',
      `Nothing was committed, since the plan would change ${harmed.ref}, which is in none of its ranges. Plan it again.`,
    )
}

/** Its messages come back as they were. */
export function undo(state: CompressionState, blockIds: readonly string[]): CompressionState {
  const unknown = blockIds.find((id) => !state.blocks.some((block) => block.id === id))
  if (unknown !== undefined)
    throw new CompactionError(
      'unknown_id',
      `There is no block ${unknown}. There are: ${state.blocks.map(({ id }) => id).join(', ') || 'none'}.`,
    )
  return { ...state, blocks: state.blocks.filter(({ id }) => !blockIds.includes(id)) }
}

/** Keeps the agent and the person from editing a plan at once. It is never stored. */
export class PlanningLock {
  #owner: PlanningLockOwner | undefined

  get owner(): PlanningLockOwner | undefined {
    return this.#owner
  }

  acquire(owner: PlanningLockOwner): void {
    if (this.#owner !== undefined && this.#owner !== owner)
      throw new CompactionError(
        'locked',
        `The ${this.#owner === 'ui' ? 'person' : 'agent'} is working on the plan. Wait until that is done.`,
      )
    this.#owner = owner
  }

  /** Does nothing for anyone but the owner. */
  release(owner: PlanningLockOwner): void {
    if (this.#owner === owner) this.#owner = undefined
  }
}
