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
  const parts = new Map<string, { match: Match; count: number }>()
  for (const match of matches) {
    const key = `${match.logPath} ${match.ref}`
    const { match: first = match, count = 0 } = parts.get(key) ?? {}
    parts.set(key, { match: first, count: count + 1 })
  }
  const { more, unavailable, truncatedByAgent, openTurns } = last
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
        {[...parts].map(([key, { match, count }]) => (
          <Result key={key} match={match} count={count} />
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

function Result({ match, count }: { match: Match; count: number }): ReactNode {
  const {
    excerpt,
    highlight: [start, end],
    ref,
    byteOffset,
  } = match
  const [before = '', hit = '', after = ''] = [
    excerpt.slice(0, start),
    excerpt.slice(start, end),
    excerpt.slice(end),
  ].map(withoutColour)
  const lead = before.split('\n').slice(-2).join('\n').slice(-160)
  const tail = after.split('\n').slice(0, 3).join('\n').slice(0, 240)
  const isStartCut = lead.length < before.length ? !before.endsWith(`\n${lead}`) : byteOffset > 0
  const isEndCut =
    tail.length < after.length ? after[tail.length] !== '\n' : after.length > 100 && !after.endsWith('\n')
  return (
    <li>
      <a className="card" data-item href={refLink(ref, byteOffset, hit.slice(0, 100) || undefined)}>
        <span className="meta">
          <strong className={match.isError ? 'failed' : undefined}>{kindText(match)}</strong>
          {match.retained === 'preview' && <span className="badge">cut by the agent</span>}
          {count > 1 && <span className="badge">{count} places</span>}
          {match.masked && <span className="badge">credential masked</span>}
          <span>
            {match.agent} {shortId(match.sessionId)}
          </span>
          <time>{timeText(match.recordedAt)}</time>
        </span>
        <span className="excerpt">
          <Coloured
            text={`${isStartCut ? '…' : ''}${lead.trimStart()}${hit}${tail.trimEnd()}${isEndCut ? '…' : ''}`}
            find={hit}
          />
        </span>
      </a>
    </li>
  )
}
