import { connectMcp, Random, SampleHome, serve, turn } from '@verbatim/sample-logs'
import { describe, expect, onTestFinished, test } from 'vitest'

/** All that a model is given, as text and as structure, when it follows a search to its end. */
async function overMcp(home, args) {
  const client = await connectMcp(home)
  onTestFinished(() => client.close())
  const replies = []
  do {
    const cursor = replies.at(-1)?.structuredContent.cursor
    replies.push(await client.callTool({ name: 'search_evidence', arguments: { ...args, cursor } }))
  } while (replies.at(-1).structuredContent.more)
  return {
    text: replies.map(({ content }) => content[0].text).join('\n'),
    matches: replies.flatMap(({ structuredContent }) => structuredContent.matches),
  }
}

async function overHttp(home, query) {
  const server = await serve(home)
  onTestFinished(() => server.stop())
  return (await server.call(`/api/search?query=${query}&limit=200`)).body.matches
}

const failuresIn = (text) => text.match(/FAIL \w+ \.* end/g)

describe('every matching line is shown once, and whole,', () => {
  const random = new Random(14)
  const filler = () => `ok ${'-'.repeat(Number.parseInt(random.hex(2), 16) % 90)}`
  const scattered = Array.from({ length: 120 }, (_, n) =>
    random.hex(1) < '6' ? `FAIL case${n} ${'.'.repeat((n * 7) % 110)} end` : filler(),
  )
  const tenLines = Array.from({ length: 10 }, (_, n) =>
    [2, 6, 8].includes(n) ? `FAIL t${n} . end` : `ok ${n}`,
  )

  test.each([
    ['in a short output', 'pi', { output: tenLines.join('\n') }],
    ['in a long one', 'claude-code', { output: scattered.join('\n') }],
    ['that is logged twice', 'codex', { output: scattered.join('\n') }],
    [
      'with CRLF and colours',
      'pi',
      { output: scattered.map((line) => `\x1b[1m${line}\x1b[0m`).join('\r\n') },
    ],
    [
      'across the slices of a side file',
      'claude-code',
      { output: `${'padding\n'.repeat(7900)}${scattered.join('\n')}`, cut: 'side-file' },
    ],
  ])('%s', async (_where, agent, step) => {
    const home = new SampleHome()
    home.add(agent, turn(step))
    const [mcp, http] = [await overMcp(home, { query: 'FAIL' }), await overHttp(home, 'FAIL')]
    const rendered = {
      terminal: (await home.run('search', 'FAIL', '--limit', '0')).stdout,
      json: (await home.excerpts('FAIL', '--limit', '0')).join('\n'),
      mcpText: mcp.text,
      mcpStructure: mcp.matches.map(({ excerpt }) => excerpt).join('\n'),
      http: http.map(({ snippet }) => snippet).join('\n'),
    }
    for (const [name, text] of Object.entries(rendered))
      expect(failuresIn(text), name).toEqual(failuresIn(step.output))
    expect(http.flatMap(({ highlights }) => highlights)).toHaveLength(failuresIn(step.output).length)
  })
})

test('the lines between distant hits are left out, with a mark', async () => {
  const home = new SampleHome()
  home.add('pi', turn('a\nb\nFAIL 1\nc\nd\ne\nf\ng\nFAIL 2\nh\ni\nj'))
  const { stdout } = await home.run('search', 'FAIL')
  expect(
    stdout
      .split('\n')
      .slice(1)
      .map((line) => line.trim())
      .join('|'),
  ).toBe('b|FAIL 1|c|d|…|g|FAIL 2|h|i||')
})

test('repeats are all counted, however many pages they take, and can be listed one by one', async () => {
  const home = new SampleHome()
  home.add('pi', turn(...Array.from({ length: 1200 }, (_, n) => (n % 100 === 0 ? `hit ${n}` : 'hit again'))))
  const { text, matches } = await overMcp(home, { query: 'hit' })
  expect(matches.reduce((sum, { count = 1 }) => sum + count, 0)).toBe(1200)
  expect(text).toContain('"each":true')
  const each = await overMcp(home, { query: 'hit again', each: true, limit: 50, until: '2026-01-01T00:02Z' })
  expect(new Set(each.matches.map(({ ref }) => ref)).size).toBe(58)
  expect((await home.run('search', 'again')).stderr).toMatch(/×N counts.*--json/)
})

test('long lines that differ only near their ends are not counted as one', async () => {
  const home = new SampleHome()
  home.add('pi', turn(...[1, 2].map((n) => `FAIL ${'.'.repeat(300)} end${n}`)))
  expect((await overMcp(home, { query: 'FAIL' })).matches).toHaveLength(2)
})

describe('copies of an event', () => {
  const rollout = (home, id, items, header) =>
    home.write(
      `.codex/sessions/${id}.jsonl`,
      [{ type: 'session_meta', payload: { id, cwd: home.project, ...header } }, ...items]
        .map((record, n) => `${JSON.stringify({ timestamp: new Date(1e12 + n), ...record })}\n`)
        .join(''),
    )
  const item = (payload) => ({ type: 'response_item', payload })
  const prompt = item({ type: 'message', role: 'user', content: 'Go.' })
  const run = (id, logged, sent = logged) => [
    item({ type: 'function_call', name: 'shell', arguments: '{}', call_id: id }),
    { type: 'event_msg', payload: { type: 'exec_command_end', call_id: id, aggregated_output: logged } },
    item({ type: 'function_call_output', call_id: id, output: sent }),
  ]

  test.each(['call_0', 'functions.exec_command:0'])(
    'are not confused with other calls that have the id %s',
    async (id) => {
      const home = new SampleHome()
      const started = { type: 'event_msg', payload: { type: 'task_started', turn_id: '1' } }
      rollout(home, 'a', [prompt, ...run(id, 'hit')])
      rollout(home, 'b', [prompt, ...run(id, 'hit')])
      rollout(home, 'c', [started, prompt, ...run(id, 'hit'), ...run(id, 'hit')])
      rollout(home, 'd', [started, prompt, ...run(id, 'hit')])
      rollout(home, 'd-fork', [started, prompt, ...run(id, 'hit')], { forked_from_id: 'd' })
      const sessions = (await home.matches('hit')).map(({ sessionId }) => sessionId[0])
      expect(sessions.sort()).toEqual(['a', 'b', 'c', 'c', 'd'])
    },
  )

  test.each([
    [
      'after a long common start',
      (n) => `FAIL src/features/checkout/payments/providers/card/case${n}.test.ts`,
    ],
    ['inside quotes', (n) => `FAIL "case${n}"`],
  ])('hide no line that the cut copy lacks, where lines differ only %s', async (_how, lineOf) => {
    const home = new SampleHome()
    const lines = Array.from({ length: 6 }, (_, n) => `${lineOf(n)}\n${'ok\n'.repeat(200)}`)
    rollout(home, 'a', [
      prompt,
      ...run('call_0', lines.join(''), `${lines[0]}…9 tokens truncated…\n${lines[5]}`),
    ])
    const { stdout } = await home.run('search', 'FAIL')
    expect(stdout.match(/case\d/g).sort()).toEqual(lines.map((_, n) => `case${n}`))
  })

  test('are one match where one copy holds the other inside JSON', async () => {
    const home = new SampleHome()
    const output = 'ok\n\tFAIL "a" in C:\\src\nok'
    rollout(home, 'a', [prompt, ...run('call_0', output, JSON.stringify({ result: output }))])
    expect(await home.matches('FAIL')).toHaveLength(1)
  })
})
