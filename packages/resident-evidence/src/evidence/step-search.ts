import type { SessionEvidenceSearchOptions, SessionEvidenceSearchResult } from '@verbatim/session-evidence'
import { ResidentError } from '../errors.js'
import { type Backends, mismatch, type Turn } from './backends.js'
import type { Cursor } from './cursor.js'
import type { ResidentSettledInvocation } from './types.js'

/** Not worth asking the history again with less. */
const LEAST_HISTORY_BYTES = 16 * 1024
const MAX_LISTINGS = 1024

type Step = NonNullable<Cursor['step']>

/** One page: goes down the settled steps until one has something to show or the budget is spent. `cursor` moves with it. */
export class StepSearch {
  last:
    | { readonly settled: ResidentSettledInvocation; readonly evidence: SessionEvidenceSearchResult }
    | undefined
  readonly unavailable = new Set<number>()
  /** Something that was passed could not be wholly searched. */
  hasGaps = false

  constructor(
    private readonly backends: Backends,
    readonly cursor: Cursor,
  ) {}

  async run(): Promise<void> {
    const { cursor } = this
    const { ledger } = this.backends
    for (
      let listings = 0;
      cursor.revision > 0 && listings < MAX_LISTINGS && ledger.hasRoom(LEAST_HISTORY_BYTES);
      listings++
    ) {
      if (!cursor.step && !(await this.#list())) return
      if (!cursor.step) continue
      if (!ledger.hasRoomToConfirm() || !(await this.#searchStep(cursor.step))) return
    }
  }

  /** Moves to the next settlement, or as far toward it as the history gets. False if the page should end. */
  async #list(): Promise<boolean> {
    const { cursor } = this
    const isUnhindered = this.backends.ledger.isHistoryUnhindered
    const { matches, nextCursor, unavailableRevisions, incomplete } = await this.backends.list(
      cursor.revision,
    )
    const [match] = matches
    const isStuck = !match && nextCursor === cursor.revision
    // With part of the budget gone, the history may have failed only for want of it. The next page asks again.
    if (!isUnhindered && (isStuck || unavailableRevisions.length > 0)) return false
    if (isStuck)
      throw new ResidentError(
        'budget_too_small',
        `The history cannot read revision ${cursor.revision} within its allowance. Raise maxReadBytes.`,
      )

    const next = matches.length > 1 ? Infinity : (nextCursor ?? 0)
    for (const revision of unavailableRevisions)
      if (revision <= cursor.revision) this.unavailable.add(revision)
    this.hasGaps ||= incomplete && nextCursor === null
    cursor.revision = match?.revision ?? next
    cursor.step = match && { claimId: match.claimId, next: Math.min(next, match.revision - 1) }
    return true
  }

  /** False if the page should end. */
  async #searchStep(step: Step): Promise<boolean> {
    const { backends, cursor } = this
    const isUnhindered = backends.ledger.isHistoryUnhindered
    const settled = await backends.confirm(cursor.revision)
    if (!settled && !isUnhindered) return false
    if (settled?.claimId !== step.claimId) return this.#passOver(step)
    try {
      const turn = await backends.resolve(settled)
      if (
        step.turn &&
        (step.turn.sessionId !== turn.scope.sessionId || step.turn.turnId !== turn.scope.turnId)
      )
        throw mismatch()
      do {
        if (await this.#nextPage(settled, turn, step)) return false
      } while (cursor.step && backends.ledger.hasRoomForPage())
      return !cursor.step
    } catch {
      backends.signal?.throwIfAborted()
      backends.ledger.chargeFailure()
      return this.#passOver(step)
    }
  }

  /** Says whether the page has anything that the caller must see. */
  async #nextPage(settled: ResidentSettledInvocation, turn: Turn, step: Step): Promise<boolean> {
    const { backends, cursor } = this
    const request = requestOf(cursor, step, turn)
    const evidence = await backends.page(turn, (allowance) =>
      turn.source.search({ ...request, ...allowance }, backends.signal),
    )
    const { matches, nextCursor, unavailable, incomplete, requiredBytes } = evidence
    const isWorthShowing = matches.length + unavailable.length > 0 || requiredBytes !== undefined
    if (
      nextCursor !== null &&
      (typeof nextCursor !== 'string' || nextCursor === request.cursor || nextCursor.length > 16_384)
    ) {
      throw new ResidentError('bad_backend', "The turn's source gave a cursor that does not advance.")
    }
    this.last = { settled, evidence }
    this.hasGaps ||= incomplete || unavailable.length > 0
    if (nextCursor === null) this.#leave(step)
    else
      step.turn = {
        sessionId: turn.scope.sessionId,
        turnId: turn.scope.turnId,
        cursor: nextCursor,
        terms: cursor.terms,
      }
    return isWorthShowing
  }

  #passOver(step: Step): true {
    this.unavailable.add(this.cursor.revision)
    if (this.last?.settled.revision === this.cursor.revision) this.last = undefined
    this.#leave(step)
    return true
  }

  #leave(step: Step): void {
    this.cursor.revision = Math.min(step.next, this.cursor.revision - 1)
    this.cursor.step = undefined
  }
}

function requestOf(
  { query, terms, tools }: Cursor,
  { turn: within }: Step,
  { source }: Turn,
): SessionEvidenceSearchOptions {
  const search = {
    ...(terms
      ? { terms, matchMode: 'token' as const, caseSensitive: false }
      : query !== undefined && { query }),
    ...(tools.length > 0 && { excludeSuccessfulTools: tools }),
  }
  if (!within) return search
  if (within.terms?.length === terms?.length) return { ...search, cursor: within.cursor }
  // A source that cannot refine searches its turn again from the start, with the fewer terms.
  return source.supportsTermRefinement
    ? { ...search, terms: within.terms, refineTerms: terms, cursor: within.cursor }
    : search
}
