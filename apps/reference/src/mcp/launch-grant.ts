import { AppError, NotFound } from '../app-error.js'
import { Pursuits } from '../resident/pursuits.js'
import { SettledSteps } from '../resident/settled-steps.js'
import type { Context } from '../search/freshness.js'
import type { Grant } from '../search/grant.js'
import { sessionsGrant } from '../search/local-grant.js'
import type { ScopeRequest } from '../sessions/scope.js'

export interface GrantOptions extends ScopeRequest {
  readonly pursuit?: string
}

export async function grantOf(context: Context, { pursuit, ...request }: GrantOptions): Promise<Grant> {
  if (pursuit === undefined) return sessionsGrant(context, request)
  if (request.all || request.session !== undefined)
    throw new AppError('Pass only one of --all, --session and --pursuit.')
  return pursuitGrant(context, pursuit)
}

async function pursuitGrant({ logs }: Context, id: string): Promise<Grant> {
  const pursuits = new Pursuits(logs.places)
  // Before its first step a pursuit may not exist yet. Then there is nothing to consult, which is no error.
  const { revision } = await pursuits.agenda.state()
  const steps = (): SettledSteps => new SettledSteps(logs, pursuits, id, revision)
  return {
    name: steps().name,
    async *search({ terms, case: rule, word, isForModel, ...filters }, _meta, coverage) {
      if (terms.length > 1 || Object.values(filters).some(Boolean))
        throw new AppError(
          'A search of settled steps takes query, case_sensitive and whole_word only. Leave the rest out.',
        )
      yield* steps().search(
        { query: terms[0] ?? '', ignoreCase: rule === 'ignore', word, isForModel },
        coverage,
      )
    },
    withPart: (ref, work) => steps().withPart(ref, work),
    sessions: async () => ({ rows: [], problems: [] }),
    inSession: () => Promise.reject(new NotFound('Settled steps have no transcript. Search them.')),
  }
}
