import { readdirSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import {
  claudeRecords as cc,
  codexRecords as cx,
  LOG_FOLDERS,
  piRecords as pi,
  SampleHome,
  writeRecords,
} from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const WORDS = 'Round the total'
const DAY = 86_400_000
const done = cc.reply('Done.')
const started = cx.event('task_started', { turn_id: 'turn-1' })
const printed = cc.user('<local-command-stdout>ok</local-command-stdout>')
const bang = [cc.user('<bash-input>ls</bash-input>'), cc.user('<bash-stdout>a</bash-stdout>')]

test.concurrent.each([
  [
    "the user's last name",
    'claude-code',
    [
      cc.user('a'),
      { type: 'custom-title', customTitle: 'b' },
      { type: 'custom-title', customTitle: WORDS },
      { type: 'ai-title', aiTitle: 'c' },
    ],
    WORDS,
    1,
  ],
  ["the agent's title", 'claude-code', [cc.user('a'), { type: 'ai-title', aiTitle: WORDS }], WORDS, 1],
  [
    'words after local commands',
    'claude-code',
    [cc.slash('clear'), cc.slash('model', 'opus'), printed, cc.user(WORDS), done],
    WORDS,
    1,
  ],
  ['words after a ! command', 'claude-code', [...bang, cc.user(WORDS), done], WORDS, 1],
  [
    'words after a ! command that got a reply',
    'claude-code',
    [...bang, done, cc.user(WORDS), done],
    WORDS,
    2,
  ],
  [
    'words after an open file',
    'claude-code',
    [cc.user(`<ide_opened_file>a</ide_opened_file>\n${WORDS}`)],
    WORDS,
    1,
  ],
  [
    'words after a reminder of its own',
    'claude-code',
    [cc.user('<system-reminder>a</system-reminder>'), cc.user(WORDS)],
    WORDS,
    2,
  ],
  [
    'words after a tag that is not known',
    'claude-code',
    [cc.user(`<brief>\na\n</brief>\n${WORDS}`)],
    WORDS,
    1,
  ],
  ['words inside a tag', 'claude-code', [cc.user(`<task kind="a">${WORDS}</task>`)], WORDS, 1],
  ['a command with words', 'claude-code', [cc.slash('loop', WORDS), printed, done], `/loop ${WORDS}`, 1],
  [
    "a skill's command",
    'claude-code',
    [
      cc.user(
        `<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>${WORDS}</command-args>`,
      ),
      done,
    ],
    `/fix ${WORDS}`,
    1,
  ],
  [
    'a name that looks like a tag',
    'claude-code',
    [cc.user('a'), { type: 'custom-title', customTitle: '<Modal> refactor' }],
    '<Modal> refactor',
    1,
  ],
  [
    'words that name tags',
    'claude-code',
    [cc.user('<A> fails, see </A> and <B>')],
    '<A> fails, see </A> and <B>',
    1,
  ],
  ['words after a picture', 'claude-code', [cc.user('[Image #1]'), done, cc.user(WORDS)], WORDS, 2],
  [
    'words after a command that got no reply',
    'claude-code',
    [cc.slash('new-one', 'a'), printed, cc.user(WORDS), done],
    WORDS,
    1,
  ],
  [
    "another agent's task",
    'claude-code',
    [cc.user(`<teammate-message from="a">${WORDS}</teammate-message>`), done],
    WORDS,
    1,
  ],
  ['a command alone', 'claude-code', [cc.slash('init'), done], '/init', 1],
  ['a command that got no reply', 'claude-code', [cc.slash('new-one', 'a'), printed], '/new-one a', 0],
  [
    'words after a block of the app',
    'codex',
    [started, cx.message('user', '<new_block>a</new_block>'), cx.message('user', WORDS)],
    WORDS,
    1,
  ],
  [
    'a goal',
    'codex',
    [
      cx.event('thread_goal_updated', { goal: { objective: WORDS } }),
      started,
      cx.message('user', '<codex_internal_context source="goal">a</codex_internal_context>'),
    ],
    `/goal ${WORDS}`,
    1,
  ],
  ['words after a file', 'pi', [pi.message('user', `<file name="a">\nb\n</file>\n${WORDS}`)], WORDS, 1],
  [
    'a skill alone',
    'pi',
    [pi.message('user', '<skill name="tidy" location="a">\nb\n</skill>')],
    '/skill:tidy',
    1,
  ],
  [
    'nothing that was kept from the model',
    'pi',
    [pi.message('bashExecution', undefined, { command: 'a', excludeFromContext: true })],
    '',
    0,
  ],
])('the title is %s', async (_name, agent, records, title, turns) => {
  const home = new SampleHome()
  writeRecords(home, agent, records)
  expect(await home.json('sessions')).toMatchObject([{ title, turns }])
})

test("Codex's own list of names gives a title, however it is saved, unless the user gave Verbatim one", async () => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, 'codex', [started, cx.message('user', 'a')])
  const named = (name) => JSON.stringify({ id: sessionId, thread_name: name })
  home.write('.codex/session_index.jsonl', `\ufeff${named('b')}\r\n\r\n{"cut\n${named(WORDS)}`)
  expect(await home.json('sessions', '--title', 'round')).toMatchObject([{ title: WORDS }])
  await home.run('tag', sessionId, '--title', 'Mine')
  expect(await home.json('sessions')).toMatchObject([{ title: 'Mine' }])
})

test.each([
  ['claude-code', [cc.slash('goal', WORDS), printed, cc.user('Keep going.', { isMeta: true }), done]],
  [
    'codex',
    [
      cx.event('thread_goal_updated', { goal: { objective: WORDS } }),
      started,
      cx.message('assistant', 'Done.'),
    ],
  ],
])('%s: a session that a goal drives is handed off with that goal as its request', async (agent, records) => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, agent, records)
  const [{ logPath }] = await home.json('handoff', sessionId, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).toContain(`/goal ${WORDS}`)
})

test.each([
  [
    "another agent's task",
    'claude-code',
    [cc.user(`<teammate-message from="a">${WORDS}</teammate-message>`), done],
  ],
  [
    "another agent's task",
    'codex',
    [started, cx.message('user', `<codex_delegation>${WORDS}</codex_delegation>`)],
  ],
  [
    'a prompt that is only in the queue',
    'claude-code',
    [cc.user('a'), cc.call('t1', 'Bash'), cc.queued('enqueue', WORDS), cc.result('t1', 'ok'), done],
  ],
  [
    'an answer',
    'claude-code',
    [
      cc.user('a'),
      cc.call('t1', 'AskUserQuestion'),
      cc.result('t1', `"How?"="${WORDS}"`, { answers: { 'How?': WORDS } }),
      done,
    ],
  ],
  [
    'a ! command',
    'claude-code',
    [cc.user(`<bash-input>echo ${WORDS}</bash-input>`), bang[1], cc.user('a'), done],
  ],
  [
    'a ! command',
    'codex',
    [
      cx.message('user', 'a'),
      cx.message(
        'user',
        `<user_shell_command>\n<command>\necho ${WORDS}\n</command>\n<result>\nok\n</result>\n</user_shell_command>`,
      ),
    ],
  ],
])('a handoff keeps %s of %s, once', async (_name, agent, records) => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, agent, records)
  const [written] = await home.json('handoff', sessionId, '--to', 'pi', '--yes')
  const { stdout } = await home.run('search', WORDS, '--log', written.logPath, '--json')
  expect(stdout.split(WORDS)).toHaveLength(2)
  expect(stdout).not.toContain('no result')
})

test('a command that gets a reply is in the turn that it starts', async () => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, 'claude-code', [
    cc.user('a'),
    done,
    cc.slash('goal', WORDS),
    printed,
    done,
  ])
  const turnIds = (await home.json('show', sessionId)).map(({ turnId }) => turnId)
  expect(turnIds.map((id) => turnIds.indexOf(id))).toEqual([0, 0, 2, 2, 2])
})

test("a stub of titles and a workflow's journal are not the session's main log", async () => {
  const home = new SampleHome()
  const { sessionId, path } = writeRecords(home, 'claude-code', [cc.user('a'), done])
  home.write(
    `.claude/projects/-z/${sessionId}.jsonl`,
    `${JSON.stringify({ type: 'custom-title', customTitle: WORDS, sessionId })}\n`,
  )
  home.write(
    `${LOG_FOLDERS['claude-code']}/${sessionId}/subagents/workflows/w/journal.jsonl`,
    `${JSON.stringify({ type: 'started', sessionId, cwd: home.project })}\n`,
  )
  expect(await home.json('sessions')).toMatchObject([{ title: WORDS, logPath: path, turns: 1, subAgents: 0 }])
  expect((await home.run('handoff', sessionId, '--to', 'codex', '--yes')).status).toBe(0)
})

test.each([
  [
    'linked by id',
    { type: 'session.start', id: 'a', parentId: null, timestamp: '2027-01-01T00:00:00Z', data: {} },
  ],
  [
    'linked by uuid',
    {
      type: 'user',
      uuid: 'a',
      parentUuid: null,
      sessionId: 's',
      message: { role: 'user', parts: [{ text: 'a' }] },
    },
  ],
])("another agent's file, %s, is refused and not taken for an empty session", async (_name, record) => {
  const home = new SampleHome()
  const path = home.write('events.jsonl', `${JSON.stringify(record)}\n`)
  expect(await home.run('search', 'a', '--log', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a session log'),
  })
})

test("another agent's file, whose messages look like pi's, is refused for its header", async () => {
  const home = new SampleHome()
  const records = [{ type: 'session_start', id: 's' }, pi.message('user', 'a')]
  const path = home.write('log.jsonl', records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  expect((await home.run('search', 'a', '--log', path)).stderr).toContain('is not a session log')
})

test.each([
  ['claude-code', '.config/claude/projects/-a', {}, {}],
  ['claude-code', 'xdg/claude/projects/-a', { XDG_CONFIG_HOME: '{home}/xdg' }, {}],
  ['pi', 'moved/sessions/a', { PI_CODING_AGENT_DIR: '~/moved' }, {}],
  ['pi', 'flat', { PI_CODING_AGENT_SESSION_DIR: '~/flat' }, {}],
  ['pi', 'flat', {}, { '.pi/agent/settings.json': '\ufeff{"sessionDir":"~/flat"}\r\n' }],
  ['pi', 'shop/.logs', {}, { '.pi/agent/settings.json': '{"sessionDir":".logs"}' }],
  ['pi', 'shop/.pi/sessions', {}, { 'shop/.pi/settings.json': '{"sessionDir":".pi/sessions"}' }],
])(
  "%s's sessions in %s are found with %j and %j, also from a subfolder",
  async (agent, folder, env, files) => {
    const home = new SampleHome()
    for (const [name, value] of Object.entries(env)) home.env[name] = value.replace('{home}', home.path)
    for (const [name, text] of Object.entries({ ...files, 'shop/src/a': '' })) home.write(name, text)
    const { sessionId } = writeRecords(
      home,
      agent,
      [agent === 'pi' ? pi.message('user', 'a') : cc.user('a')],
      { folder },
    )
    for (const cwd of [home.project, join(home.project, 'src')]) {
      home.cwd = cwd
      expect(await home.json('sessions')).toMatchObject([{ sessionId }])
    }
  },
)

test("a handoff to pi lands where pi's setting keeps sessions", async () => {
  const home = new SampleHome()
  home.write('.pi/agent/settings.json', '{"sessionDir":"~/flat"}')
  const { sessionId } = writeRecords(home, 'claude-code', [cc.user('a'), done])
  await home.json('handoff', sessionId, '--to', 'pi', '--yes')
  expect(readdirSync(join(home.path, 'flat'))).toHaveLength(1)
})

test.each([
  ['an hour ago', 1 / 24, 0, true],
  ['days ago, in a file that has just changed', 3, 0, true],
  ['days ago', 3, 3, false],
  ['months ago, in a file that was just restored', 90, 0, false],
])('a turn that was left %s counts as open: %j', async (_name, recordDays, fileDays, isOpen) => {
  const home = new SampleHome()
  const { path } = writeRecords(home, 'claude-code', [cc.user('a')], {
    startAt: Date.now() - recordDays * DAY,
  })
  utimesSync(path, new Date(), new Date(Date.now() - fileDays * DAY))
  expect(await home.json('search', 'absent')).toMatchObject([
    { incomplete: isOpen, openTurns: Number(isOpen) },
  ])
  expect(await home.json('sessions')).toMatchObject([{ isOpen }])
})
