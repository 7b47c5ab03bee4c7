import { basename } from 'node:path'
import type { SessionRow } from '@verbatim/text-evidence'
import { counted, shortId, timeText } from '@verbatim/text-evidence/display'
import type { ProjectScope } from '../../host/project-scope.js'
import { evidenceFor, type ScopeRequest } from '../../host/scope.js'
import { sayStraySessions } from '../elsewhere.js'
import { printRows } from '../table.js'
import { sayMasked, warn } from '../terminal.js'
import { withMachine } from '../with-logs.js'

export interface SessionsOptions extends ScopeRequest {
  readonly limit: number
  readonly agent?: readonly string[]
  readonly since?: string
  readonly until?: string
  readonly tag?: readonly string[]
  readonly title?: string
  readonly json?: boolean
  readonly reveal?: boolean
}

export function sessions(options: SessionsOptions): Promise<number> {
  const { limit, since, until, reveal, title, tag: tags, agent: agents } = options
  return withMachine(async (machine) => {
    let scope: ProjectScope | undefined
    const list = await evidenceFor(machine, options, (found) => {
      scope = found
    }).sessions({
      limit,
      since,
      until,
      reveal,
      title,
      tags,
      agents,
    })
    const rows = list.sessions
    machine.clearProgress()
    const status = await printRows(
      rows.map((row) => ({ type: 'session', ...row })),
      {
        ...options,
        hasMore: list.more,
        empty: `There are no sessions ${options.tag || options.title ? 'like that ' : ''}in ${list.scopeName}.${options.all ? '' : ' Try --all for every project.'}`,
        head: ['SESSION', 'AGENT', 'PROJECT', 'UPDATED', 'TURNS', 'TITLE'],
        cells: cellsOf,
      },
    )
    if (rows.length === 0 && scope) sayStraySessions(scope)
    warn(list.problems, list.warnings)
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
