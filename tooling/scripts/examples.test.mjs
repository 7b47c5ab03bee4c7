import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { SampleHome, scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { runExamples } from './examples.mjs'
import { root } from './workspace.mjs'

const layers = readdirSync(join(root, 'packages'))

function newProject() {
  const project = scratchFolder()
  mkdirSync(join(project, 'node_modules', '@verbatim'), { recursive: true })
  for (const name of layers)
    symlinkSync(join(root, 'packages', name), join(project, 'node_modules', '@verbatim', name))
  symlinkSync(
    join(root, 'packages', 'cursor-codec', 'node_modules', 'zod'),
    join(project, 'node_modules', 'zod'),
  )
  symlinkSync(join(root, 'apps', 'reference'), join(project, 'node_modules', '@verbatim', 'cli'))
  return project
}

test.each([
  ...layers.map((name) => `packages/${name}/README.md`),
  'docs/resident.md',
  'docs/catalog.md',
  'docs/handoff.md',
  'docs/compaction.md',
])('the examples in %s print what it says', (page) => {
  expect(() => runExamples(join(root, page), newProject())).not.toThrow()
})

test('the fifth format is under 80 lines, passes the kit, and works in every command', async () => {
  const project = newProject()
  runExamples(join(root, 'docs/add-a-format.md'), project)
  expect(readFileSync(join(project, 'openai-chat.mjs'), 'utf8').split('\n').length).toBeLessThan(80)

  const home = new SampleHome()
  home.write('chats/chat-1.jsonl', readFileSync(join(project, 'chat-1.jsonl')))
  home.write(
    'verbatim/config.json',
    JSON.stringify({ formats: [join(project, 'openai-chat.mjs')], homes: ['~/chats'] }),
  )
  const [match] = await home.matches('98%', '--all', '--agent', 'openai-chat')
  expect(match).toMatchObject({ sessionId: 'chat-1', toolName: 'shell' })
  expect((await home.run('read', match.ref)).stdout).toBe(match.excerpt)
  expect(await home.json('sessions', '--all')).toMatchObject([{ title: 'Is the disk full?', turns: 1 }])
  expect(await home.json('show', 'chat-1')).toHaveLength(4)
  expect((await home.run('verify', match.logPath)).status).toBe(0)
})
