import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { SampleHome, scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { blocksOf, packagesOf, pagesWithExamples, runExamples } from './examples.mjs'
import { publishedIn } from './list-workspaces.mjs'
import { pagesIn } from './pages.mjs'
import { root } from './workspace.mjs'

function runInNewProject(page) {
  const project = scratchFolder()
  for (const { name, folder } of packagesOf(page)) {
    const link = join(project, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(folder, link)
  }
  runExamples(page, project)
  return project
}

function pageWith(code, printed) {
  const page = join(scratchFolder(), 'page.md')
  const fence = '```'
  writeFileSync(page, [`${fence}js`, code, fence, `${fence}text`, printed, fence].join('\n'))
  return page
}

function linkedFilesOf(page) {
  const links = readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([\w./-]+)[#)]/g)
  return [...links].map(([, file]) => file)
}

const pages = pagesWithExamples().map((page) => relative(root, page))

test.each(pages)('the examples in %s print what it says', (page) => {
  expect(() => runInNewProject(join(root, page))).not.toThrow()
})

test("each layer's README has an example", () => {
  const layers = publishedIn(root).filter(({ group }) => group === 'packages')
  for (const { folder } of layers) expect(pages).toContain(relative(root, join(folder, 'README.md')))
})

test("the library's page opens with a loop of at most 25 lines, whose model searches and reads masked text", () => {
  const [loop, printed] = blocksOf(join(root, 'docs/library.md'))
  expect(loop.isRun).toBe(true)
  expect(loop.code.trimEnd().split('\n').length).toBeLessThanOrEqual(25)

  const password = 'correct-horse-9'
  expect(readFileSync(join(root, 'docs/sample-logs/deploy-staging.jsonl'), 'utf8')).toContain(password)
  expect(printed.code).not.toContain(password)
  const [searchReply, readReply] = printed.code.split('\n\n')
  for (const reply of [searchReply, readReply]) {
    expect(reply).toContain('Error: connection refused')
    expect(reply).toContain('postgres://app:[REDACTED]@')
  }
  expect(readReply).toContain('Migrating orders')
})

test("the README's terminal output is what the command prints", async () => {
  const { code } = blocksOf(join(root, 'README.md')).find(({ language }) => language === 'console')
  const home = new SampleHome()
  home.cwd = root
  let printed = ''
  for (const [line, args] of code.matchAll(/^\$ verbatim (.*)\n/gm))
    printed += line + (await home.run(...args.split(' '))).stdout
  expect(printed).toBe(code)
})

test('each link from a page to a file leads somewhere', () => {
  const deadLinks = pagesIn(root).flatMap((page) =>
    linkedFilesOf(page).filter((file) => !existsSync(join(dirname(page), file))),
  )
  expect(deadLinks).toEqual([])
})

test("the command's README links to no file, since its tarball has none of the docs", () => {
  expect(linkedFilesOf(join(root, 'apps/reference/README.md'))).toEqual([])
})

test('an example gets the pinned packages that it imports, and must print what its page says', () => {
  const code = "import { MockLanguageModelV3 } from 'ai/test'\nconsole.log(new MockLanguageModelV3().modelId)"
  expect(() => runInNewProject(pageWith(code, 'mock-model-id'))).not.toThrow()
  expect(() => runInNewProject(pageWith(code, 'another'))).toThrow('prints something else')
  expect(() => runInNewProject(pageWith("import 'unpinned'", ''))).toThrow(
    'Add it to tooling/scripts/package.json',
  )
})

test('the fifth format is under 80 lines, passes the kit, and works in every command', async () => {
  const project = runInNewProject(join(root, 'docs/add-a-format.md'))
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
