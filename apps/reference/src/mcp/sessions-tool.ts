import type { CallToolResult } from '@modelcontextprotocol/server'
import type { JsonObject } from '@verbatim/log-format'
import * as z from 'zod'
import type { Grant } from '../search/grant.js'
import { counted, timeText } from '../search/wording.js'
import { narrowing, narrowingOf, toolInput } from './inputs.js'
import { callText, MASKED_NOTE, reply, unavailableOf } from './reply.js'

const DEFAULT_LIMIT = 8
const MAX_LIMIT = 100

export const sessionsInput = toolInput({ ...narrowing, limit: z.int().min(1).max(MAX_LIMIT).optional() })

export async function listSessionsTool(
  grant: Grant,
  input: z.infer<typeof sessionsInput>,
  meta: JsonObject | undefined,
): Promise<CallToolResult> {
  const { limit = DEFAULT_LIMIT } = input
  const { rows, problems } = await grant.sessions({ ...narrowingOf(input), limit })
  const callers = grant.callersOf?.(meta) ?? []
  const sessions = rows.slice(0, limit).map(({ sessionId, agent, project, updatedAt, turns, title }) => ({
    sessionId,
    agent,
    project,
    updated: timeText(updatedAt),
    turns,
    isCurrent: callers.includes(sessionId) || undefined,
    title,
  }))
  const more = rows.length > limit
  const next = [
    sessions[0]
      ? `Search one: ${callText('search_evidence', { query: 'TEXT', session: sessions[0].sessionId })}`
      : `There are no sessions to list in ${grant.name}.`,
    more &&
      limit < MAX_LIMIT &&
      `More: ${callText('list_sessions', { ...input, limit: Math.min(MAX_LIMIT, 4 * limit) })}`,
    rows.some((row) => row.masked) && MASKED_NOTE,
  ].filter((line) => typeof line === 'string')
  const lines = sessions.map(
    (row) =>
      `${row.sessionId} ${row.agent} ${row.updated} ${counted(row.turns, 'turn')}${row.isCurrent ? ' (yours)' : ''}: ${JSON.stringify(row.title)}`,
  )
  const unavailable = unavailableOf([...((await grant.callerProblems?.(meta)) ?? []), ...problems])
  return reply([...lines, ...unavailable.map((message) => `Not listed: ${message}`), ...next], {
    sessions,
    more,
    unavailable,
    next: next.join('\n'),
  })
}
