import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { claudeRecords as cc, LOG_FOLDERS, SampleHome, writeRecords } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const SESSION = '5f0c2d1e-7a3b-4c5d-8e9f-0a1b2c3d4e5f'
const RESULTS = `${LOG_FOLDERS['claude-code']}/${SESSION}/tool-results`
const TEMPORARY = `tmp/claude-${process.getuid()}/-shop`
const persisted =
  '<persisted-output>\nOutput too large (90KB). Full output saved to: /old/home/a1.txt\n\nPreview (first 2KB):\n1\n</persisted-output>'
const answered = (text, details) => [cc.call('t1', 'Bash'), cc.result('t1', text, details)]
const inBackground = answered(
  'Command running in background with ID: b1. Output is being written to: /old/tasks/b1.output. Wait.',
)

function homeWith(records) {
  const home = new SampleHome()
  home.env.TMPDIR = join(home.path, 'tmp')
  mkdirSync(home.env.TMPDIR)
  writeRecords(home, 'claude-code', [cc.user('go'), ...records, cc.reply('Done.')], { sessionId: SESSION })
  return home
}

test.concurrent.each([
  [
    'an MCP result over the token limit',
    `${RESULTS}/mcp-1.txt`,
    answered(
      'Error: result (90,000 characters) exceeds maximum allowed tokens. Output has been saved to /old/home/mcp-1.txt.\nFormat: Plain text',
    ),
  ],
  [
    'the output of a ! command',
    `${RESULTS}/a1.txt`,
    [cc.user(`<bash-stdout>${persisted}</bash-stdout><bash-stderr></bash-stderr>`)],
  ],
  [
    "a hook's context",
    `${RESULTS}/a1.txt`,
    [cc.attachment({ type: 'hook_additional_context', content: [persisted] })],
  ],
  [
    "a monitor's output",
    `${TEMPORARY}/${SESSION}/tasks/b1.output`,
    answered('Monitor started (task b1, expires in 5s).'),
  ],
  [
    "a task's output of which the model got the end",
    `${TEMPORARY}/${SESSION}/tasks/b1.output`,
    answered('<output>\n[Truncated. Full output: /old/tasks/b1.output]\n\nend'),
  ],
  ["a background command's output", `${TEMPORARY}/${SESSION}/tasks/b1.output`, inBackground],
  [
    "a background command's output, where older versions put it",
    `${TEMPORARY}/tasks/b1.output`,
    inBackground,
  ],
  [
    'the output of a command that was moved to the background',
    `${TEMPORARY}/${SESSION}/tasks/b1.output`,
    answered('It goes on.', { backgroundTaskId: 'b1' }),
  ],
])(
  '%s is counted as cut while its file is away, searched once it is there, and archived',
  async (_name, file, records) => {
    const home = homeWith(records)
    expect(await home.json('search', 'quince')).toMatchObject([
      { matches: 0, incomplete: true, truncatedByAgent: 1 },
    ])
    const text = `${'a line\n'.repeat(40_000)}quince\n`
    home.write(file, 'so far')
    expect(await home.json('search', 'so far')).toMatchObject([{ retained: 'full' }, { incomplete: false }])
    const path = home.write(file, text)
    const [{ ref }] = await home.matches('quince')
    expect((await home.run('archive')).status).toBe(0)
    for (const gone of [path, join(home.path, '.claude')]) {
      rmSync(gone, { recursive: true })
      expect(await home.json('search', 'quince')).toMatchObject([{ ref }, { truncatedByAgent: 0 }])
      expect((await home.run('read', ref)).stdout).toBe(text)
    }
  },
)

test('a ref to the output of a command that still runs reads all that it has written since', async () => {
  const home = homeWith([...inBackground, ...answered('[Truncated. Full output: /old/tasks/b1.output]')])
  const file = `${TEMPORARY}/${SESSION}/tasks/b1.output`
  home.write(file, 'quince\n')
  const matches = await home.matches('quince')
  expect(matches).toHaveLength(1)
  home.write(file, 'quince\nmore\n')
  expect((await home.run('read', matches[0].ref)).stdout).toBe('quince\nmore\n')
})

test('an MCP result that was saved as a list of blocks is searched as its text, without its pictures', async () => {
  const home = homeWith(
    answered(
      'Error: result (9 characters) exceeds maximum allowed tokens. Output has been saved to /old/m.txt.\nFormat: JSON array with schema: []',
    ),
  )
  const blocks = [
    { type: 'text', text: 'one' },
    { type: 'image', data: 'medlar', mimeType: 'image/png' },
    { type: 'text', text: 'a "quince"\nline' },
  ]
  home.write(`${RESULTS}/m.txt`, JSON.stringify(blocks, null, 2))
  expect(await home.matches('medlar')).toEqual([])
  const [{ ref }] = await home.matches('a "quince"')
  const [{ logPath }] = await home.json('handoff', SESSION, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).toContain(ref)
  rmSync(join(home.path, '.claude'), { recursive: true })
  expect((await home.run('read', ref)).stdout).toBe('one\na "quince"\nline')
})

test.each([
  ['rows', [{ type: 'user', role: 'quince', password: 'Vk7secretWord9' }]],
  ['strings', ['quince', 'DB_PASSWORD=Vk7secretWord9']],
  [
    'blocks, one of a kind that is not known',
    [
      { type: 'text', text: 'one' },
      { type: 'new', user: 'quince', password: 'Vk7secretWord9' },
    ],
  ],
])(
  'an MCP result that was saved as a list of %s is found, with its credential masked',
  async (_kind, list) => {
    const home = homeWith(
      answered(
        'Error: result (9 characters) exceeds maximum allowed tokens. Output has been saved to /old/m.txt.\nFormat: JSON array with schema: []',
      ),
    )
    home.write(`${RESULTS}/m.txt`, JSON.stringify(list))
    expect(await home.excerpts('quince')).toEqual([expect.stringContaining('[REDACTED]')])
    expect(await home.matches('secretWord')).toEqual([])
  },
)

test('a persisted list of blocks is searched as its text, and a stored ref to its JSON still reads that', async () => {
  const home = new SampleHome()
  const content = persisted.replace('/old/home/a1.txt', '/old/t1.json')
  const message = { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't1', content }] }
  const record = { type: 'user', uuid: '1', parentUuid: null, sessionId: SESSION, cwd: '/shop', message }
  const log = home.write('s.jsonl', `${JSON.stringify(record)}\n`)
  const json = JSON.stringify(
    [{ type: 'text', text: 'a "quince"\nname,password\nbob,Vk7secretWord9' }],
    null,
    2,
  )
  home.write('s/tool-results/t1.json', json)
  const masked = 'a "quince"\nname,password\nbob,[REDACTED]'
  expect(await home.excerpts('a "quince"', '--log', log)).toEqual([masked])

  const refOfFirstRelease = 'v103vb4juj28jby8v01_0'
  expect((await home.run('read', refOfFirstRelease, '--log', log, '--reveal')).stdout).toBe(json)
  expect(await home.excerpts('quince', '--log', log)).toEqual([masked])
})

test("a task's file is not read from another session's folder, nor through a link", async () => {
  const home = homeWith(
    answered(
      `Command running in background with ID: b1. Output is being written to: /tmp/other/tasks/b1.output`,
    ),
  )
  home.write(`${TEMPORARY}/other/tasks/b1.output`, 'quince')
  expect(await home.matches('quince')).toEqual([])
  symlinkSync(join(home.path, TEMPORARY, 'other'), join(home.path, TEMPORARY, SESSION))
  expect(await home.matches('quince')).toEqual([])
})

test('forget names the folder in which the output of background commands stays', async () => {
  const home = homeWith(inBackground)
  home.write(`${TEMPORARY}/${SESSION}/tasks/b1.output`, 'quince')
  const { stdout, stderr } = await home.run('forget', SESSION, '--delete-log', '--yes')
  expect(stdout + stderr).toContain(join(home.path, TEMPORARY, SESSION))
})
