import { connectMcp, SampleHome, turn } from '@verbatim/sample-logs'
import { beforeAll, expect, test } from 'vitest'

/** What Verbatim prints for a search that finds `needle`, in each of its forms. */
const printed = {}
beforeAll(async () => {
  const home = new SampleHome()
  const { sessionId } = home.add('pi', turn('before\n\nneedle quoted\n\nneedle quoted'))
  const inAgent = new SampleHome(home.path)
  inAgent.env.PI_SESSION_ID = sessionId
  printed.text = (await home.run('search', 'needle')).stdout
  printed.inAgent = (await inAgent.run('search', 'needle')).stdout
  printed.json = (await home.run('search', 'needle', '--json')).stdout
  printed.empty = (await home.run('search', 'needles')).stderr
  printed.transcript = (await home.run('show', sessionId)).stdout
  const client = await connectMcp(home)
  const reply = await client.callTool({ name: 'search_evidence', arguments: { query: 'needle' } })
  await client.close()
  printed.reply = reply.content[0].text
  printed.structure = JSON.stringify(reply.structuredContent)
})

/** The word after each `needle` that an agent is shown as a hit. */
async function foundByAgent(...steps) {
  const home = new SampleHome()
  home.env.CLAUDE_CODE_SESSION_ID = home.add('claude-code', turn(...steps)).sessionId
  const matches = await home.matches('--regex', 'needle\\w* ?\\w*')
  return matches.map(
    ({ source, excerpt }) => `${source}: ${/needle \w+ real|needle real/.exec(excerpt)?.[0]}`,
  )
}

test.each(['text', 'inAgent', 'json', 'empty', 'transcript', 'reply', 'structure'])(
  'in one shell call, its own %s is left out and the output around it is found',
  async (form) => {
    const own = printed[form].endsWith('\n') ? printed[form] : `${printed[form]}\n`
    const command = 'verbatim search needle; npm test'
    expect(await foundByAgent({ command, output: own })).toEqual([])
    for (const output of [`${own}FAIL needle real`, `FAIL needle real\n${own}`])
      expect(await foundByAgent({ command, output })).toEqual(['tool_result: needle real'])
  },
)

test("the next command's indented lines are found where head has cut Verbatim's output short", async () => {
  const headOf = (text) => `${text.split('\n')[0]}\n${text.split('\n')[1].replace('needle', 'hay')}\n`
  for (const output of [
    `${headOf(printed.inAgent)}    needle real`,
    `${headOf(printed.text)}    needle real\nFAIL`,
  ])
    expect(await foundByAgent({ output })).toEqual(['tool_result: needle real'])
})

test.each([
  'verbatim search needle',
  'cd src && npx verbatim search -i "needle; x" 2>&1 | grep needle',
  "bash -lc 'VERBATIM_HOME=/x ./bin/verbatim resident search p needle'",
  'text(await tools.exec_command({ cmd: "verbatim search \\"needle\\"" }))',
  'text(await tools.mcp__verbatim__search_evidence({ query: "needle (x)" }))',
])('the call %j is left out', async (command) => {
  expect(await foundByAgent({ tool: 'exec', command, output: '' })).toEqual([])
})

test.each([
  'verbatim search x; echo needle real',
  'verbatim search x || echo needle real',
  'verbatim search x\necho needle real',
  "cat > notes.md <<'END'\nverbatim search needle real\nEND",
  'await tools.exec_command({ cmd: "verbatim search x && echo needle real" })',
  'await tools.mcp__verbatim__list_sessions({}); text("needle real")',
  'await tools.mcp__kb__search_evidence({ query: "needle real" })',
])('the rest of the call %j is found', async (command) => {
  expect(await foundByAgent({ tool: 'exec', command, output: '' })).toEqual(['tool_call: needle real'])
})

test.each([
  'mcp__kb__search_evidence',
  'list_sessions',
  'mcp__acme_verbatim__list_sessions',
  'mcp__not-verbatim__list_sessions',
  'read_evidence',
])("another server's %s is found", async (tool) => {
  expect(await foundByAgent({ tool, command: 'needle real', output: 'needle real' })).toEqual([
    'tool_result: needle real',
    'tool_call: needle real',
  ])
})

test('its own tools are left out, and their replies also under another server name', async () => {
  const own = { tool: 'mcp__plugin_verbatim_verbatim__search_evidence', command: 'needle', output: 'needle' }
  const renamed = { tool: 'mcp__memory__search_evidence', command: 'x', output: printed.reply }
  expect(await foundByAgent(own, renamed)).toEqual([])
})

test("a file that quotes Verbatim's output is found", async () => {
  expect(await foundByAgent({ tool: 'Read', output: printed.text })).toHaveLength(1)
})

test.each([
  [{ command: 'verbatim search needle', description: 'Look for the needle' }, 0],
  [{ command: 'echo needle', description: 'verbatim search is next' }, 1],
])("a call's description goes with its command in %j", async (input, count) => {
  const home = new SampleHome()
  const content = [{ type: 'tool_use', id: 'c', name: 'Bash', input }]
  const record = { type: 'assistant', uuid: 'a', sessionId: 's', cwd: home.project, message: { content } }
  home.write('.claude/projects/p/s.jsonl', `${JSON.stringify(record)}\n`)
  home.env.CLAUDE_CODE_SESSION_ID = 's'
  expect(await home.matches('needle')).toHaveLength(count)
})
