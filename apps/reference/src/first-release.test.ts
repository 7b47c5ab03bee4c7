import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LOG_FOLDERS, SampleHome } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const FIXTURE = fileURLToPath(new URL('../fixtures/first-release', import.meta.url))
const { archived, forgotten, texts } = JSON.parse(readFileSync(join(FIXTURE, 'expected.json'), 'utf8'))

function homeOfFirstRelease() {
  const home = new SampleHome()
  cpSync(join(FIXTURE, 'verbatim'), home.env.VERBATIM_HOME, { recursive: true })
  home.write(`${LOG_FOLDERS.pi}/${forgotten}.jsonl`, readFileSync(join(FIXTURE, 'forgotten.jsonl')))
  home.cwd = '/'
  return home
}

test('its archive and its native log are whole, and give the same refs for the same texts', async () => {
  const home = homeOfFirstRelease()
  expect(await home.json('archive', '--verify')).toMatchObject([{ copies: 3, damaged: [] }])
  expect((await home.matches('kept')).map(({ ref }) => ref).sort()).toEqual(Object.keys(texts).sort())
  for (const [ref, text] of Object.entries(texts)) expect((await home.run('read', ref)).stdout).toBe(text)
})

test('its catalog keeps its titles, tags and audit', async () => {
  const home = homeOfFirstRelease()
  expect(await home.json('sessions', '--tag', 'release')).toMatchObject([
    { sessionId: archived, title: 'The first build', archived: true },
  ])
  expect((await home.json('audit', archived)).map(({ action }) => action)).toContain('archived')
})

test('the steps of its agenda are searched and read, and the pursuit goes on', async () => {
  const home = homeOfFirstRelease()
  expect((await home.run('resident', 'run', 'nightly', '--', 'echo', 'kept today')).status).toBe(0)
  const matches = (await home.json('resident', 'search', 'nightly', 'kept')).slice(0, -1)
  expect(matches.map(({ step }) => step).sort()).toEqual([1, 2, 3])
  for (const { ref } of matches.filter(({ step }) => step < 3))
    expect((await home.run('resident', 'read', 'nightly', ref)).stdout).toBe(texts[ref])
})

test('the session that it forgot stays forgotten, until that is undone', async () => {
  const home = homeOfFirstRelease()
  expect(await home.excerpts('then forgotten')).toEqual([])
  expect((await home.run('forget', '--undo', forgotten)).status).toBe(0)
  expect(await home.excerpts('then forgotten')).toEqual(['kept, and then forgotten'])
})
