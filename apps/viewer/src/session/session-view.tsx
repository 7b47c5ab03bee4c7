import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { call, type ReadReply, withQuery } from '../api.js'
import { Failure, Loading, Unavailable } from '../states.js'
import { type Hit, PartView } from './part-view.js'
import { SessionHeader } from './session-header.js'
import { useTranscript } from './use-transcript.js'

/** Closer to the end of the page than this, the reader is following. */
const FOLLOWING_PX = 120

/** A link needs only the ref, since the ref leads to its session. */
export function RefView({ hit }: { hit: Hit }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['ref', hit.ref],
    queryFn: ({ signal }) => call<ReadReply>(withQuery('/read', { ref: hit.ref, maxBytes: 16 }), { signal }),
  })
  if (data) return <SessionView id={data.sessionId} hit={hit} />
  return (
    <>
      <h1 className="unseen">A place in a session</h1>
      {error ? <Failure error={error} retry={refetch} /> : <Loading>Opening…</Loading>}
    </>
  )
}

export function SessionView({ id, log, hit }: { id: string; log?: string; hit?: Hit }): ReactNode {
  const transcript = useTranscript(id, log, hit?.ref)
  const { parts, first, last, error } = transcript
  const height = useRef(0)
  const lastRef = parts.at(-1)?.ref
  useLayoutEffect(() => {
    const page = document.documentElement
    const wasAtEnd = height.current - innerHeight - scrollY < FOLLOWING_PX
    if (lastRef && (height.current === 0 ? !hit : wasAtEnd && transcript.isFollowing.current))
      scrollTo(0, page.scrollHeight)
    if (lastRef) height.current = page.scrollHeight
  }, [lastRef, hit, transcript.isFollowing])

  return (
    <>
      <SessionHeader id={id} tab="transcript" log={first?.log} />
      {!first && !error && <Loading>Opening the transcript…</Loading>}
      <Unavailable title="Some lines cannot be read" items={transcript.unavailable} />
      {first?.hasEarlier && (
        <div className="row edge">
          <button type="button" onClick={() => transcript.load('earlier')}>
            Earlier
          </button>
          <button type="button" className="quiet" onClick={() => transcript.load('start')}>
            Go to the start
          </button>
        </div>
      )}
      {parts.map((part, at) => (
        <PartView
          key={part.ref}
          part={part}
          hit={part.ref === hit?.ref ? hit : undefined}
          startsTurn={at > 0 && part.turnId !== parts[at - 1]?.turnId}
        />
      ))}
      {error && <Failure error={error} retry={() => transcript.load(first ? 'later' : 'open')} />}
      {last?.hasLater && (
        <div className="row edge">
          <button type="button" onClick={() => transcript.load('later')}>
            Later
          </button>
          <button type="button" className="quiet" onClick={() => transcript.load('end')}>
            Go to the end
          </button>
        </div>
      )}
      {last && !last.hasLater && !error && (
        <p className="state">
          {parts.length === 0 ? 'Nothing has been said yet.' : 'That is all so far.'} New records appear as
          they are logged.
        </p>
      )}
    </>
  )
}
