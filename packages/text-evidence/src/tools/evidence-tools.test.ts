import { scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createTextEvidence, folderLogs } from '../index.js'
import { evidenceTools } from './index.js'

const TOKEN = `ghp_${'aB3dE5'.repeat(6)}`

function toolsOver(steps, options) {
  const folder = scratchFolder()
  const log = writeSample('pi', steps, { folder })
  const evidence = createTextEvidence({ logs: folderLogs(folder) })
  const [search, read, list] = evidenceTools(evidence, options)
  return { folder, log, evidence, search, read, list }
}

/** The arguments of the call that a reply names after a label, as a model would copy them. */
function callIn(text, label) {
  const [, args] = new RegExp(`^${label}: \\w+\\((.*)\\)$`, 'm').exec(text) ?? []
  return args && JSON.parse(args)
}

const excerptsIn = ({ data }) => data.matches.map(({ excerpt }) => excerpt)

test('there are three tools, and each refuses an argument that it does not know', async () => {
  const tools = evidenceTools(toolsOver(turn()).evidence)
  expect(tools.map(({ name }) => name)).toEqual(['search_evidence', 'read_evidence', 'list_sessions'])
  for (const tool of tools)
    await expect(tool.execute({ colour: 'red' })).rejects.toMatchObject({
      code: 'invalid_options',
      message: expect.stringContaining('no argument colour'),
    })
  expect(() => toolsOver(turn(), { timeout: 1 })).toThrow('timeout')
})

test('a default reply is small, and the calls that replies name lead to every match', async () => {
  const outputs = Array.from({ length: 40 }, (_, at) => `needle ${at} ${'hay '.repeat(500)}`)
  const { search } = toolsOver(turn(...outputs))
  const found = []
  for (let input = { query: 'NEEDLE' }; input;) {
    const text = await search.execute(input)
    expect(Buffer.byteLength(text)).toBeLessThan(3500)
    found.push(...text.match(/(?<=^> needle )\d+/gm).map(Number))
    input = callIn(text, 'More')
  }
  expect(found).toEqual([...outputs.keys()].reverse())
})

test('the calls that replies name read the whole of a text', async () => {
  const output = `needle ${'在庫 '.repeat(2000)}`
  const { search, read } = toolsOver(turn(output))
  let whole = ''
  for (let input = callIn(await search.execute({ query: 'needle' }), 'Whole text'); input;) {
    const { text, data } = await read.reply(input)
    whole += data.text
    input = callIn(text, 'More')
  }
  expect(whole).toBe(output)
})

test('matches that look the same are counted, unless each is asked for', async () => {
  const { search } = toolsOver(turn('needle', 'needle', 'needle'))
  expect((await search.reply({ query: 'needle' })).data.matches).toMatchObject([{ count: 3 }])
  expect((await search.reply({ query: 'needle', each: true })).data.matches).toHaveLength(3)
})

test('an empty reply says what was searched and what was not', async () => {
  const { search } = toolsOver(turn({ output: 'hay', cut: 'lost' }))
  const text = await search.execute({ query: 'needle' }, { unavailable: ['the archive, which is offline.'] })
  expect(text).toMatch(/No matches for "needle" in your sessions \(searched 1 log.*The agent cut 1 output/)
  expect(text).toContain('Not searched: the archive')
})

test('every tool masks credentials, unless the host says reveal', async () => {
  async function repliesOf(options) {
    const { search, read, list } = toolsOver([{ prompt: `push with ${TOKEN}` }], options)
    const found = await search.reply({ query: 'push' })
    const replies = [found, await read.reply({ ref: found.data.matches[0].ref }), await list.reply({})]
    return replies.map((reply) => JSON.stringify(reply))
  }
  for (const reply of await repliesOf({})) expect(reply).not.toContain('aB3dE5')
  for (const reply of await repliesOf({ reveal: true })) expect(reply).toContain(TOKEN)
})

test("a search leaves out the tools' own calls and replies, under whatever name they are logged", async () => {
  const callOf = (tool) => ({ tool, command: 'needle', output: `needle from ${tool}` })
  const steps = turn(
    'a real needle',
    ...['search_evidence', 'mcp__verbatim__read_evidence', 'recall'].map(callOf),
  )
  const outputsOf = async (options) =>
    excerptsIn(await toolsOver(steps, options).search.reply({ query: 'needle', source: 'tool_result' }))
  expect(await outputsOf({})).toEqual(['needle from recall', 'a real needle'])
  expect(await outputsOf({ loggedAs: ['recall'] })).toEqual(['needle from search_evidence', 'a real needle'])
})

test("a model can page while its own calls are appended to its log, and its session's matches come first", async () => {
  const { folder, log, search, list } = toolsOver(turn('my needle 0', 'my needle 1'))
  writeSample('pi', turn('newer needle'), { folder, startAt: Date.UTC(2026, 5, 1) })
  const call = { callers: [log.sessionId] }
  const found = []
  for (let input = { query: 'needle', limit: 1 }; input;) {
    const reply = await search.reply(input, call)
    log.append([{ tool: 'search_evidence', command: 'needle', output: reply.text }])
    found.push(...excerptsIn(reply))
    input = callIn(reply.text, 'More')
  }
  expect(found).toEqual(['my needle 1', 'my needle 0', 'newer needle'])
  expect((await list.reply({}, call)).data.sessions.map(({ isCurrent }) => isCurrent)).toEqual([
    undefined,
    true,
  ])
})

test('a search that runs out of time says so, and its cursors lead to the match', async () => {
  const { search } = toolsOver(turn('needle', { noise: 200_000 }), { timeLimitMs: 0 })
  const texts = [await search.execute({ query: 'needle' })]
  while (texts.length < 50 && callIn(texts.at(-1), 'More'))
    texts.push(await search.execute(callIn(texts.at(-1), 'More')))
  expect(texts[0]).toContain('Time ran out')
  expect(texts.filter((text) => text.includes('> needle'))).toHaveLength(1)
  expect(texts.at(-1)).not.toContain('More:')
})

test('a host can make an evidence for each call, and paging goes on across them', async () => {
  const { folder } = toolsOver(turn('needle 0', 'needle 1'))
  const signals = []
  const [search] = evidenceTools({
    name: 'the shop',
    serve(work, signal) {
      signals.push(signal)
      return work(createTextEvidence({ logs: folderLogs(folder) }))
    },
  })
  const { signal: abortSignal } = new AbortController()
  const first = await search.reply({ query: 'needle', limit: 1 }, { abortSignal })
  const second = await search.reply(callIn(first.text, 'More'))
  expect([first, second].map(excerptsIn)).toEqual([['needle 1'], ['needle 0']])
  expect(signals).toEqual([abortSignal, undefined])
  expect(search.description).toContain('logs of the shop')
})
