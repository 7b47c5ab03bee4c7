// Single records, for tests of the shapes that the generated logs do not have.
import { randomUUID } from 'node:crypto'
import { LOG_FOLDERS, type SampleHome } from './sample-home.js'

export type Fields = Readonly<Record<string, unknown>>

export const claudeRecords = {
  user: (content: unknown, more?: Fields): Fields => ({
    type: 'user',
    message: { role: 'user', content },
    ...more,
  }),
  reply: (content: string | readonly Fields[], stopReason: string | null = 'end_turn'): Fields => ({
    type: 'assistant',
    message: {
      role: 'assistant',
      content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
      stop_reason: stopReason,
    },
  }),
  call: (id: string, name: string, input: Fields = {}): Fields =>
    claudeRecords.reply([{ type: 'tool_use', id, name, input }], 'tool_use'),
  result: (id: string, content: unknown, toolUseResult?: unknown, isError = false): Fields =>
    claudeRecords.user([{ type: 'tool_result', tool_use_id: id, content, is_error: isError }], {
      toolUseResult,
    }),
  attachment: (attachment: Fields, more?: Fields): Fields => ({ type: 'attachment', attachment, ...more }),
  queued: (operation: string, content?: string): Fields => ({ type: 'queue-operation', operation, content }),
  slash: (name: string, words = ''): Fields =>
    claudeRecords.user(`<command-name>/${name}</command-name>\n<command-args>${words}</command-args>`),
}

export const codexRecords = {
  item: (payload: Fields): Fields => ({ type: 'response_item', payload }),
  event: (type: string, more?: Fields): Fields => ({ type: 'event_msg', payload: { type, ...more } }),
  message: (role: string, ...texts: string[]): Fields =>
    codexRecords.item({
      type: 'message',
      role,
      content: texts.map((text) => ({ type: 'input_text', text })),
    }),
  call: (id: string, name: string, input: Fields = {}): Fields =>
    codexRecords.item({ type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) }),
  output: (id: string, output: unknown): Fields =>
    codexRecords.item({ type: 'function_call_output', call_id: id, output }),
}

export const piRecords = {
  message: (role: string, content: unknown, more?: Fields): Fields => ({
    type: 'message',
    message: { role, content, ...more },
  }),
}

export interface RecordsOptions {
  readonly sessionId?: string
  readonly cwd?: string
  /** From the home. Default: where the agent keeps its logs. */
  readonly folder?: string
  /** More fields of Codex's header. */
  readonly header?: Fields
  /** The first record's time. Each later one is a second on. Default: an hour ago. */
  readonly startAt?: number
}

/** Gives records their agent's header, ids, links and times, and writes them as a session of the home's project. */
export function writeRecords(
  home: SampleHome,
  agent: 'claude-code' | 'codex' | 'pi',
  records: readonly Fields[],
  options: RecordsOptions = {},
): { path: string; sessionId: string } {
  const { sessionId = randomUUID(), cwd = home.project, folder = LOG_FOLDERS[agent], header } = options
  const { startAt = Date.now() - 3_600_000 } = options
  let previous: string | null = null
  function linked(record: Fields): Fields {
    if (agent === 'codex') return record
    if (record.type === 'queue-operation') return { ...record, sessionId }
    const parent = previous
    previous = randomUUID()
    return agent === 'pi'
      ? { id: previous, parentId: parent, ...record }
      : { parentUuid: parent, uuid: previous, sessionId, cwd, ...record }
  }
  const headers = {
    'claude-code': [],
    codex: [{ type: 'session_meta', payload: { id: sessionId, cwd, ...header } }],
    pi: [{ type: 'session', version: 3, id: sessionId, cwd }],
  }
  const lines = [...headers[agent], ...records.map(linked)].map(
    (record, at) =>
      `${JSON.stringify({ timestamp: new Date(startAt + 1000 * at).toISOString(), ...record })}\n`,
  )
  return { path: home.write(`${folder}/${sessionId}.jsonl`, lines.join('')), sessionId }
}
