import { type CallToolResult, McpServer } from '@modelcontextprotocol/server'
import type { JsonObject } from '@verbatim/log-format'
import { messageOf } from '@verbatim/retention/errors'
import { type EvidenceTool, evidenceTools, harmless } from '@verbatim/text-evidence/tools'
import type { McpAccess } from '../host/access.js'

const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false }

/** The model's tools, over MCP. */
export function createServer(access: McpAccess, timeLimitMs: number): McpServer {
  async function answer(
    tool: EvidenceTool,
    input: unknown,
    abortSignal: AbortSignal,
    meta: JsonObject | undefined,
  ): Promise<CallToolResult> {
    try {
      const { text, data } = await tool.reply(input, { abortSignal, ...(await access.callOf?.(meta)) })
      return { content: [{ type: 'text', text }], structuredContent: data }
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: harmless(messageOf(error)) }] }
    }
  }

  const instructions = `Verbatim holds the exact text of ${access.name}: tool output, commands and messages, including what compaction dropped or a tool cut short. Search it before you run something again or guess what it said.`
  // The tools never change. If the server said that they might, a subscription to that would stay open for ever.
  const capabilities = { tools: { listChanged: false } }
  const server = new McpServer(
    { name: 'verbatim', version: VERBATIM_VERSION },
    { instructions, capabilities },
  )
  // An agent logs these tools under the server's name too, and a search knows them by that.
  for (const tool of evidenceTools(access, { timeLimitMs, loggedAs: [] })) {
    const { name, description, inputSchema } = tool
    server.registerTool(name, { description, inputSchema, annotations }, (input, { mcpReq }) =>
      answer(tool, input, mcpReq.signal, mcpReq._meta),
    )
  }
  return server
}
