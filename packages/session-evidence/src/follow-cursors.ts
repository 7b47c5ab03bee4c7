import { MAX_READ_BYTES, MIN_READ_BYTES } from './engine/budget.js'
import { EvidenceError } from './errors.js'
import type { SessionEvidenceSearchOptions, SessionEvidenceSearchResult } from './types.js'

export interface FollowOptions {
  /** The most that all pages together read: at least 1 MiB. Default 256 MiB. */
  readonly totalReadBytes?: number
  /** Stop at this many matches. Default 100. */
  readonly maxMatches?: number
  readonly signal?: AbortSignal
}

type Page<Match> = Pick<
  SessionEvidenceSearchResult,
  'nextCursor' | 'scannedBytes' | 'incomplete' | 'unavailable' | 'requiredBytes' | 'hasPreviews'
> & {
  readonly matches: readonly Match[]
}

/**
 * Pages through a search until it ends, has enough matches, or has used its total budget. A record that asks
 * for more than `maxReadBytes` raises it from then on, if the total allows. `nextCursor` is null only if the search ended.
 */
export async function followCursors<Options extends SessionEvidenceSearchOptions, Match>(
  source: { search(options: Options, signal?: AbortSignal): Promise<Page<Match>> },
  options: NoInfer<Options>,
  { totalReadBytes = 256 * MIN_READ_BYTES, maxMatches = 100, signal }: FollowOptions = {},
): Promise<Page<Match> & { readonly calls: number }> {
  if (!(totalReadBytes >= MIN_READ_BYTES && maxMatches >= 1)) {
    throw new EvidenceError(
      'invalid_options',
      `totalReadBytes must be at least ${MIN_READ_BYTES}, and maxMatches at least 1.`,
    )
  }
  const matches: Match[] = []
  const unavailable: string[] = []
  let request = options
  let scannedBytes = 0
  let incomplete = false
  let allowance = options.maxReadBytes ?? MAX_READ_BYTES
  for (let calls = 1; ; calls++) {
    const maxReadBytes = Math.min(allowance, Math.floor(totalReadBytes - scannedBytes))
    const page = await source.search(
      { ...request, maxReadBytes, limit: Math.min(100, maxMatches - matches.length) },
      signal,
    )
    const { nextCursor, requiredBytes } = page
    matches.push(...page.matches)
    unavailable.push(...page.unavailable)
    scannedBytes += page.scannedBytes
    incomplete ||=
      page.incomplete &&
      (requiredBytes === undefined || page.unavailable.length > 0 || page.hasPreviews === true)
    if (
      nextCursor === null ||
      matches.length >= maxMatches ||
      totalReadBytes - scannedBytes < (requiredBytes ?? MIN_READ_BYTES)
    ) {
      return {
        matches,
        nextCursor,
        scannedBytes,
        incomplete: incomplete || requiredBytes !== undefined,
        unavailable,
        requiredBytes,
        calls,
      }
    }
    allowance = Math.max(allowance, requiredBytes ?? 0)
    request = {
      ...options,
      cursor: nextCursor,
      terms: options.refineTerms ?? options.terms,
      refineTerms: undefined,
    }
  }
}
