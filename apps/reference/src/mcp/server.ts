import { type CallToolResult, McpServer } from '@modelcontextprotocol/server'
import { messageOf } from '../app-error.js'
import type { Grant, Granting } from '../search/grant.js'
import { readEvidence, readInput } from './read-tool.js'
import { failure } from './reply.js'
import { searchEvidence, searchInput } from './search-tool.js'
import { listSessionsTool, sessionsInput } from './sessions-tool.js'

const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false }

export function createServer({ name, serve }: Granting, timeLimitMs: number): McpServer {
  async function answer(
    cancelled: AbortSignal,
    work: (grant: Grant, deadline: AbortSignal) => Promise<CallToolResult>,
  ): Promise<CallToolResult> {
    const deadline = new AbortController()
    const timer = setTimeout(
      () => deadline.abort(new Error('Time ran out while logs were being indexed. Call again.')),
      timeLimitMs,
    )
    const signal = AbortSignal.any([cancelled, deadline.signal])
    return serve((grant) => work(grant, deadline.signal), signal)
      .catch((error) => failure(messageOf(error)))
      .finally(() => clearTimeout(timer))
  }

  const instructions = `Verbatim holds the exact text of ${name}: tool output, commands and messages, including what compaction dropped or a tool cut short. Search it before you run something again or guess what it said.`
  // The tools never change. If the server said that they might, a subscription to that would stay open for ever.
  const capabilities = { tools: { listChanged: false } }
  const server = new McpServer(
    { name: 'verbatim', version: VERBATIM_VERSION },
    { instructions, capabilities },
  )
  server.registerTool(
    'search_evidence',
    {
      description: `Find exact text in the session logs of ${name}, newest first: earlier tool output, commands and messages, also from before compaction. Case is ignored. Each match has a ref for read_evidence.`,
      inputSchema: searchInput,
      annotations,
    },
    (input, { mcpReq }) =>
      answer(mcpReq.signal, (grant, deadline) => searchEvidence(grant, input, mcpReq._meta, deadline)),
  )
  server.registerTool(
    'read_evidence',
    {
      description: 'Read the whole text that a ref from search_evidence names, a page at a time.',
      inputSchema: readInput,
      annotations,
    },
    (input, { mcpReq }) => answer(mcpReq.signal, (grant) => readEvidence(grant, input)),
  )
  server.registerTool(
    'list_sessions',
    {
      description: `List the sessions of ${name}, most recent first.`,
      inputSchema: sessionsInput,
      annotations,
    },
    (input, { mcpReq }) => answer(mcpReq.signal, (grant) => listSessionsTool(grant, input, mcpReq._meta)),
  )
  return server
}
