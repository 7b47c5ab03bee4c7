import { existsSync } from 'node:fs'
import { createMatcher, type Matcher, parseQuery } from '@verbatim/matcher'
import { outsideMasks } from '@verbatim/matcher/secrets'
import { createResidentToolEvidenceSource, type ResidentSettledInvocation } from '@verbatim/resident-evidence'
import {
  createSessionEvidenceSource,
  type SessionEvidenceSearchOptions,
  type SessionEvidenceSource,
} from '@verbatim/session-evidence'
import { AppError, messageOf } from '../app-error.js'
import type { Hit } from '../search/hits.js'
import { maskedQueryProblems, type SearchRequest } from '../search/query.js'
import { type OpenPart, withPart } from '../search/read-part.js'
import { parseRef, shortened } from '../search/refs.js'
import type { Coverage } from '../search/search-logs.js'
import { fullSourceOf } from '../sessions/log-sources.js'
import type { Logs } from '../sessions/logs.js'
import { resolveScope, type ScopedLog } from '../sessions/scope.js'
import { HitFinder } from './hit-finder.js'
import { type BoundTurn, boundTurnOf, type Pursuits, TENANT } from './pursuits.js'

export type StepQuery = Pick<SearchRequest, 'reveals' | 'word' | 'isForModel'> & {
  readonly query: string
  readonly ignoreCase: boolean
}

/** The tool results of one pursuit's steps that were settled by a fixed revision. One serves one request. */
export class SettledSteps {
  readonly #logs = new Map<string, Promise<ScopedLog>>()
  readonly #prepared = new Set<string>()

  constructor(
    private readonly logs: Logs,
    private readonly pursuits: Pursuits,
    readonly id: string,
    private readonly throughRevision: number,
  ) {}

  get name(): string {
    return `the settled steps of ${this.id}`
  }

  matcherOf({ query, ignoreCase, word }: StepQuery): Matcher {
    return createMatcher(parseQuery({ query, ...matchRules(ignoreCase, word) }))
  }

  /** Newest step first. */
  async *search(request: StepQuery, coverage: Coverage): AsyncGenerator<Hit> {
    const { agenda, projectId } = this.pursuits
    const turns = new Map<number, { step: number; log: ScopedLog; turnId: string }>()
    const failures = new Map<number, string>()
    const cutSteps = new Set<number | undefined>()
    coverage.problems.push(...maskedQueryProblems({ terms: [request.query], reveals: request.reveals }))
    // The resident source sees the raw text. It only proposes lines, in which the finder searches the masked text.
    const proposed = request.reveals ? request.query : outsideMasks(request.query)
    const resolveTurn = async ({
      revision,
      step,
    }: ResidentSettledInvocation): Promise<SessionEvidenceSource> => {
      try {
        const bound = await this.#boundAt(revision)
        const log = await this.#logOf(bound)
        if (!turns.has(revision)) coverage.steps++
        turns.set(revision, { step, log, turnId: bound.turnId })
        return await this.#openTurn(log, bound, matchRules(request.ignoreCase, false))
      } catch (error) {
        failures.set(revision, `step ${step}: ${messageOf(error)}`)
        throw error
      }
    }
    const source = createResidentToolEvidenceSource({
      history: agenda.history(this.id, this.throughRevision),
      projectId,
      resolveTurn,
    })
    const finder = new HitFinder(this.logs, this.matcherOf(request), request)
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await source.search({ query: proposed, cursor }, this.logs.index.budget.signal)
      const turn = turns.get(page.revision ?? 0)
      const messages = [
        ...page.unavailableRevisions.map(
          (revision) =>
            failures.get(revision) ??
            `revision ${revision} of the agenda, or its step's log, is damaged or has changed`,
        ),
        ...(page.evidence?.unavailable ?? []).map((gap) => `step ${turn?.step}, ${gap}`),
      ]
      coverage.problems.push(...messages.map((message) => ({ path: '', message })))
      if (page.evidence?.hasPreviews) coverage.truncatedByAgent = cutSteps.add(turn?.step).size
      if (turn)
        for await (const hit of finder.hitsOf(turn.log, turn.turnId, page.evidence?.matches ?? []))
          yield { ...hit, match: { ...hit.match, step: turn.step } }
      cursor = page.nextCursor
    }
  }

  /** A ref is read only if it names a tool result of a step that the agenda shows as settled. */
  async withPart<Result>(refText: string, work: (part: OpenPart) => Promise<Result>): Promise<Result> {
    const ref = parseRef(refText)
    const turns: BoundTurn[] = []
    for await (const { binding } of this.pursuits.agenda.settlements(this.id, this.throughRevision)) {
      const bound = boundTurnOf(binding)
      if (bound && shortened(bound.logKey) === ref.logKey && ref.seq <= bound.throughSeq) turns.push(bound)
    }
    const logs = turns[0] ? [await this.#logOf(turns[0])] : []
    return withPart(
      this.logs,
      { name: this.name, logs },
      refText,
      work,
      (part) => part.source === 'tool_result' && turns.some(({ turnId }) => turnId === part.turnId),
    )
  }

  async #boundAt(revision: number): Promise<BoundTurn> {
    for await (const settlement of this.pursuits.agenda.settlements(this.id, revision)) {
      const bound = settlement.revision === revision && boundTurnOf(settlement.binding)
      if (bound) return bound
      break
    }
    throw new AppError('the agenda names no turn for it')
  }

  #logOf({ logKey, logPath }: BoundTurn): Promise<ScopedLog> {
    const find = async (): Promise<ScopedLog> => {
      for (const request of [...(existsSync(logPath) ? [{ log: [logPath] }] : []), { all: true }]) {
        const log = (await resolveScope(this.logs, request)).logs.find(
          ({ summary }) => summary.key === logKey,
        )
        if (log) return log
      }
      throw new AppError(
        `The log ${logPath} is gone, replaced or forgotten. Restore it to consult this step.`,
      )
    }
    if (!this.#logs.has(logKey)) this.#logs.set(logKey, find())
    return this.#logs.get(logKey) as Promise<ScopedLog>
  }

  /** Live, since later steps append to the log. */
  async #openTurn(
    { file }: ScopedLog,
    { sessionId, turnId, throughSeq }: BoundTurn,
    rules: SessionEvidenceSearchOptions,
  ): Promise<SessionEvidenceSource> {
    const source = createSessionEvidenceSource({
      scope: { tenantId: TENANT, projectId: this.pursuits.projectId, sessionId, turnId },
      logPath: file.path,
      logSource: fullSourceOf(file),
      formats: this.logs.config.formats,
      indexDir: this.logs.places.turnIndex,
      consistency: 'live',
    })
    if (!this.#prepared.has(file.path)) await source.prepare({ signal: this.logs.index.budget.signal })
    this.#prepared.add(file.path)
    return {
      ...source,
      async search(options, signal) {
        const page = await source.search({ ...options, ...rules, limit: 100 }, signal)
        return { ...page, matches: page.matches.filter((match) => match.seq <= throughSeq) }
      },
    }
  }
}

function matchRules(ignoreCase: boolean, word: boolean | undefined): SessionEvidenceSearchOptions {
  return {
    caseSensitive: !ignoreCase,
    matchMode: word ? 'word' : 'literal',
    ignoreColour: true,
    normalize: true,
  }
}
