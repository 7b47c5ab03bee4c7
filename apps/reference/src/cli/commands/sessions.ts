import { basename } from 'node:path'
import { listSessions, type SessionRow } from '../../search/session-list.js'
import { parseTime } from '../../search/times.js'
import { counted, shortId, timeText } from '../../search/wording.js'
import { resolveScope, type ScopeRequest } from '../../sessions/scope.js'

import { printRows } from '../table.js'
import { sayMasked, warn } from '../terminal.js'
import { withLogs } from '../with-logs.js'

export interface SessionsOptions extends ScopeRequest {
  readonly limit: number
  readonly since?: string
  readonly until?: string
  readonly tag?: readonly string[]
  readonly title?: string
  readonly json?: boolean
  readonly reveal?: boolean
}

export function sessions(options: SessionsOptions): Promise<number> {
  const request = {
    limit: options.limit,
    since: parseTime(options.since, 'since'),
    until: parseTime(options.until, 'until'),
    reveals: options.reveal,
    tags: options.tag,
    title: options.title,
  }
  return withLogs(async (context) => {
    const scope = await resolveScope(context.logs, options)
    const { rows, problems } = await listSessions(context, scope, request)
    context.clearProgress()
    const status = await printRows(
      rows.map((row) => ({ type: 'session', ...row })),
      {
        ...options,
        empty: `There are no sessions ${options.tag || options.title ? 'like that ' : ''}in ${scope.name}.${options.all ? '' : ' Try --all for every project.'}`,
        head: ['SESSION', 'AGENT', 'PROJECT', 'UPDATED', 'TURNS', 'TITLE'],
        cells: cellsOf,
      },
    )
    warn(problems, scope.warnings)
    if (rows.some((row) => row.masked)) sayMasked()
    return status
  })
}

function cellsOf({
  sessionId,
  agent,
  project = '',
  updatedAt,
  turns,
  title,
  subAgents,
  tags = [],
  archived,
  handedFrom,
  handedTo = [],
}: SessionRow): string[] {
  const notes = [
    ...tags.map((tag) => `#${tag}`),
    subAgents > 0 && `(+${counted(subAgents, 'sub-agent')})`,
    archived && '(archived)',
    handedFrom && `(from ${shortId(handedFrom)})`,
    ...handedTo.map((id) => `(to ${shortId(id)})`),
  ].filter(Boolean)
  return [
    shortId(sessionId),
    agent,
    basename(project),
    timeText(updatedAt),
    `${turns}`,
    [title, ...notes].join(' '),
  ]
}
