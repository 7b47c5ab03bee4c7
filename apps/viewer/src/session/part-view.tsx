import { useQuery } from '@tanstack/react-query'
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react'
import { call, type ReadReply, withQuery } from '../api.js'
import { CopyButton } from '../copy-button.js'
import { refLink, textLink } from '../route.js'
import { Markdown, Output } from '../text/log-text.js'
import { kindText, sizeText, timeText } from '../wording.js'
import type { Part } from './use-transcript.js'

/** A place to open at: a part, a byte in it, and the text to mark. */
export interface Hit {
  readonly ref: string
  readonly at: number
  readonly find?: string
}

const TOOL_LINES = 12
const HIT_BYTES = 1500

export const PartView = memo(
  ({ part, hit, startsTurn }: { part: Part; hit?: Hit; startsTurn: boolean }): ReactNode => {
    const { ref, source, nextOffset, totalBytes } = part
    const isBeyond = hit !== undefined && nextOffset !== null && hit.at > nextOffset - HIT_BYTES / 2
    const { data: around } = useQuery({
      queryKey: ['hit', ref, hit?.at],
      queryFn: ({ signal }) =>
        call<ReadReply>(withQuery('/read', { ref, offset: hit?.at, maxBytes: HIT_BYTES }), { signal }),
      enabled: isBeyond,
    })
    const element = useRef<HTMLElement>(null)
    const isHit = hit !== undefined
    const isTool = source.startsWith('tool_')
    const whole = around?.text ?? part.text
    const text =
      isTool && !isHit && whole.split('\n').length > 2 * TOOL_LINES
        ? whole.split('\n', TOOL_LINES).join('\n')
        : whole
    useLayoutEffect(() => {
      if (!isHit || !text) return
      element.current?.focus({ preventScroll: true })
      ;(element.current?.querySelector('mark') ?? element.current)?.scrollIntoView({ block: 'center' })
    }, [isHit, text])

    const classes = [
      'part',
      source,
      part.isError && 'is-error',
      isHit && 'is-hit',
      startsTurn && 'starts-turn',
    ]
    return (
      <article
        ref={element}
        className={classes.filter(Boolean).join(' ')}
        data-item
        tabIndex={-1}
        aria-label={kindText(part)}
      >
        <div className="meta">
          <strong className={part.isError ? 'failed' : undefined}>
            {source === 'derived_summary'
              ? `Compacted here${totalBytes > 0 ? ', to this summary' : ''}`
              : kindText(part)}
          </strong>
          {part.retained === 'preview' && <span className="badge">cut by the agent</span>}
          {(around ?? part).masked && <span className="badge">credential masked</span>}
          <CopyButton text={new URL(refLink(ref), location.href).href}>Copy link</CopyButton>
          <time>{timeText(part.recordedAt)}</time>
        </div>
        {around && around.offset > 0 && <p className="more">{sizeText(around.offset)} come before this.</p>}
        {isTool || source === 'system_message' || hit?.find ? (
          <Output text={text.trimEnd() || '(empty)'} find={hit?.find} />
        ) : (
          <Markdown text={text} />
        )}
        {(nextOffset !== null || text.length < whole.trimEnd().length) && (
          <a className="more" href={textLink(ref, hit?.at, hit?.find)}>
            Open all {sizeText(totalBytes)}
          </a>
        )}
      </article>
    )
  },
)
