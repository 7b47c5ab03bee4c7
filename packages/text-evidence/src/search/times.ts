import { EvidenceError } from '@verbatim/session-evidence'

const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?))?$/

/** An age such as `3h`, or an ISO date or time, local unless it says otherwise. As an `until`, a date includes its whole day. */
export function parseTime(text: string, edge: 'since' | 'until' | 'before'): number {
  const [, count, unit] = /^(\d+)([mhdw])$/.exec(text) ?? []
  if (unit) return Date.now() - Number(count) * (UNIT_MS[unit] as number)
  const [, day = '', clock = edge === 'until' ? '23:59:59.999' : '00:00'] = DATE.exec(text) ?? []
  const time = Date.parse(`${day}T${clock}`)
  // Date.parse takes 30 February for a day in March.
  if (!Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time
  throw new EvidenceError(
    'invalid_options',
    `"${text}" is not a time. Give ${edge} as 2027-01-31, 2027-01-31T14:00, or an age such as 30m, 3h, 2d or 1w.`,
  )
}

/** Both ends are inclusive: Unix milliseconds, a date or time such as `2027-01-31T14:00`, or an age such as `3h`. */
export interface PeriodRequest {
  readonly since?: number | string
  readonly until?: number | string
}

export interface Period {
  readonly since: number
  readonly until: number
}

export function periodOf(request: PeriodRequest): Period {
  function timeAt(edge: 'since' | 'until'): number | undefined {
    const given = request[edge]
    return typeof given === 'string' ? parseTime(given, edge) : given
  }
  const period = { since: timeAt('since') ?? -Infinity, until: timeAt('until') ?? Infinity }
  if (period.since <= period.until) return period
  throw new EvidenceError(
    'invalid_options',
    'The time given as since is after the one given as until. Swap them.',
  )
}
