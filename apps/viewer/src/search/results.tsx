import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { call, type SearchReply, withQuery } from '../api.js'
import { refLink } from '../route.js'
import { Failure, Loading, Unavailable } from '../states.js'
import { Coloured, withoutColour } from '../text/log-text.js'
import { counted, kindText, shortId, timeText } from '../wording.js'

type Match = SearchReply['matches'][number]

export function Results({ query }: { query: Record<string, string | undefined> }): ReactNode {
  const search = useInfiniteQuery({
    queryKey: ['search', query],
    queryFn: ({ pageParam, signal }) =>
      call<SearchReply>(withQuery('/search', { limit: 50, ...query, cursor: pageParam }), { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    placeholderData: keepPreviousData,
  })
  if (search.error) return <Failure error={search.error} retry={search.refetch} />
  const last = search.data?.pages.at(-1)
  if (!last) return <Loading>Searching. The first search also builds the index.</Loading>
  const matches = search.data?.pages.flatMap((page) => page.matches) ?? []
  const parts = new Map<string, Match[]>()
  for (const match of matches) {
    const key = `${match.logPath} ${match.ref}`
    parts.set(key, [...(parts.get(key) ?? []), match])
  }
  const { more, truncatedByAgent, openTurns } = last
  // Each page names only what it could not search itself.
  const unavailable = [...new Set(search.data?.pages.flatMap((page) => page.unavailable))]
  const count =
    matches.length === 0
      ? 'No matches'
      : `${matches.length}${more ? '+' : ''} ${matches.length === 1 ? 'match' : 'matches'}, newest first`
  return (
    <section aria-label="Results" aria-busy={search.isPlaceholderData}>
      <p className="status" role="status">
        {search.isPlaceholderData ? 'Searching…' : `${count}.`}
        {!more && unavailable.length === 0 && ' Everything in scope was searched.'}
        {!more &&
          truncatedByAgent > 0 &&
          ` The agent cut ${counted(truncatedByAgent, 'output')} and did not keep the rest.`}
      </p>
      <Unavailable title={`Not searched: ${counted(unavailable.length, 'place')}`} items={unavailable} />
      {matches.length === 0 && (
        <p className="state">
          Search is literal, so try a shorter phrase or fewer filters.
          {openTurns > 0 && ` ${counted(openTurns, 'turn')} had not ended.`}
        </p>
      )}
      <ol className="list">
        {[...parts].map(([key, own]) => (
          <Result key={key} matches={own} />
        ))}
      </ol>
      {more && (
        <button
          type="button"
          className="wide"
          aria-disabled={search.isFetching}
          onClick={() => search.fetchNextPage({ cancelRefetch: false })}
        >
          More matches
        </button>
      )}
    </section>
  )
}

/** The texts that the query matched, which differ if it is a pattern or has several terms. */
function hitsIn({ excerpt, highlights }: Match): string[] {
  return highlights.map(([start, end]) => withoutColour(excerpt.slice(start, end)))
}

/** One part, with every matching line that has been fetched. */
function Result({ matches }: { matches: readonly Match[] }): ReactNode {
  const match = matches[0] as Match
  const places = matches.flatMap(({ highlights }) => highlights).length
  return (
    <li>
      <a
        className="card"
        data-item
        href={refLink(match.ref, match.byteOffset, hitsIn(match)[0]?.slice(0, 100) || undefined)}
      >
        <span className="meta">
          <strong className={match.isError ? 'failed' : undefined}>{kindText(match)}</strong>
          {match.retained === 'preview' && <span className="badge">cut by the agent</span>}
          {places > 1 && <span className="badge">{places} places</span>}
          {matches.some(({ masked }) => masked) && <span className="badge">credential masked</span>}
          <span>
            {match.agent} {shortId(match.sessionId)}
          </span>
          <time>{timeText(match.recordedAt)}</time>
        </span>
        {matches.map((each) => (
          <span key={each.byteOffset} className="excerpt">
            <Coloured text={each.snippet} find={hitsIn(each)} />
          </span>
        ))}
      </a>
    </li>
  )
}
