import type { ReactNode } from 'react'
import { CopyButton } from '../copy-button.js'
import { sessionLink } from '../route.js'
import { Failure } from '../states.js'
import { countText } from '../wording.js'
import type { Range, Review } from './use-review.js'

interface Props {
  readonly review: Review
  /** The turns that are picked on the map. */
  readonly span?: { startRef: string; endRef: string }
  onUsed(): void
}

export function ReviewPanel({ review, span, onUsed }: Props): ReactNode {
  const { reviewed, landed, isStale, error } = review
  if (!reviewed) return null
  const { ranges, originalContentChars: before, projectedContentChars: after } = reviewed
  const isPending = ranges.some(({ summary }) => summary.trim() === '')
  const canCommit = ranges.length > 0 && !isPending && !isStale
  function apply(stubs: boolean): void {
    if (span) review.change({ pick: { ...span, stubs } })
    onUsed()
  }
  return (
    <section className="card review" aria-labelledby="review">
      <h2 id="review">{landed ? 'Compacted' : 'Review'}</h2>
      <p className="saving" role="status">
        <strong>{Math.round((100 * (before - after)) / (before || 1))}% smaller</strong> {countText(before)} →{' '}
        {countText(after)} characters
      </p>
      {landed ? (
        <>
          <p>The original is untouched. Resume the new session with:</p>
          <pre className="output">{landed.resume ?? landed.logPath}</pre>
          <div className="row">
            <CopyButton text={landed.resume ?? landed.logPath}>Copy</CopyButton>
            <a href={sessionLink(landed.sessionId)}>Open its transcript</a>
          </div>
          {landed.warnings.length > 0 && <p className="notice warning">{landed.warnings.join(' ')}</p>}
        </>
      ) : (
        <>
          <p className="faint">Pick a first and a last turn on the map, and then:</p>
          <div className="row">
            <button type="button" aria-disabled={!span} onClick={() => apply(false)}>
              Summarise them
            </button>
            <button type="button" aria-disabled={!span} onClick={() => apply(true)}>
              Stub their output
            </button>
          </div>
          {error && <Failure error={error} />}
          {ranges.length === 0 && <p className="state">Nothing is planned yet.</p>}
          <ol className="ranges">
            {ranges.map((range) => (
              <RangeEditor key={range.startRef} range={range} review={review} />
            ))}
          </ol>
          <button
            type="button"
            className="primary wide"
            aria-disabled={!canCommit}
            onClick={() => canCommit && review.commit()}
          >
            {isPending ? 'Write each summary first' : 'Commit as a new session'}
          </button>
        </>
      )}
    </section>
  )
}

function focusIfEmpty(box: HTMLTextAreaElement | null): void {
  if (box?.value === '') box.focus()
}

function RangeEditor({ range, review }: { range: Range; review: Review }): ReactNode {
  const { stubs, summary, topic = '', startPreview, flags } = range
  // The boxes keep their own text, since the server trims what it is sent.
  return (
    <li>
      <div className="meta">
        <strong>{stubs ? 'Stubs' : 'Summary'}</strong>
        <span>
          {countText(range.originalContentChars)} → {countText(range.replacementContentChars)}
        </span>
        <button
          type="button"
          className="quiet last"
          onClick={() => review.change({ ranges: review.reviewed?.ranges.filter((each) => each !== range) })}
        >
          Remove
        </button>
      </div>
      <p className="start">{startPreview}</p>
      {!stubs && (
        <>
          <input
            aria-label="Topic"
            placeholder="Topic (optional)"
            maxLength={200}
            defaultValue={topic}
            onChange={({ target }) => review.edit(range, { topic: target.value })}
          />
          <textarea
            ref={focusIfEmpty}
            aria-label="Summary"
            placeholder="Every fact that can still matter"
            rows={4}
            defaultValue={summary}
            onChange={({ target }) => review.edit(range, { summary: target.value })}
          />
        </>
      )}
      {flags.length > 0 && (
        <ul className="flags">
          {flags.map((flag) => (
            <li key={flag}>Check: {flag}</li>
          ))}
        </ul>
      )}
    </li>
  )
}
