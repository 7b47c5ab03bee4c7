import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { call, type SessionReply, sessionPath } from '../api.js'
import { mapLink, searchLink, sessionLink } from '../route.js'
import { SessionFacts } from '../search/session-list.js'
import { shortId } from '../wording.js'

const current = (isCurrent: boolean): 'page' | undefined => (isCurrent ? 'page' : undefined)

/** If the session cannot be had, the view below says why. */
export function SessionHeader({
  id,
  tab,
  log,
}: {
  id: string
  tab: 'transcript' | 'map'
  log?: string
}): ReactNode {
  const { data } = useQuery({
    queryKey: ['session', id],
    queryFn: ({ signal }) => call<SessionReply>(sessionPath(id), { signal }),
  })
  const others = data?.logs.filter(({ role }) => role !== 'main') ?? []
  const shown = others.find((each) => each.log === log)
  const lineage = [
    ...(data?.handedFrom ? [['Continues', data.handedFrom] as const] : []),
    ...(data?.handedTo ?? []).map((to) => ['Continued in', to] as const),
  ]
  return (
    <div className="session">
      <title>{`${data?.title || shortId(id)} · Verbatim`}</title>
      <h1>{data?.title || `Session ${shortId(id)}`}</h1>
      {data ? <SessionFacts session={data} /> : <span className="meta">&nbsp;</span>}
      <nav aria-label="Session" className="tabs">
        <a href={sessionLink(id)} aria-current={current(tab === 'transcript' && !shown)}>
          Transcript
        </a>
        <a href={mapLink(id)} aria-current={current(tab === 'map')}>
          Context map
        </a>
        <a href={searchLink({ session: id })}>Search in it</a>
        {lineage.map(([label, other]) => (
          <a key={other} href={sessionLink(other)}>
            {label} {shortId(other)}
          </a>
        ))}
        {others.length > 0 && (
          <select
            aria-label="Sub-agents and history"
            value={shown?.log ?? ''}
            onChange={({ target }) => location.assign(sessionLink(id, target.value || undefined))}
          >
            <option value="">Sub-agents and history ({others.length})</option>
            {others.map(({ log: value, role, name, sessionId }) => (
              <option key={value} value={value}>
                {role === 'history' ? `History: ${shortId(sessionId)}` : `Sub-agent ${shortId(name)}`}
              </option>
            ))}
          </select>
        )}
      </nav>
    </div>
  )
}
