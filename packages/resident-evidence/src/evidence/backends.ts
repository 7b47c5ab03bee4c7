import type { SessionEvidenceScope, SessionEvidenceSource } from '@verbatim/session-evidence'
import * as z from 'zod/mini'
import { ResidentError } from '../errors.js'
import { id, kind, whole } from '../schemas.js'
import type { Ledger } from './ledger.js'
import type {
  ResidentSettledInvocation,
  ResidentToolEvidenceOptions,
  ResidentToolEvidenceScope,
} from './types.js'

const invocation = z.object({ revision: whole(1), claimId: id, step: whole(0), kind })
const unavailableRevisions = z.array(whole(0))
const historyPage = z.object({
  matches: z.array(invocation),
  nextCursor: z.nullable(whole(0)),
  unavailableRevisions,
  incomplete: z.boolean(),
})
const historyEntry = z.object({ entry: z.nullable(invocation), unavailableRevisions })

export interface Turn {
  readonly source: SessionEvidenceSource
  /** Copied when it was checked, since the source's own could change. */
  readonly scope: Required<SessionEvidenceScope>
}

/** One call's dealings with the host's history and `resolveTurn`. All that comes back is checked and charged here. */
export class Backends {
  constructor(
    private readonly host: Pick<ResidentToolEvidenceOptions, 'history' | 'resolveTurn'>,
    private readonly scope: ResidentToolEvidenceScope,
    readonly ledger: Ledger,
    readonly signal: AbortSignal | undefined,
  ) {}

  /** The newest settlement at or below `cursor`, if the history reaches one within its allowance. */
  async list(cursor: number): Promise<z.infer<typeof historyPage>> {
    const page = await this.#fromHistory(historyPage, () =>
      this.host.history.search({ cursor, limit: 1, ...this.ledger.historyAllowance() }, this.signal),
    )
    const revisions = [cursor + 1, ...page.matches.map((match) => match.revision)]
    if (
      revisions.some((revision, at) => at > 0 && revision >= (revisions[at - 1] as number)) ||
      (page.nextCursor ?? 0) > cursor
    ) {
      throw new ResidentError(
        'bad_backend',
        `The history gave revisions that are above ${cursor}, or are not newest first. Mend it.`,
      )
    }
    return page
  }

  /** Undefined unless the history reads this revision as a settlement. */
  async confirm(revision: number): Promise<ResidentSettledInvocation | undefined> {
    if (revision > this.scope.throughRevision) return undefined
    const { entry } = await this.#fromHistory(historyEntry, () =>
      this.host.history.read({ revision, part: 0, ...this.ledger.historyAllowance() }, this.signal),
    )
    return entry?.revision === revision ? entry : undefined
  }

  async resolve(settled: ResidentSettledInvocation): Promise<Turn> {
    this.ledger.chargeResolution()
    const source = await this.#unlessAborted(() =>
      this.host.resolveTurn(Object.freeze({ ...settled }), this.signal),
    )
    const { tenantId, projectId, sessionId, turnId } = source?.scope ?? {}
    const isOwn = tenantId === this.scope.tenantId && projectId === this.scope.projectId
    if (isOwn && id.safeParse(sessionId).success && turnId !== undefined && id.safeParse(turnId).success) {
      return { source, scope: { tenantId, projectId, sessionId, turnId } }
    }
    throw mismatch()
  }

  /** A page of search or read, which must be of the same turn as its source. */
  async page<Page extends { scope: SessionEvidenceScope; scannedBytes: number }>(
    turn: Turn,
    get: (allowance: { maxReadBytes?: number }) => Promise<Page>,
  ): Promise<Page> {
    const page = await this.#unlessAborted(() => get(this.ledger.turnAllowance()))
    for (const name of ['tenantId', 'projectId', 'sessionId', 'turnId'] as const)
      if (page?.scope?.[name] !== turn.scope[name]) throw mismatch()
    this.ledger.chargeTurn(page.scannedBytes)
    return page
  }

  async #fromHistory<Answer>(
    schema: z.ZodMiniType<Answer>,
    ask: () => Promise<{ scannedBytes: number }>,
  ): Promise<Answer> {
    const answer = await this.#unlessAborted(ask)
    const parsed = schema.safeParse(answer)
    if (!parsed.success)
      throw new ResidentError(
        'bad_backend',
        `The history's answer is wrong at ${parsed.error.issues[0]?.path.join('.')}. Run the conformance suite on it.`,
      )
    this.ledger.chargeHistory(answer.scannedBytes)
    return parsed.data
  }

  /** An abort ends the call at once, whether or not the backend heeds it. */
  async #unlessAborted<Result>(ask: () => Promise<Result>): Promise<Result> {
    const { signal } = this
    signal?.throwIfAborted()
    let onAbort = (): void => {}
    const aborted = new Promise<never>((_resolve, reject) => (onAbort = () => reject(signal?.reason)))
    signal?.addEventListener('abort', onAbort)
    try {
      return await Promise.race([aborted, (async () => ask())()])
    } finally {
      signal?.removeEventListener('abort', onAbort)
    }
  }
}

export function mismatch(): ResidentError {
  return new ResidentError(
    'scope_mismatch',
    "The step's evidence is not that of one turn of this tenant and project. Mend resolveTurn.",
  )
}
