import { type RefObject, useCallback, useEffect, useRef, useState } from 'react'
import { call, sessionPath, type TurnsReply, withQuery } from '../api.js'

export type Part = TurnsReply['turns'][number]['parts'][number]
type Move = 'open' | 'start' | 'end' | 'earlier' | 'later'

export interface Transcript {
  readonly parts: readonly Part[]
  readonly first?: TurnsReply
  readonly last?: TurnsReply
  readonly unavailable: readonly string[]
  readonly error?: Error
  /** The latest parts came as they were logged, and not because they were asked for. */
  readonly isFollowing: RefObject<boolean>
  load(move: Move): void
}

const FOLLOW_MS = 1000
/** Following for hours would otherwise fill the page without end. */
const MAX_PAGES = 100

export function useTranscript(id: string, log: string | undefined, around: string | undefined): Transcript {
  const [pages, setPages] = useState<readonly TurnsReply[]>([])
  const [error, setError] = useState<Error>()
  const current = useRef({ pages, request: undefined as AbortController | undefined })
  const isFollowing = useRef(false)

  const load = useCallback(
    async (move: Move): Promise<void> => {
      const { pages: had, request } = current.current
      const [first, last] = [had[0], had.at(-1)]
      const place = {
        open: { around },
        start: { after: 0 },
        end: {},
        earlier: { before: first?.firstSeq },
        later: { after: last?.lastSeq },
      }[move]
      request?.abort()
      const own = new AbortController()
      current.current.request = own
      try {
        const page = await call<TurnsReply>(
          withQuery(`${sessionPath(id)}/turns`, { log: first?.log ?? log, ...place }),
          { signal: own.signal },
        )
        isFollowing.current = move === 'end' || (move === 'later' && !last?.hasLater)
        const isNothingNew =
          move === 'later' && page.lastSeq === last?.lastSeq && page.hasLater === last.hasLater
        const next =
          move === 'earlier'
            ? [page, ...had].slice(0, MAX_PAGES)
            : move === 'later'
              ? [...had, page].slice(-MAX_PAGES)
              : [page]
        current.current = { pages: isNothingNew ? had : next, request: undefined }
        setPages(current.current.pages)
        setError(undefined)
      } catch (failure) {
        if (own.signal.aborted) return
        current.current.request = undefined
        setError(failure as Error)
      }
    },
    [id, log, around],
  )

  useEffect(() => {
    void load('open')
    const timer = setInterval(() => {
      const { pages: had, request } = current.current
      if (had.at(-1)?.hasLater === false && !request && !document.hidden) void load('later')
    }, FOLLOW_MS)
    return () => {
      clearInterval(timer)
      current.current.request?.abort()
    }
  }, [load])

  const events = new Map<string, Part>()
  for (const part of pages.flatMap((page) => page.turns.flatMap((turn) => turn.parts))) {
    const known = events.get(part.event ?? part.ref)
    if (!known || part.ref === around || (known.ref !== around && part.totalBytes > known.totalBytes))
      events.set(part.event ?? part.ref, part)
  }
  return {
    parts: [...events.values()],
    first: pages[0],
    last: pages.at(-1),
    unavailable: pages.flatMap((page) => page.unavailable),
    error,
    isFollowing,
    load,
  }
}
