import { readFileSync, writeFileSync } from 'node:fs'
import {
  claudeRecords as cc,
  codexRecords as cx,
  piRecords as pi,
  SampleHome,
  writeRecords,
} from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const ask = cc.user('go')
const done = cc.reply('Done.')
const make = [cc.call('t1', 'Bash', { command: 'make' })]
const filler = (bytes) => cc.attachment({ type: 'skill_listing', content: 'x '.repeat(bytes / 2) })
const started = cx.event('task_started', { turn_id: 'turn-1' })
const BASE64 = `quince${'QUJD'.repeat(500)}`
const notice = (size = '40KB') =>
  `<persisted-output>\nOutput too large (${size}). Full output saved to: /gone/t1.txt\n\nPreview (first 2KB):\nrow 0\n</persisted-output>`
const rows = (count) => Array.from({ length: count }, (_, at) => `row ${at}`).join('\n')

/** Each case has the word quince, and says as what a search finds it: its source, and for a tool its name. */
const CASES = {
  'claude-code': {
    'a mentioned file': [
      [cc.attachment({ type: 'file', content: { file: { content: 'a "quince" line' } } })],
      'system_message',
    ],
    'a selection': [
      [cc.attachment({ type: 'selected_lines_in_ide', content: 'quince()' })],
      'system_message',
    ],
    'a memory file': [
      [cc.attachment({ type: 'nested_memory', content: { content: 'quince first' } })],
      'system_message',
    ],
    'an attachment of a new kind': [
      [cc.attachment({ type: 'new', items: [{ note: 'quince' }] })],
      'system_message',
    ],
    'an attachment with only its rendered words': [
      [cc.attachment({ type: 'new', isOn: true }, { rendered: [{ content: 'quince is on' }] })],
      'system_message',
    ],
    'a record of a new kind': [[{ type: 'new', body: { text: 'quince' } }], 'system_message'],
    'a system record of a new kind': [
      [{ type: 'system', subtype: 'new', detail: 'quince' }],
      'system_message',
    ],
    'a hook that blocks': [
      [cc.attachment({ type: 'hook_blocking_error', blockingError: { blockingError: 'no quince' } })],
      'system_message',
    ],
    "a hook's context, which is logged twice": [
      [
        cc.attachment({
          type: 'hook_success',
          command: 'echo quince',
          content: '',
          stdout: '{"hookSpecificOutput":{"additionalContext":"quince"}}',
        }),
        cc.attachment({ type: 'hook_additional_context', content: ['other', 'quince'] }),
      ],
      'system_message',
    ],
    "a hook's long output": [
      [cc.attachment({ type: 'hook_success', content: notice(), stdout: `${rows(99)}\nquince` })],
      'system_message',
    ],
    "a server tool's result": [
      [
        cc.reply([{ type: 'server_tool_use', id: 's1', name: 'web_search', input: {} }], null),
        cc.reply([
          {
            type: 'web_search_tool_result',
            tool_use_id: 's1',
            content: [{ title: 'quince', encrypted_content: 'quince' }],
          },
        ]),
      ],
      'tool_result web_search',
    ],
    'a call of a remote MCP server': [
      [
        cc.reply([
          { type: 'mcp_tool_use', id: 'm1', name: 'get', server_name: 'shop', input: { q: 'quince' } },
        ]),
      ],
      'tool_call mcp__shop__get',
    ],
    'a block of a new kind in a result': [
      [...make, cc.result('t1', [{ type: 'search_result', title: 'quince' }])],
      'tool_result Bash',
    ],
    'output that was filtered': [
      [...make, cc.result('t1', 'ok', { stdout: 'ok', stderr: 'quince warned' })],
      'tool_result Bash',
    ],
    'output that is logged as it was sent': [
      [...make, cc.result('t1', 'a\nquince\nerr', { stdout: 'a\nquince\n', stderr: 'err' })],
      'tool_result Bash',
    ],
    'a file that was written': [
      [
        cc.call('t1', 'Write', { content: 'quince' }),
        cc.result('t1', 'ok', { filePath: 'a', content: 'quince' }),
      ],
      'tool_call Write',
    ],
    'a result ahead of its call': [[cc.result('t1', 'quince'), ...make], 'tool_result Bash'],
    'a long result ahead of its call': [
      [cc.result('t1', `${rows(30_000)}\nquince`), ...make],
      'tool_result Bash',
    ],
    'the result of the first of many calls': [
      [
        ...make,
        ...Array.from({ length: 60 }, (_, at) => cc.call(`toolu_${'0'.repeat(20)}${at}`, 'Read')),
        cc.result('t1', 'quince'),
      ],
      'tool_result Bash',
    ],
    'a refusal': [
      [
        ...make,
        cc.result(
          't1',
          "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nuse quince",
          '',
          true,
        ),
      ],
      'user_message',
    ],
    'output that only quotes a refusal': [
      [...make, cc.result('t1', 'Exit code 1\nthe user said:\nquince', '', true)],
      'tool_result Bash',
    ],
    'a queued prompt that is logged nowhere else': [
      [...make, cc.queued('enqueue', 'quince'), cc.result('t1', 'ok'), cc.queued('remove')],
      'user_message',
    ],
    'a queued prompt that is attached': [
      [
        ...make,
        cc.queued('enqueue', 'quince'),
        filler(70_000),
        cc.attachment({ type: 'queued_command', prompt: 'quince' }),
        cc.queued('remove', 'quince'),
      ],
      'user_message',
    ],
    'a queued prompt that starts the next turn': [
      [...make, cc.queued('enqueue', 'quince'), done, cc.queued('dequeue'), cc.user('quince')],
      'user_message',
    ],
    'a prompt that passes through the queue': [
      [done, cc.queued('enqueue', 'quince'), filler(300_000), cc.user('quince')],
      'user_message',
    ],
    "a task's report that is only queued": [
      [...make, cc.queued('enqueue', '<task-notification>quince</task-notification>')],
      'system_message',
    ],
    'an open file before a prompt': [
      [cc.user('<ide_opened_file>quince.ts</ide_opened_file>\nfix it')],
      'system_message',
    ],
    'a prompt between injected texts': [
      [cc.user('<ide_selection>a</ide_selection>\nquince\n<system-reminder>b</system-reminder>')],
      'user_message',
    ],
    "a prompt with the user's own tags": [[cc.user('<error>quince</error> why?')], 'user_message'],
    "another agent's message": [
      [cc.user('<teammate-message from="a">quince</teammate-message>')],
      'system_message',
    ],
    'a ! command': [[cc.user('<bash-input>ls quince</bash-input>')], 'user_message'],
    'the errors of a ! command': [
      [cc.user('<bash-stdout></bash-stdout><bash-stderr>quince</bash-stderr>')],
      'tool_result Bash',
    ],
    'a tag that the user made up': [[cc.user('<task-description>quince</task-description>')], 'user_message'],
    'words after an interrupt': [[cc.user('[Request interrupted by user]\nquince')], 'user_message'],
    'a citation': [
      [cc.reply([{ type: 'text', text: 'So.', citations: [{ cited_text: 'quince' }] }])],
      'system_message',
    ],
    'data whose field has a name that an envelope uses': [
      [cc.attachment({ type: 'new', data: { version: 'quince' } })],
      'system_message',
    ],
    "a hook's message, which is logged twice": [
      [
        cc.attachment({ type: 'hook_success', stdout: '{"systemMessage":"quince"}' }),
        cc.attachment({ type: 'hook_system_message', content: 'quince' }),
      ],
      'system_message',
    ],
    'reasoning and pictures in a result': [
      [
        ...make,
        cc.result('t1', [
          { type: 'thinking', thinking: 'quince', signature: 'quince' },
          { type: 'new', pages: [BASE64], small: 'iVBORw0KGgoquince' },
        ]),
      ],
    ],
    'reasoning of any kind': [
      [
        cc.reply([
          { type: 'thinking', thinking: 'quince' },
          { type: 'new_thinking', text: 'quince' },
        ]),
        { type: 'new', reasoning: 'quince', parts: [{ thought: true, text: 'quince' }] },
      ],
    ],
    'binary data of any kind': [
      [
        cc.attachment({ type: 'file', content: { file: { base64: 'quince' } } }),
        { type: 'new', url: 'data:image/png;base64,quince', bytes: BASE64 },
      ],
    ],
    "the vendor's prompts": [[cc.attachment({ type: 'prompt_snapshot', systemPrompt: ['quince'] })]],
  },
  codex: {
    'AGENTS.md': [
      [
        cx.message(
          'user',
          '# AGENTS.md instructions for /a\n\nquince',
          '<environment_context>a</environment_context>',
        ),
      ],
      'system_message',
    ],
    "a hook's context": [[cx.message('developer', 'quince')], 'system_message'],
    'a block that the app adds': [
      [cx.message('user', '<some_new_block>\nquince\n</some_new_block>')],
      'system_message',
    ],
    "the editor's tabs": [
      [cx.message('user', '# Context from my IDE setup:\n\n- quince.ts\n\n## My request for Codex:\nfix it')],
      'system_message',
    ],
    "a request after the editor's tabs": [
      [cx.message('user', '# Files mentioned by the user:\n\n- a.ts\n\n## My request for Codex:\nquince')],
      'user_message',
    ],
    "a prompt with the user's own tags": [
      [cx.message('user', '<error_log>quince</error_log>\nwhy?')],
      'user_message',
    ],
    'a prompt and then its event': [
      [cx.message('user', 'quince'), cx.event('user_message', { message: 'quince' })],
      'user_message',
    ],
    'an event and then its prompt': [
      [cx.event('user_message', { message: 'quince' }), cx.message('user', 'quince')],
      'user_message',
    ],
    'a request for a review': [
      [
        cx.event('item_completed', {
          item: { type: 'UserMessage', content: [{ type: 'text', text: 'quince' }] },
        }),
      ],
      'user_message',
    ],
    'a goal, however often it is logged': [
      [1, 2].flatMap((turn) => [
        cx.event('thread_goal_updated', { goal: { objective: 'quince' } }),
        cx.event('task_started', { turn_id: `${turn}` }),
      ]),
      'user_message',
    ],
    'a ! command': [
      [
        cx.message(
          'user',
          '<user_shell_command>\n<command>\nls quince\n</command>\n<result>\nExit code: 0\n</result>\n</user_shell_command>',
        ),
      ],
      'user_message',
    ],
    'the output of a ! command, logged twice': [
      [
        cx.event('exec_command_end', { call_id: 'u', source: 'user_shell', aggregated_output: 'quince' }),
        cx.message(
          'user',
          '<user_shell_command>\n<command>\nls\n</command>\n<result>\nOutput:\nquince\n</result>\n</user_shell_command>',
        ),
      ],
      'tool_result shell',
    ],
    "an event after its call's end": [
      [
        cx.call('c1', 'exec_command'),
        cx.output('c1', 'started'),
        cx.event('exec_command_end', { call_id: 'c1', aggregated_output: 'quince' }),
      ],
      'tool_result exec_command',
    ],
    "an MCP event after its call's end": [
      [
        cx.event('mcp_tool_call_end', {
          call_id: 'c1',
          invocation: { server: 'shop', tool: 'get' },
          result: { Ok: { content: [], structuredContent: { a: 'quince' } } },
        }),
      ],
      'tool_result mcp__shop__get',
    ],
    'a call of a new kind': [
      [cx.item({ type: 'image_generation_call', revised_prompt: 'quince', result: BASE64 })],
      'tool_call image_generation',
    ],
    'a result of a new kind': [
      [
        cx.item({ type: 'new_call', call_id: 'c1', action: {} }),
        cx.item({ type: 'new_call_output', call_id: 'c1', output: ['quince'] }),
      ],
      'tool_result new',
    ],
    'an error that also ends the turn': [
      [cx.event('error', { message: 'quince' }), cx.event('task_complete', { error: { message: 'quince' } })],
      'system_message',
    ],
    'a warning': [[cx.message('user', 'Warning: apply_patch was requested via quince.')], 'system_message'],
    "a prompt that is all in the user's own tag": [
      [
        cx.message('user', '<bug_report>quince</bug_report>'),
        cx.event('user_message', { message: '<bug_report>quince</bug_report>' }),
      ],
      'user_message',
    ],
    'a command whose start is an event too': [
      [
        cx.call('c1', 'shell', { command: 'quince' }),
        cx.event('exec_command_begin', { call_id: 'c1', command: ['quince'] }),
      ],
      'tool_call shell',
    ],
    'an event of a new kind': [[cx.event('stream_error', { message: 'quince' })], 'system_message'],
    'a record of a new kind': [[{ type: 'new', payload: { text: 'quince' } }], 'system_message'],
    'reasoning of any kind': [
      [
        cx.event('agent_reasoning', { text: 'quince' }),
        cx.event('item_completed', { item: { type: 'Reasoning', summary_text: ['quince'] } }),
      ],
    ],
    "the vendor's prompts": [
      [cx.message('developer', '<permissions instructions>quince</permissions instructions>')],
    ],
  },
  pi: {
    'a mentioned file': [
      [pi.message('user', '<file name="a">\nquince </file> in it\n</file>\nfix it')],
      'system_message',
    ],
    'the words after a skill': [
      [pi.message('user', '<skill name="tidy" location="a">\nsteps\n</skill>\n\nquince')],
      'user_message',
    ],
    'AGENTS.md': [
      [pi.message('system', '', { sections: { preamble: 'quince', project_context: 'quince' } })],
      'system_message',
    ],
    "a script's call": [
      [
        pi.message('toolResult', [], {
          toolName: 'codemode',
          nestedCalls: { calls: [{ name: 'bash', arguments: { command: 'quince' } }] },
        }),
      ],
      'tool_call bash',
    ],
    "a document's text": [
      [pi.message('user', 'go', { attachments: [{ extractedText: 'quince' }] })],
      'system_message',
    ],
    'a label': [[{ type: 'label', targetId: 'a', label: 'quince' }], 'system_message'],
    'a role of a new kind': [[pi.message('new', [{ type: 'text', text: 'quince' }])], 'system_message'],
    "an extension's state": [[{ type: 'custom', customType: 'a', data: 'quince' }]],
  },
}
const OPENINGS = { 'claude-code': ask, codex: started, pi: pi.message('user', 'go') }

const cases = Object.entries(CASES).flatMap(([agent, named]) =>
  Object.entries(named).map(([name, [records, found]]) => ({ agent, name, records, found })),
)
test.concurrent.each(cases)('$agent: $name is found as $found', async ({ agent, records, found }) => {
  const home = new SampleHome()
  writeRecords(home, agent, [OPENINGS[agent], ...records])
  // The first search indexes the log, and the second goes by the index.
  for (const filter of [[], ...(found?.startsWith('tool_') ? [['--tool', found.split(' ')[1]]] : [[]])]) {
    const matches = await home.matches('quince', ...filter)
    expect(matches.map(({ source, toolName }) => [source, toolName].join(' ').trim())).toEqual(
      found ? [found] : [],
    )
    for (const { ref, toolName } of matches)
      expect(await home.json('read', ref)).toMatchObject([
        { text: expect.stringContaining('quince'), ...(toolName && { toolName }) },
      ])
  }
})

test.each([
  [
    'claude-code',
    [
      ask,
      cc.call('t1', 'AskUserQuestion'),
      cc.result('t1', 'Answered: "Which?"="a "quince""', { answers: { 'Which?': 'a "quince"' } }),
    ],
  ],
  [
    'codex',
    [
      started,
      cx.call('c1', 'request_user_input'),
      cx.output('c1', JSON.stringify({ answers: { which: { answers: ['a "quince"'] } } })),
    ],
  ],
])("%s: an answer to a question is the user's, and the question is not", async (agent, records) => {
  const home = new SampleHome()
  writeRecords(home, agent, records)
  expect(await home.excerpts('-i', '-e', 'quince', '-e', 'which', '--source', 'user')).toEqual(['a "quince"'])
})

const SECRET = 'Zq8vLm2Xp9Rt4Kd7o'
test.each([
  [
    'claude-code',
    [
      ask,
      cc.call('t1', 'AskUserQuestion'),
      cc.result('t1', `Answered: "DB password"="${SECRET}"`, { answers: { 'DB password': SECRET } }),
      done,
    ],
  ],
  [
    'claude-code',
    [
      ask,
      cc.call('t1', 'AskUserQuestion'),
      cc.result('t1', `Answered: "Which password has it?"="${SECRET}"`, {
        answers: { 'Which password has it?': SECRET },
      }),
      done,
    ],
  ],
  [
    'claude-code',
    [ask, ...make, cc.result('t1', `DB_PASSWORD=${SECRET}`, { stdout: `${SECRET}\nmore` }), done],
  ],
  [
    'codex',
    [
      started,
      cx.call('c1', 'request_user_input'),
      cx.output('c1', JSON.stringify({ answers: { db_password: { answers: [SECRET] } } })),
    ],
  ],
])('%s: a credential stays masked in the words that are taken out of a result', async (agent, records) => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, agent, records)
  expect(await home.matches(SECRET)).toEqual([])
  const extras = (await home.json('show', sessionId)).filter(({ part }) => part === 1)
  expect(extras).toMatchObject([{ text: expect.stringMatching(/^\[REDACTED\]/) }])
  const [{ logPath }] = await home.json('handoff', sessionId, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).not.toContain(SECRET)
})

test('a transcript shortens long injected text, as it does a result', async () => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, 'claude-code', [
    cc.attachment({ type: 'file', content: rows(500) }),
    ask,
  ])
  expect((await home.run('show', sessionId)).stdout).toMatch(/row 11\n +… .* in all: verbatim read v1/)
})

test('the output of a ! command is found as it was printed, and not as it was escaped', async () => {
  const home = new SampleHome()
  writeRecords(home, 'claude-code', [
    ask,
    filler(200_000),
    cc.user('<bash-stdout>Map&lt;K&gt; &amp;&amp; V</bash-stdout>'),
  ])
  for (const _index of ['cold', 'warm']) expect(await home.excerpts('Map<K> && V')).toEqual(['Map<K> && V'])
})

test.each([
  [{ password: 'Vk7secretWord9' }, '[REDACTED]'],
  [{ args: ['mysql', '--password', 'Vk7secretWord9'] }, 'mysql\n--password\n[REDACTED]'],
  [{ args: ['mysql', '-pVk7secretWord9'] }, 'mysql\n-p[REDACTED]'],
  [{ kind: 'Secret', data: { conn: 'Vk7secretWord9' } }, 'Secret\n[REDACTED]'],
  [{ kind: 'ConfigMap', data: { conn: 'Vk7secretWord9' } }, 'ConfigMap\nVk7secretWord9'],
  [{ 'Which password hash is best?': 'bcrypt' }, 'bcrypt'],
])('text of a kind that is not known is masked by its names and its shape: %j', async (more, shown) => {
  const home = new SampleHome()
  const fields = { note: 'quince', ...more }
  writeRecords(home, 'claude-code', [
    ask,
    { type: 'new', ...fields },
    ...make,
    { ...cc.result('t1', 'ok'), mcpMeta: { structuredContent: fields } },
  ])
  expect(await home.excerpts('quince')).toEqual([`quince\n${shown}`, `quince\n${shown}`])
})

test.each([
  [
    'claude-code',
    [ask, cc.call('t1', 'Grep'), cc.result('t1', notice(), { content: `${rows(99)}\nquince` }), done],
  ],
  [
    'claude-code',
    [
      ask,
      cc.call('t1', 'mcp__a__b'),
      cc.result('t1', notice(), [{ type: 'text', text: `${rows(99)}\nquince` }]),
      done,
    ],
  ],
  [
    'codex',
    [
      started,
      cx.call('c1', 'exec_command'),
      cx.event('exec_command_end', { call_id: 'c1', aggregated_output: `${rows(999)}\nquince` }),
      cx.output('c1', 'Preview (first row 0 …900 tokens truncated… row 998'),
      cx.event('task_complete'),
    ],
  ],
])(
  '%s: a cut result that the log has whole is not counted as lost, and leads to the whole',
  async (agent, records) => {
    const home = new SampleHome()
    writeRecords(home, agent, records)
    const [whole, summary] = await home.json('search', 'quince')
    expect(summary).toMatchObject({ matches: 1, incomplete: false, truncatedByAgent: 0 })
    const [preview] = await home.matches('Preview (first')
    expect(preview).toMatchObject({ retained: 'preview', wholeRef: whole.ref })
    expect((await home.run('read', preview.ref)).stderr).toContain(`verbatim read ${whole.ref}`)
  },
)

test("a command's output is whole in its record only if it has the size that the record states", async () => {
  for (const [persistedOutputSize, retained] of [
    [rows(99).length, 'full'],
    [90_000, 'preview'],
  ]) {
    const home = new SampleHome()
    writeRecords(home, 'claude-code', [
      ask,
      ...make,
      cc.result('t1', notice(), { stdout: rows(99), persistedOutputSize }),
      done,
    ])
    expect(await home.json('search', 'row 98')).toMatchObject([
      { retained },
      { incomplete: retained === 'preview' },
    ])
  }
})

test('a compaction with no summary that can be read shows in the transcript', async () => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, 'codex', [
    started,
    { type: 'compacted', payload: { message: '' } },
  ])
  expect((await home.run('show', sessionId)).stdout).toMatch(
    /summary {2}v1\w+\n {4}The context was compacted here/,
  )
})

test('new text is numbered after the messages of all the records on its line, so their refs keep their numbers', async () => {
  const home = new SampleHome()
  const records = [
    ask,
    cc.attachment({ type: 'file', content: 'quince attached' }),
    cc.user('<ide_selection>a</ide_selection>\nb'),
    cc.reply('quince said'),
  ]
  const { path } = writeRecords(home, 'claude-code', records)
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(?<=\n.*)\n(?=.)/g, ''))
  expect((await home.matches('quince')).map(({ seq, part, excerpt }) => [seq, part, excerpt])).toEqual([
    [2, 2, 'quince attached'],
    [2, 1, 'quince said'],
  ])
})
