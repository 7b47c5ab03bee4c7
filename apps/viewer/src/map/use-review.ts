import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { type CommitReply, call, type ReviewBody, type ReviewReply, sessionPath } from '../api.js'

export type Range = ReviewReply['ranges'][number]

export interface Review {
  /** The server's answer, with what has been typed since. */
  readonly reviewed?: ReviewReply
  /** Something has changed that the server has not yet worked out. */
  readonly isStale: boolean
  readonly error: Error | null
  readonly landed?: CommitReply
  change(request: Omit<ReviewBody, 'plan'> & { ranges?: readonly Range[] }): void
  edit(range: Range, patch: Partial<Range>): void
  commit(): void
}

const PAUSE_MS = 250

export function useReview(id: string): Review {
  const [reviewed, setReviewed] = useState<ReviewReply>()
  const [isStale, setStale] = useState(false)
  const [error, setError] = useState<Error | null>(null)
  const latest = useRef(0)
  const planOf = (ranges = reviewed?.ranges ?? []): ReviewBody['plan'] => ({
    fingerprint: reviewed?.fingerprint,
    ranges,
  })
  const landing = useMutation({
    mutationFn: () =>
      call<CommitReply>(`${sessionPath(id)}/commit`, {
        body: { plan: planOf(), revision: reviewed?.revision },
      }),
  })

  function ask(body: ReviewBody, pauseMs: number): void {
    const own = ++latest.current
    const ifLatest =
      <Value>(use: (value: Value) => void) =>
      (value: Value) =>
        own === latest.current && use(value)
    setStale(true)
    const send = (): unknown =>
      call<ReviewReply>(`${sessionPath(id)}/review`, { body })
        .then(
          ifLatest((reply: ReviewReply) => [setReviewed(reply), setError(null)]),
          ifLatest(setError),
        )
        .then(ifLatest(() => setStale(false)))
    setTimeout(ifLatest(send), pauseMs)
  }
  return {
    reviewed,
    isStale: isStale || landing.isPending,
    error: error ?? landing.error,
    landed: landing.data,
    change: ({ ranges, ...action }) => ask({ plan: planOf(ranges && [...ranges]), ...action }, 0),
    edit(range, patch) {
      if (!reviewed) return
      const ranges = reviewed.ranges.map((each) => (each === range ? { ...each, ...patch } : each))
      setReviewed({ ...reviewed, ranges })
      ask({ plan: planOf(ranges) }, PAUSE_MS)
    },
    commit: () => landing.mutate(),
  }
}
