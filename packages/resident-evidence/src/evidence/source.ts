import { MAX_READ_BYTES } from '@verbatim/session-evidence'
import * as z from 'zod/mini'
import { parseOptions, ResidentError } from '../errors.js'
import { id, text, whole } from '../schemas.js'
import { Backends } from './backends.js'
import { cursorCodec, startOf } from './cursor.js'
import { Ledger } from './ledger.js'
import { StepSearch } from './step-search.js'
import type { ResidentToolEvidenceOptions, ResidentToolEvidenceSource } from './types.js'

const sourceOptions = z.object(
  {
    history: z.object(
      {
        scope: z.object(
          { tenantId: id, agentKey: id, pursuitId: id, throughRevision: whole(0) },
          'an object',
        ),
      },
      'a ResidentHistorySource',
    ),
    projectId: id,
    resolutionReadBytes: z.optional(whole(0)),
    resolveTurn: z.custom((value) => typeof value === 'function', 'a function'),
  },
  'an object',
)
const searchOptions = z.object({ maxReadBytes: z.optional(whole(1, MAX_READ_BYTES)) }, 'an object')
const readOptions = z.extend(searchOptions, {
  revision: whole(1),
  address: text(1, 32_768),
  byteOffset: z.optional(whole(0)),
})

/** Search and read over the tool results of one pursuit's settled steps. It never looks at any other turn. */
export function createResidentToolEvidenceSource(
  options: ResidentToolEvidenceOptions,
): ResidentToolEvidenceSource {
  const { history, projectId, resolutionReadBytes } = parseOptions(sourceOptions, options)
  const host = { history: options.history, resolveTurn: options.resolveTurn }
  const scope = Object.freeze({ ...history.scope, projectId })
  const cursors = cursorCodec(options.tokenKey)
  function backendsFor(maxReadBytes: number | undefined, signal: AbortSignal | undefined): Backends {
    signal?.throwIfAborted()
    return new Backends(host, scope, new Ledger(maxReadBytes, resolutionReadBytes), signal)
  }

  return {
    scope,
    supportsTermRefinement: true,

    async search(request = {}, signal) {
      const backends = backendsFor(parseOptions(searchOptions, request).maxReadBytes, signal)
      const search = new StepSearch(backends, startOf(request, cursors, scope))
      await search.run()
      const { cursor, last, unavailable, hasGaps } = search
      return {
        scope,
        revision: last?.settled.revision ?? null,
        claimId: last?.settled.claimId ?? null,
        evidence: last?.evidence ?? null,
        nextCursor: cursor.revision > 0 ? cursors.encode(cursor, scope) : null,
        incomplete: cursor.revision > 0 || hasGaps || unavailable.size > 0,
        unavailableRevisions: [...unavailable],
        historyBytes: backends.ledger.historyBytes,
        ...backends.ledger.charge,
      }
    },

    async read(request, signal) {
      const { revision, maxReadBytes, ...place } = parseOptions(readOptions, request)
      const backends = backendsFor(maxReadBytes, signal)
      const settled = await backends.confirm(revision)
      if (!settled) {
        throw new ResidentError(
          'not_settled',
          `Revision ${revision} cannot be read as a settled step within this scope and budget. Use one that a search gave.`,
        )
      }
      const turn = await backends.resolve(settled)
      const page = await backends.page(turn, (allowance) =>
        turn.source.read({ ...place, ...allowance }, signal),
      )
      return { ...page, revision, claimId: settled.claimId, ...backends.ledger.charge }
    },
  }
}
