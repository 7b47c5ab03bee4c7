import { compileQuery, type TextQuery } from '@verbatim/matcher'
import { type PartFilter, Search, secretsIn, type Withholding } from '@verbatim/session-evidence/engine'

/** All that decides whether some bytes hold a hit. It is plain data, so that it can be sent to a thread. */
export interface SiftQuery extends TextQuery {
  readonly reveal: boolean
  readonly filter: Pick<PartFilter, 'tools' | 'sources' | 'errorsOnly'>
}

/** @throws {QueryError} */
export async function searchOf(query: SiftQuery, ignoredIn?: Withholding['ignoredIn']): Promise<Search> {
  const { matcher, everyOf } = await compileQuery(query)
  const options = { byLine: true, everyOf, secretsIn: query.reveal ? undefined : secretsIn, ignoredIn }
  return new Search(matcher, query.filter, 'newest', options)
}
