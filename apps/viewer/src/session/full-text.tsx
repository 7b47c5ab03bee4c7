import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactNode, useLayoutEffect, useState } from 'react'
import { ApiError, call, type ReadReply, withQuery } from '../api.js'
import { CopyButton } from '../copy-button.js'
import { refLink, textLink } from '../route.js'
import { Failure, Loading } from '../states.js'
import { Output } from '../text/log-text.js'
import { kindText, sizeText, timeText } from '../wording.js'
import type { Hit } from './part-view.js'

const PAGE_BYTES = 64 * 1024

/** A page must start at a character, and one starts within any four bytes. */
async function pageAt(ref: string, offset: number, signal: AbortSignal): Promise<ReadReply> {
  for (let back = 0; ; back++) {
    try {
      return await call<ReadReply>(withQuery('/read', { ref, offset: offset - back, maxBytes: PAGE_BYTES }), {
        signal,
      })
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 400 || back === Math.min(3, offset)) throw error
    }
  }
}

/** One part's whole text, a page at a time, so that its size does not matter. */
export function FullText({ hit: { ref, at, find } }: { hit: Hit }): ReactNode {
  const [offset, setOffset] = useState(Math.max(0, at < PAGE_BYTES / 2 ? 0 : at - PAGE_BYTES / 4))
  const { data, error, refetch } = useQuery({
    queryKey: ['text', ref, offset],
    queryFn: ({ signal }) => pageAt(ref, offset, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  useLayoutEffect(() => {
    if (!data) return
    const mark = document.querySelector('main mark')
    if (mark) mark.scrollIntoView({ block: 'center' })
    else scrollTo(0, 0)
  }, [data])

  const { totalBytes = 0, nextOffset = null } = data ?? {}
  const moves = [
    ['Start', 0, offset > 0],
    ['Previous', Math.max(0, offset - PAGE_BYTES), offset > 0],
    ['Next', nextOffset ?? 0, nextOffset !== null],
    ['End', Math.max(0, totalBytes - PAGE_BYTES + 3), nextOffset !== null],
  ] as const
  return (
    <>
      <div className="session">
        <title>{`${data ? kindText(data) : 'Text'} · Verbatim`}</title>
        <h1>{data ? kindText(data) : 'The whole text'}</h1>
        <div className="meta">
          <a href={refLink(ref, at, find)}>Show in the transcript</a>
          <CopyButton text={`verbatim read ${ref}`}>Copy the command that prints it</CopyButton>
          {data?.masked && <span className="badge">credential masked</span>}
          <time>{timeText(data?.recordedAt)}</time>
        </div>
        {totalBytes > PAGE_BYTES && data && (
          <nav className="row pager" aria-label="Pages">
            {moves.map(([label, to, isPossible]) => (
              <button
                key={label}
                type="button"
                aria-disabled={!isPossible}
                onClick={() => isPossible && setOffset(to)}
              >
                {label}
              </button>
            ))}
            <span role="status">
              {sizeText(data.offset)} to {sizeText(nextOffset ?? totalBytes)} of {sizeText(totalBytes)}
            </span>
          </nav>
        )}
      </div>
      {data?.retained === 'preview' && (
        <p className="notice warning">
          {data.wholeRef ? (
            <a href={textLink(data.wholeRef)}>The agent cut this output. Open the whole of it.</a>
          ) : (
            'The agent cut this output, and the rest is not kept anywhere.'
          )}
        </p>
      )}
      {error ? (
        <Failure error={error} retry={refetch} />
      ) : data ? (
        <Output text={data.text} find={find} />
      ) : (
        <Loading>Reading…</Loading>
      )}
    </>
  )
}
