import { basename } from 'node:path'
import { listSessions, type SessionRow } from '../../search/session-list.js'
import { parseTime } from '../../search/times.js'
import { counted, timeText } from '../../search/wording.js'
import { resolveScope, type ScopeRequest } from '../../sessions/scope.js'
import { SHORT_ID } from '../hit-printers.js'
import { tableOf } from '../table.js'
import { say, sayMasked, warn, write, writeJson } from '../terminal.js'
import { withLogs } from '../with-logs.js'

export interface SessionsOptions extends ScopeRequest {
  readonly limit: number
  readonly since?: string
  readonly until?: string
  readonly json?: boolean
  readonly reveal?: boolean
}

export function sessions(options: SessionsOptions): Promise<number> {
  const request = {
    limit: options.limit,
    since: parseTime(options.since, 'since'),
    until: parseTime(options.until, 'until'),
    reveals: options.reveal,
  }
  return withLogs(async (context) => {
    const scope = await resolveScope(context.logs, options)
    const { rows, more, problems } = await listSessions(context, scope, request)
    context.clearProgress()
    if (options.json) for (const row of rows) await writeJson({ type: 'session', ...row })
    else if (rows.length > 0)
      await write(tableOf(['SESSION', 'AGENT', 'PROJECT', 'UPDATED', 'TURNS', 'TITLE'], rows.map(cellsOf)))
    else say(`There are no sessions in ${scope.name}.${options.all ? '' : ' Try --all for every project.'}`)
    warn(problems, scope.warnings)
    if (rows.some((row) => row.masked)) sayMasked()
    if (more) say('There are more. Add --limit 0 for all of them.')
    return rows.length > 0 ? 0 : 1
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
}: SessionRow): string[] {
  const note = subAgents > 0 ? ` (+${counted(subAgents, 'sub-agent')})` : ''
  return [
    sessionId.slice(0, SHORT_ID),
    agent,
    basename(project),
    timeText(updatedAt),
    `${turns}`,
    title + note,
  ]
}
