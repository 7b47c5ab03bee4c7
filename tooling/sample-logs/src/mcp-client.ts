import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { COMMAND, type SampleHome } from './sample-home.js'

/** The SDK's client, connected to `verbatim mcp` in that home. */
export async function connectMcp({ env, cwd }: SampleHome, ...options: string[]): Promise<Client> {
  const client = new Client({ name: 'sample', version: '0' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [COMMAND, 'mcp', ...options], env, cwd }),
  )
  return client
}
