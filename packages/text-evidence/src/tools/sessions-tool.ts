import * as z from 'zod'
import { counted, timeText } from '../display/wording.js'
import { narrowing, narrowingOf, toolInput } from './inputs.js'
import { MASKED_NOTE, reply, type ToolContext, type ToolReply, unavailableOf } from './reply.js'

const DEFAULT_LIMIT = 8
const MAX_LIMIT = 100

export const sessionsInput = toolInput({ ...narrowing, limit: z.int().min(1).max(MAX_LIMIT).optional() })

export async function listSessions(
  context: ToolContext,
  input: z.infer<typeof sessionsInput>,
): Promise<ToolReply> {
  const { evidence, reveal, timeLimitMs, callers, callText, signal } = context
  const { limit = DEFAULT_LIMIT } = input
  const request = { ...narrowingOf(input), limit, reveal, timeLimitMs }
  const { sessions: rows, more, problems, scopeName } = await evidence.sessions(request, signal)
  const sessions = rows.map(({ sessionId, agent, project, updatedAt, turns, title }) => ({
    sessionId,
    agent,
    project,
    updated: timeText(updatedAt),
    turns,
    isCurrent: callers.includes(sessionId) || undefined,
    title,
  }))
  const next = [
    sessions[0]
      ? `Search one: ${callText('search_evidence', { query: 'TEXT', session: sessions[0].sessionId })}`
      : `There are no sessions to list in ${scopeName}.`,
    more &&
      limit < MAX_LIMIT &&
      `More: ${callText('list_sessions', { ...input, limit: Math.min(MAX_LIMIT, 4 * limit) })}`,
    rows.some((row) => row.masked) && MASKED_NOTE,
  ].filter((line) => typeof line === 'string')
  const lines = sessions.map(
    (row) =>
      `${row.sessionId} ${row.agent} ${row.updated} ${counted(row.turns, 'turn')}${row.isCurrent ? ' (yours)' : ''}: ${JSON.stringify(row.title)}`,
  )
  const unavailable = unavailableOf(context, problems)
  return reply([...lines, ...unavailable.map((message) => `Not listed: ${message}`), ...next], {
    sessions,
    more,
    unavailable,
    next: next.join('\n'),
  })
}
