import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { builtInFormats } from '@verbatim/log-format'
import { claudeRecords as cc, SampleHome, writeRecords } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

function census(...args) {
  const program = fileURLToPath(new URL('../dist/main.js', import.meta.url))
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, '--json', ...args], {
    encoding: 'utf8',
  })
  return { status, stderr, rows: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) }
}

test('it lists by path the strings that are in no part, and fails for those that are on no list', () => {
  const home = new SampleHome()
  const records = [
    cc.user('said'),
    cc.reply([{ type: 'thinking', thinking: 'private' }]),
    cc.attachment({ type: 'skill_listing', content: 'skills' }),
  ]
  const listed = census(writeRecords(home, 'claude-code', records).path)
  expect(listed.status).toBe(0)
  expect(
    listed.rows.filter(({ omission }) => omission !== 'bookkeeping' && omission !== 'vendor'),
  ).toContainEqual(
    expect.objectContaining({
      kind: 'assistant',
      path: '.message.content[].thinking',
      omission: 'reasoning',
      bytes: 7,
    }),
  )
  expect(listed.rows.map(({ path }) => path)).not.toContain('.message.content')

  writeRecords(home, 'claude-code', [cc.user('said'), cc.user('said', { newField: ['one', 'two'] })])
  expect(census('--unlisted', home.path)).toMatchObject({
    status: 1,
    rows: [{ kind: 'user', path: '.newField[]', strings: 2, seq: 2 }],
  })
})

test('a file that is no log is named', () => {
  const path = new SampleHome().write('notes.jsonl', '{"a":1}\n')
  expect(census(path)).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a session log') })
})

test.each(builtInFormats)("docs/formats.md has $name's whole list", ({ leftOut }) => {
  const page = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8')
  const lists = [leftOut.kinds, leftOut.fields, ...Object.values(leftOut.fieldsByKind ?? {})]
  const names = lists.flatMap((list) => Object.values(list).flat()).map((name) => name.split('/').at(-1))
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})
