import { describe, expect, test } from 'vitest'
import { claudeCode, codex, decodeLine, initialState, linesOf, pi } from '../index.js'

function decode(format, records) {
  const state = initialState()
  const lines = linesOf(Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''))).map(
    (line) => decodeLine(format, line, state),
  )
  const turns = lines.flatMap((line) => line.records).filter((record) => record.startsTurn).length
  return { parts: lines.flatMap((line) => line.parts), lines, turns, state }
}

describe('claude-code', () => {
  const user = (content, more) => ({ type: 'user', message: { role: 'user', content }, ...more })
  const assistant = (content, stop_reason = null, more = {}) => ({
    type: 'assistant',
    message: { content, stop_reason, ...more },
  })
  const use = (id, name) => ({ type: 'tool_use', id, name, input: {} })
  const result = (id, content) => ({ type: 'tool_result', tool_use_id: id, content })

  test('pairs parallel results with their calls by id, and passes over images', () => {
    const image = { type: 'image', source: { type: 'base64', data: 'QUJD' } }
    const { parts, lines } = decode(claudeCode, [
      assistant([use('a', 'Read'), use('b', 'Bash')]),
      user([result('b', 'B'), result('a', [image, { type: 'text', text: 'A' }])]),
    ])
    expect(parts.slice(2)).toMatchObject([
      { toolName: 'Bash', text: 'B', part: 0 },
      { toolName: 'Read', text: 'A', part: 1 },
    ])
    expect(lines[1].records[0].imageChars).toBe(4)
  })

  test('forgets the oldest pending calls, and so keeps its state small', () => {
    const ids = Array.from({ length: 100 }, (_, n) => `toolu_${String(n).padStart(24, '0')}`)
    const calls = ids.map((id) => assistant([use(id, 'Bash')]))
    expect(JSON.stringify(decode(claudeCode, calls).state).length).toBeLessThan(1024)
    const { parts } = decode(claudeCode, [...calls, user([result(ids[0], ''), result(ids[99], '')])])
    expect(parts.slice(-2).map((part) => part.toolName)).toEqual([undefined, 'Bash'])
  })

  test('starts a turn only at a prompt, and keeps a later command out of the turn that ended', () => {
    const { parts, turns } = decode(claudeCode, [
      user('Fix it', { uuid: 'one' }),
      { type: 'attachment', attachment: { type: 'queued_command', prompt: 'and test it' } },
      { type: 'attachment', attachment: { type: 'environment', text: 'unseen' } },
      user([{ type: 'text', text: '[Request interrupted by user]' }]),
      assistant([{ type: 'text', text: 'No response requested.' }], 'stop_sequence', {
        model: '<synthetic>',
      }),
      user('<local-command-caveat>unseen', { isMeta: true }),
      user('<command-name>/review</command-name>'),
      assistant([use('c', 'Bash')]),
    ])
    expect(turns).toBe(1)
    expect(parts.map(({ source, turnId }) => [source, turnId])).toEqual([
      ['user_message', 'one'],
      ['user_message', 'one'],
      ['system_message', 'one'],
      ['user_message', undefined],
      ['tool_call', undefined],
    ])
  })

  test('keeps the longer of the two previews of a persisted output', () => {
    const toolUseResult = { stdout: 'x'.repeat(500), persistedOutputPath: '/old/home/out.txt' }
    const { parts } = decode(claudeCode, [
      user([result('a', '<persisted-output>\nshort')], { toolUseResult }),
    ])
    expect(parts).toMatchObject([
      { text: toolUseResult.stdout, truncated: true, sideFile: { name: 'out.txt' } },
    ])
  })
})

describe('codex', () => {
  const item = (payload, more) => ({ type: 'response_item', payload, ...more })
  const event = (payload) => ({ type: 'event_msg', payload })
  const message = (role, text, more) =>
    item({ type: 'message', role, content: [{ type: 'input_text', text }], ...more })
  const output = (value) => item({ type: 'function_call_output', call_id: 'c', output: value })

  test('finds turns in a file that starts in the legacy style and goes on with turn events', () => {
    const { parts, turns, state } = decode(codex, [
      message('developer', '<permissions instructions>unseen'),
      message('user', '<environment_context>unseen'),
      message('user', 'First'),
      event({ type: 'user_message', message: 'First' }),
      message('assistant', 'Done'),
      event({ type: 'task_started', turn_id: 'two' }),
      message('user', 'Second'),
      message('assistant', 'Half done'),
    ])
    expect(parts.map(({ text, turnId }) => [text, turnId])).toEqual([
      ['First', 'line-3'],
      ['Done', 'line-3'],
      ['Second', 'two'],
      ['Half done', 'two'],
    ])
    expect([turns, state.turn]).toEqual([2, 'replied'])
  })

  test("in code mode, ties a command's event to its script, and marks both copies as failed", () => {
    const script = 'await tools.exec_command({"cmd":"echo \\"hi\\""})'
    const { parts } = decode(codex, [
      item({ type: 'custom_tool_call', name: 'exec', call_id: 'c', input: script }),
      event({
        type: 'item_completed',
        item: { type: 'CommandExecution', id: 'exec-1', aggregated_output: 'hi', status: 'failed' },
      }),
      output([{ type: 'input_text', text: 'Script completed\nOutput:\n' }]),
    ])
    expect(parts.slice(0, 2).map((part) => part.text)).toEqual([script, 'echo "hi"'])
    const copy = { toolName: 'exec', isError: true, eventKey: parts[2].eventKey }
    expect(parts.slice(2)).toMatchObject([copy, copy])
    expect(copy.eventKey).toBeTypeOf('string')
  })

  test('gives an event to the oldest script of its turn that still runs', () => {
    const script = (call_id) => item({ type: 'custom_tool_call', name: 'exec', call_id, input: '' })
    const { parts } = decode(codex, [
      script('killed'),
      event({ type: 'task_started', turn_id: 'two' }),
      script('first'),
      script('second'),
      event({ type: 'item_completed', item: { type: 'CommandExecution', id: 'exec-1' } }),
    ])
    expect(parts.at(-1).callId).toBe('first')
  })

  test.each([
    ['{"output":"a \\"b\\"","metadata":{"exit_code":2}}', 'a "b"', true],
    ['{"chunk_id":"1","wall_time_seconds":0,"exit_code":0,"output":"a\\nb"}', 'a\nb', false],
    ['[{"type":"text","text":"in stock"}]', 'in stock', undefined],
    ['{"content":[{"type":"image","data":"QUJD"}]}', '', undefined],
    ['{"output":"a tool printed this"}', '{"output":"a tool printed this"}', undefined],
    ['Exit code: 0\nOutput:\nExit code: 1', 'Exit code: 0\nOutput:\nExit code: 1', false],
  ])('opens only its own wrapping: %s', (wrapped, text, isError) => {
    expect(decode(codex, [output(wrapped)]).parts).toMatchObject([{ text, isError }])
  })

  test('names an MCP tool with its server, and gives a summary once', () => {
    const { parts } = decode(codex, [
      item({
        type: 'function_call',
        namespace: 'mcp__stock',
        name: 'lookup',
        arguments: '{"sku":["A","1"],"n":2}',
      }),
      { ...message('assistant', 'Summary'), metadata: { compaction_output: true } },
      { type: 'compacted', payload: { message: 'Summary' } },
    ])
    expect(parts).toMatchObject([
      { toolName: 'mcp__stock__lookup', text: 'A 1\n2' },
      { source: 'derived_summary' },
    ])
  })
})

describe('pi', () => {
  const entry = (message) => ({ type: 'message', message })

  test('names turns by line in format 1, which has no ids', () => {
    const { parts } = decode(pi, [{ type: 'session', id: 's' }, entry({ role: 'user', content: 'Hello' })])
    expect(parts).toMatchObject([{ text: 'Hello', turnId: 'line-2' }])
  })

  test("gives the user's own command and its output, in no turn", () => {
    const { parts } = decode(pi, [
      entry({ role: 'bashExecution', command: 'ls x', output: 'no x', exitCode: 2 }),
    ])
    expect(parts).toMatchObject([
      { source: 'user_message', text: 'ls x' },
      { text: 'no x', isError: true, turnId: undefined },
    ])
  })

  test('does not take any file in the temporary folder for a side file', () => {
    const sideFileOf = (fullOutputPath) =>
      decode(pi, [entry({ role: 'toolResult', details: { fullOutputPath } })]).parts[0].sideFile
    expect(['/tmp/secrets.txt', 'C:\\Temp\\pi-bash-1f.log'].map(sideFileOf)).toEqual([
      undefined,
      { name: 'pi-bash-1f.log' },
    ])
  })
})
