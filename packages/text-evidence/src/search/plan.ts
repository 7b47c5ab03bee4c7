import type { PartSource } from '@verbatim/log-format'
import type { Hit, TextQuery } from '@verbatim/matcher'
import { findSecrets } from '@verbatim/matcher/secrets'
import { EvidenceError } from '@verbatim/session-evidence'
import type { Search, StoredPart } from '@verbatim/session-evidence/engine'
import { logKeyInRefs, placeOfRef } from '@verbatim/session-evidence/refs'
import { type SiftQuery, searchOf } from '../indexing/sift-query.js'
import type { Problem, ScopedLog } from '../logs/log-set.js'
import { isInSteps } from '../logs/steps.js'
import { ownRangesIn } from './own-calls.js'
import { type Period, type PeriodRequest, periodOf } from './times.js'

/** What to find. It is plain data. */
export interface SearchQuery extends Omit<TextQuery, 'terms'>, PeriodRequest {
  /** A phrase. With neither this nor `terms`, each part gives one match. */
  readonly query?: string
  /** Any of 1 to 64 phrases, in place of `query`. */
  readonly terms?: readonly string[]
  /** Only these tools' calls and results. Each is a tool's name in any case, or a kind such as `shell` or `edit`. */
  readonly tools?: readonly string[]
  readonly sources?: readonly PartSource[]
  readonly errorsOnly?: boolean
  /** Only the parts that these refs name. */
  readonly refs?: readonly string[]
  /** Search and show the text as it is. Otherwise credentials are masked first, so no hit depends on one. */
  readonly reveal?: boolean
  /** Leave out Verbatim's own calls and replies, and what the user kept from the model. */
  readonly forModel?: boolean
  /** With `forModel`: more tools whose calls and results count as Verbatim's own. */
  readonly ownTools?: readonly string[]
  /** Sessions whose hits come before all others. */
  readonly firstSessions?: readonly string[]
}

export interface Plan extends Period {
  readonly query: SiftQuery
  readonly search: Search
  readonly firstSessions: readonly string[]
  /** What is known beforehand to be out of this search's sight. */
  readonly problems: readonly Problem[]
  /** The conditions that the index knows nothing of. */
  wants(log: ScopedLog, part: StoredPart): boolean
}

export function textQueryOf({ query, terms, allOf, regex, word, caseSensitive }: SearchQuery): TextQuery {
  if (query !== undefined && terms) throw new EvidenceError('invalid_query', 'Pass query or terms, not both.')
  return { terms: terms ?? [query ?? ''], allOf, regex, word, caseSensitive }
}

export async function planSearch(request: SearchQuery): Promise<Plan> {
  const { tools, sources, errorsOnly, reveal, forModel, ownTools = [], firstSessions = [] } = request
  const { since, until } = periodOf(request)
  const query = { ...textQueryOf(request), reveal: reveal === true, filter: { tools, sources, errorsOnly } }
  const search = await searchOf(query, forModel ? hiddenFromModel : undefined)
  const places = request.refs && new Set(request.refs.map(placeOfRef))

  function hiddenFromModel(part: StoredPart, text: string): Hit[] {
    const isHidden = part.isPrivate || (part.toolName !== undefined && ownTools.includes(part.toolName))
    return isHidden ? [{ start: 0, end: text.length }] : ownRangesIn(part, text)
  }
  return {
    query,
    search,
    since,
    until,
    firstSessions,
    problems: reveal ? [] : maskedQueryProblems(query),
    wants(log, part) {
      const { recordedAt } = part
      if (recordedAt !== undefined && (recordedAt < since || recordedAt > until)) return false
      if (places && !places.has(`${logKeyInRefs(log.summary.key)} ${part.seq} ${part.part}`)) return false
      return isInSteps(log, part)
    },
  }
}

/** Someone who asks whether a key has leaked must not be told that it is nowhere. This depends on the query alone. */
function maskedQueryProblems({ terms }: TextQuery): Problem[] {
  if (terms.every((term) => findSecrets(term).length === 0)) return []
  const message = 'credentials, since they are masked before the search, and the query looks like one.'
  return [{ code: 'masked_query', message }]
}
