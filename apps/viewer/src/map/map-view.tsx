import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { call, type MapReply, sessionPath } from '../api.js'
import { refLink } from '../route.js'
import { SessionHeader } from '../session/session-header.js'
import { Failure, Loading } from '../states.js'
import { counted, countText } from '../wording.js'
import { Bar, kindsOf, Legend, sumOf, totalOf } from './bars.js'
import { ReviewPanel } from './review-panel.js'
import { useReview } from './use-review.js'

const numberOf = (atomRef: string): number => Number(atomRef.slice(1))

export function MapView({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['map', id],
    queryFn: ({ signal }) => call<MapReply>(`${sessionPath(id)}/map`, { signal }),
  })
  return (
    <>
      <SessionHeader id={id} tab="map" />
      {error ? (
        <Failure error={error} retry={refetch} />
      ) : data ? (
        <ContextMap id={id} map={data} />
      ) : (
        <Loading>Measuring every turn…</Loading>
      )}
    </>
  )
}

function ContextMap({ id, map: { rows, canCompact } }: { id: string; map: MapReply }): ReactNode {
  const review = useReview(id)
  const [picked, setPicked] = useState<readonly [from: number, to: number]>()
  const { turns = [], ranges = [] } = review.reviewed ?? {}
  const inContext = sumOf(rows.filter((row) => !row.isCompacted))
  const compacted = totalOf(sumOf(rows.filter((row) => row.isCompacted)))
  const kinds = kindsOf(inContext)
  const scale = Math.max(1, ...rows.map((row) => totalOf(row.chars)))
  const turnAt = new Map(turns.map(({ ref }, at) => [ref, at]))
  /** A second pick makes a span with the first, and a pick inside the span clears it. */
  const pick = (at: number): void =>
    setPicked(
      !picked ? [at, at] : at < picked[0] ? [at, picked[1]] : at > picked[1] ? [picked[0], at] : undefined,
    )
  const span = picked && {
    startRef: turns[picked[0]]?.startRef ?? '',
    endRef: turns[picked[1]]?.endRef ?? '',
  }
  if (rows.length === 0) return <p className="state">Nothing has been said yet.</p>

  return (
    <div className={review.reviewed ? 'map is-reviewed' : 'map'}>
      <section aria-labelledby="context">
        <div className="row spread">
          <h2 id="context">
            {countText(totalOf(inContext))} characters in the context
            {compacted > 0 && <span className="faint">, and {countText(compacted)} compacted away</span>}
          </h2>
          {canCompact && !review.reviewed && (
            <button type="button" className="primary" onClick={() => review.change({ auto: true })}>
              {review.isStale ? 'Drafting…' : 'Compact…'}
            </button>
          )}
        </div>
        {!review.reviewed && review.error && <Failure error={review.error} />}
        <div className="whole">
          <Bar chars={inContext} kinds={kinds} scale={totalOf(inContext)} />
        </div>
        <Legend chars={inContext} kinds={kinds} />
        <ol className="turns">
          {rows.map((row) => {
            const at = turnAt.get(row.ref)
            const turn = turns[at ?? -1]
            const touching = turn
              ? ranges.filter(
                  (range) =>
                    numberOf(range.startRef) <= numberOf(turn.endRef) &&
                    numberOf(range.endRef) >= numberOf(turn.startRef),
                )
              : []
            const isPicked = at !== undefined && picked !== undefined && at >= picked[0] && at <= picked[1]
            const badges = [
              row.isCompacted && 'compacted',
              row.errors > 0 && counted(row.errors, 'error'),
              row.cuts > 0 && `${row.cuts} cut`,
            ].filter((label) => label !== false)
            return (
              <li
                key={row.ref}
                className={[row.isCompacted && 'is-compacted', isPicked && 'is-picked']
                  .filter(Boolean)
                  .join(' ')}
              >
                {review.reviewed && (
                  <input
                    type="checkbox"
                    aria-label={`Pick: ${row.label}`}
                    disabled={at === undefined}
                    checked={isPicked}
                    onChange={() => pick(at ?? 0)}
                  />
                )}
                <span className="label">
                  <a data-item href={refLink(row.ref)}>
                    {row.label || '(no text)'}
                  </a>
                  {badges.map((label) => (
                    <span key={label} className="badge">
                      {label}
                    </span>
                  ))}
                  {touching.length > 0 && (
                    <span className="badge planned">
                      {touching.every(({ stubs }) => stubs) ? 'stubs' : 'summary'}
                    </span>
                  )}
                </span>
                <Bar chars={row.chars} kinds={kinds} scale={scale} />
                <span className="size">{countText(totalOf(row.chars))}</span>
              </li>
            )
          })}
        </ol>
      </section>
      <ReviewPanel review={review} span={span} onUsed={() => setPicked(undefined)} />
    </div>
  )
}
