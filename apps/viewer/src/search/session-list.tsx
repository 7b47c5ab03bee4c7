import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { call, type SessionsReply, withQuery } from '../api.js'
import { sessionLink } from '../route.js'
import { Failure, Loading, Unavailable } from '../states.js'
import { counted, timeText } from '../wording.js'

const MAX_SESSIONS = 500

export function SessionList({ since }: { since?: string }): ReactNode {
  const [limit, setLimit] = useState(20)
  const { data, error, refetch } = useQuery({
    queryKey: ['sessions', limit, since],
    queryFn: ({ signal }) => call<SessionsReply>(withQuery('/sessions', { limit, since }), { signal }),
    placeholderData: keepPreviousData,
  })
  if (error) return <Failure error={error} retry={refetch} />
  if (!data) return <Loading>Finding sessions…</Loading>
  return (
    <section aria-labelledby="recent">
      <h2 id="recent" className="status">
        Recent sessions
      </h2>
      <Unavailable title="Some could not be listed" items={data.unavailable} />
      {data.sessions.length === 0 && (
        <p className="state">
          There are no sessions here yet. For every project's, start the server with{' '}
          <code>verbatim serve --all</code>.
        </p>
      )}
      <ol className="list">
        {data.sessions.map((session) => (
          <li key={session.sessionId}>
            <a className="card" data-item href={sessionLink(session.sessionId)}>
              <span className="title">{session.title || 'Untitled'}</span>
              <SessionFacts session={session} />
            </a>
          </li>
        ))}
      </ol>
      {data.more && limit < MAX_SESSIONS && (
        <button type="button" className="wide" onClick={() => setLimit(Math.min(MAX_SESSIONS, 5 * limit))}>
          More sessions
        </button>
      )}
    </section>
  )
}

export function SessionFacts({ session }: { session: SessionsReply['sessions'][number] }): ReactNode {
  const { agent, project, turns, subAgents, tags = [], archived, isOpen, updatedAt } = session
  return (
    <span className="meta">
      <span>
        {[
          agent,
          project?.split(/[\\/]/).at(-1),
          counted(turns, 'turn'),
          subAgents > 0 && counted(subAgents, 'sub-agent'),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {[...tags.map((tag) => `#${tag}`), archived && 'archived', isOpen && 'turn not ended']
        .filter(Boolean)
        .map((label) => (
          <span key={`${label}`} className="badge">
            {label}
          </span>
        ))}
      <time>{timeText(updatedAt)}</time>
    </span>
  )
}
