import { McpServer } from '@modelcontextprotocol/server'
import { listenOn, SampleHome, serve } from '@verbatim/sample-logs'
import { expect, onTestFinished, test } from 'vitest'
import { createApp } from './app.js'
import { refusal } from './errors.js'

test('a subscription over HTTP is acknowledged and ended, since the tools never change', async () => {
  const server = await serve(new SampleHome())
  onTestFinished(() => server.stop('SIGKILL'))
  expect(await listenOn(server)).toEqual({ honored: {}, closed: 'graceful' })
}, 30_000)

test("a call that gets no reply ends at the request's deadline", async () => {
  const deadline = new AbortController()
  function neverAnswer() {
    deadline.abort(refusal(503, 'Out of time.'))
    return new Promise(() => {})
  }
  function createMcpServer(access) {
    const server = new McpServer({ name: 'test', version: '0' })
    server.registerTool('list_sessions', {}, () => access.serve())
    return server
  }
  const api = createApp({
    program: { version: '0', createMcpServer },
    canCompact: false,
    outer: (_context, next) => next(),
    authenticate(context, next) {
      context.set('access', { name: 'nothing', serve: neverAnswer })
      context.set('deadline', deadline.signal)
      return next()
    },
  })
  const response = await api.request('/mcp', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'list_sessions', arguments: {} },
    }),
  })
  expect([response.status, (await response.json()).error.message]).toEqual([503, 'Out of time.'])
}, 30_000)
