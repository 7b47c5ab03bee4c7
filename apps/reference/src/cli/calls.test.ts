import {
  claudeRecords as cc,
  connectMcp,
  codexRecords as cx,
  piRecords as pi,
  SampleHome,
  writeRecords,
} from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const PATCH = '*** Begin Patch\n*** Add File: quince.ts\n*** End Patch'
const home = new SampleHome()
writeRecords(home, 'claude-code', [
  cc.call('t1', 'Bash', { command: 'make quince' }),
  cc.call('t2', 'Write', { file_path: 'quince.ts', content: 'x'.repeat(200_000) }),
  cc.call('t3', 'mcp__shop__get', { sku: 'quince' }),
  cc.result('t1', 'quince made'),
])
writeRecords(home, 'codex', [
  cx.call('c1', 'exec_command', { cmd: 'test quince' }),
  cx.item({ type: 'custom_tool_call', call_id: 'c2', name: 'apply_patch', input: PATCH }),
  cx.item({
    type: 'custom_tool_call',
    call_id: 'c3',
    name: 'exec',
    input: 'tools.view_image("quince"); tools.exec_command({})',
  }),
  cx.event('item_completed', {
    item: { type: 'CommandExecution', id: 'exec-1', aggregated_output: 'quince inside' },
  }),
])
writeRecords(home, 'pi', [
  pi.message('assistant', [{ type: 'toolCall', id: 'p1', name: 'edit', arguments: { path: 'quince.ts' } }]),
])

async function found(...args) {
  const matches = await home.matches('quince', ...args)
  return matches.map(({ agent, source, toolName }) => `${agent} ${toolName} ${source.slice(5)}`).sort()
}

test('a kind of tool finds the calls and results of every agent, and a name only its own', async () => {
  expect(await found('--tool', 'shell')).toEqual([
    'claude-code Bash call',
    'claude-code Bash result',
    'codex exec call',
    'codex exec result',
    'codex exec_command call',
  ])
  expect(await found('--tool', 'edit')).toEqual([
    'claude-code Write call',
    'codex apply_patch call',
    'pi edit call',
  ])
  expect(await found('--tool', 'read,mcp')).toEqual(['claude-code mcp__shop__get call', 'codex exec call'])
  expect(await found('--tool', 'Edit')).toEqual(['pi edit call'])
})

test('a search by one name says which kind would find the other agents too', async () => {
  expect((await home.run('search', 'quince', '--tool', 'Bash')).stderr).toContain(
    '--tool shell finds them all',
  )
  expect((await home.run('search', 'quince', '--tool', 'shell')).stderr).toBe('')
})

test('claude stands for claude-code', async () => {
  expect(await found('--agent', 'claude', '--tool', 'mcp')).toEqual(['claude-code mcp__shop__get call'])
  expect(await home.json('sessions', '--agent', 'Claude')).toMatchObject([{ agent: 'claude-code' }])
})

test('a result leads to its call, however far back, and the call has its arguments by name', async () => {
  const [result] = await home.matches('quince made')
  expect(result).toMatchObject({ toolKind: 'shell', callId: 't1' })
  expect(await home.json('read', result.callRef)).toMatchObject([
    { callId: 't1', arguments: { command: 'make quince' } },
  ])
  expect(await home.matches('Add File')).toMatchObject([{ toolKind: 'edit', arguments: { input: PATCH } }])
})

test('a match shortens long arguments and says so, and read gives them whole', async () => {
  const [match] = await home.matches('quince.ts', '--tool', 'Write')
  expect(match).toMatchObject({
    argumentsCut: true,
    arguments: { file_path: 'quince.ts', content: `${'x'.repeat(1000)}…` },
  })
  const [part] = await home.json('read', match.ref)
  expect([part.argumentsCut, part.arguments.content.length]).toEqual([undefined, 200_000])
})

test('the tools give a model the same', async () => {
  const client = await connectMcp(home)
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent
  try {
    const { matches } = await call('search_evidence', {
      query: 'quince made',
      tool: 'shell',
      agent: 'claude',
    })
    expect(matches).toMatchObject([{ toolKind: 'shell' }])
    expect((await call('search_evidence', { query: 'quince', tool: 'Bash' })).next).toContain(
      '"tool":"shell"',
    )
    expect(await call('read_evidence', { ref: matches[0].callRef })).toMatchObject({
      arguments: { command: 'make quince' },
    })
  } finally {
    await client.close()
  }
})

test.each([
  [
    { url: 'quince', password: 'Vk7secretWord9' },
    { url: 'quince', password: '[REDACTED]' },
  ],
  [
    { command: ['quince', '--password', 'Vk7secretWord9'], n: 1 },
    { command: ['quince', '--password', '[REDACTED]'], n: 1 },
  ],
  [{ command: 'quince DB_PASSWORD=Vk7secretWord9 run' }, { command: 'quince DB_PASSWORD=[REDACTED] run' }],
  [
    { a: 'quince', 'https://me:Vk7secretWord9@host/': true },
    { a: 'quince', 'https://me:[REDACTED]@host/': true },
  ],
])('the arguments %j are masked unless the user asks', async (input, masked) => {
  const own = new SampleHome()
  writeRecords(own, 'claude-code', [cc.call('t1', 'Bash', input)])
  expect((await own.matches('quince'))[0].arguments).toEqual(masked)
  expect((await own.matches('quince', '--reveal'))[0].arguments).toEqual(input)
})
