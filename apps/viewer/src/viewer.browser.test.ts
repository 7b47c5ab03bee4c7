import { execFileSync } from 'node:child_process'
import { appendFileSync, readFileSync } from 'node:fs'
import { SampleHome, serve, turn } from '@verbatim/sample-logs'
import axe from 'axe-core'
import { chromium } from 'playwright-core'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const executablePath =
  process.env.CHROMIUM ||
  execFileSync('sh', ['-c', 'command -v chromium || command -v google-chrome'], { encoding: 'utf8' }).trim()
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
afterAll(() => browser.close())

/** The page, with all that it asks for from elsewhere and all that goes wrong in it noted in `faults`. */
async function opened(home, options = {}) {
  const server = await serve(home)
  const context = await browser.newContext(options)
  onTestFinished(() => Promise.all([context.close(), server.stop()]))
  const faults = []
  await context.route(
    (url) => url.origin !== server.url,
    (route) => faults.push(route.request().url()) && route.abort(),
  )
  const page = await context.newPage()
  page.setDefaultTimeout(20_000)
  page
    .on('pageerror', (error) => faults.push(error.message))
    .on('dialog', (dialog) => faults.push('dialog') && dialog.dismiss())
  page.on('console', (message) => message.text().includes('Content Security') && faults.push(message.text()))
  await page.goto(`${server.url}/#token=${server.token}`)
  return { server, context, page, faults }
}

async function expectAccessible(page) {
  await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await page.evaluate('axe.run()')
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
  }
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true)
}

const OUTPUT = `${'\x1b[32mok\x1b[0m a line of output\n'.repeat(20_000)}\x1b[31mFAIL\x1b[0m the needle is here\n${'trailing\n'.repeat(20_000)}the very end`

test.each([1280, 375])(
  'by keyboard alone, %i wide: from a search to the transcript to the whole output',
  async (width) => {
    const home = new SampleHome()
    const filler = Array.from({ length: 30 }, () => turn('other')).flat()
    home.add('claude-code', [
      ...filler,
      { summary: 'So far **so good**' },
      ...turn({ output: OUTPUT, cut: 'side-file', isError: true }),
      ...filler,
    ])
    const { page, context, server, faults } = await opened(home, { viewport: { width, height: 800 } })
    await page.getByRole('link', { name: /Go on/ }).waitFor()
    expect(page.url()).not.toContain(server.token)
    await expectAccessible(page)

    await page.keyboard.type('fail the NEEDLE')
    await page.getByText('1 match, newest first. Everything in scope was searched.').waitFor()
    await page.locator('.excerpt mark', { hasText: 'FAIL the needle' }).waitFor()
    await expectAccessible(page)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    const hit = page.locator('.is-hit.is-error')
    await hit.locator('.ansi-red', { hasText: 'FAIL' }).waitFor()
    const { y } = await hit.locator('mark').first().boundingBox()
    expect(y > 0 && y < 800).toBe(true)
    expect(await page.locator('.derived_summary .markdown strong').textContent()).toBe('so good')
    await expectAccessible(page)

    const shared = await context.newPage()
    await shared.goto(page.url())
    await shared.locator('.is-hit', { hasText: 'the needle is here' }).waitFor()
    await shared.close()

    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    await page.getByRole('button', { name: 'End' }).waitFor()
    expect(await page.locator('pre').textContent()).toContain('FAIL the needle is here')
    await page.getByRole('button', { name: 'End' }).press('Enter')
    await page.getByText('the very end').waitFor()
    await expectAccessible(page)
    expect(faults).toEqual([])
  },
)

test('log text that is HTML, a script link or a remote image stays inert', async () => {
  const home = new SampleHome()
  const text =
    'payload <img src=x onerror=alert(1)> <script>alert(2)</script>\n\n[run](javascript:alert(3)) ![pixel](https://remote.example/p.png) <iframe src="https://remote.example"></iframe> [docs](https://docs.example/)'
  const log = home.add('pi', [
    { prompt: text },
    { output: text, tool: '<b>tool</b>' },
    { say: '> '.repeat(5000) },
    { answer: text },
  ])
  const { page, server, faults } = await opened(home)
  for (const route of [
    '/',
    '/?query=payload',
    `/sessions/${log.sessionId}/map`,
    `/sessions/${log.sessionId}`,
  ]) {
    await page.goto(`${server.url}/#${route}`)
    await page.reload()
    await page.locator('main [data-item]', { hasText: '<img src=x' }).first().waitFor()
    expect(await page.locator('main :is(img, script, iframe, b), a[href^="javascript"]').count()).toBe(0)
  }
  await page.getByText('run', { exact: true }).first().click()
  expect(await page.getByRole('link', { name: 'docs' }).first().getAttribute('rel')).toContain('noreferrer')
  expect(faults).toEqual([])
})

test('a compaction is picked on the map, checked, and committed', async () => {
  const home = new SampleHome()
  const log = home.add(
    'codex',
    [1, 2, 3, 4].flatMap((n) => [
      { prompt: `Task ${n}` },
      { output: `port 543${n} ${'x'.repeat(9000)}` },
      { answer: 'Done.' },
    ]),
  )
  const { page, faults } = await opened(home)
  await page.getByRole('link', { name: /Task 1/ }).click()
  await page.getByRole('link', { name: 'Context map' }).click()
  await page.getByRole('button', { name: 'Compact…' }).click()
  await page.getByText('74% smaller').waitFor()
  await page.getByRole('checkbox', { name: 'Pick: Task 1' }).check()
  await page.getByRole('checkbox', { name: 'Pick: Task 2' }).check()
  await page.getByRole('button', { name: 'Summarise them' }).click()
  await page.getByRole('button', { name: 'Write each summary first' }).waitFor()
  await page.getByRole('textbox', { name: 'Summary' }).pressSequentially('Ports 5431 and 9999.')
  await page.getByText('the number 9999 is not in the source').waitFor()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Commit as a new session' }).click()
  await page.getByText(/^codex resume /).waitFor()
  await page.getByRole('link', { name: 'Open its transcript' }).click()
  await page.getByRole('link', { name: /^Continues/ }).waitFor()
  const { logPath } = (await home.json('sessions')).find(({ handedFrom }) => handedFrom)
  expect(readFileSync(logPath, 'utf8')).toContain('Ports 5431 and 9999.')
  expect([logPath === log.path, faults]).toEqual([false, []])
})

test('it follows a running session, says what it could not search, and asks for a token that it lacks', async () => {
  const home = new SampleHome()
  const log = home.add('pi', [{ prompt: 'Start' }])
  const { page, server } = await opened(home)
  await page.getByRole('link', { name: /Start/ }).click()
  await page.getByText('That is all so far').waitFor()
  log.append([{ output: 'just logged' }])
  await page.getByText('just logged').waitFor()

  appendFileSync(log.path, '{"type":"message","cut\n')
  await page.keyboard.press('/')
  await page.getByRole('searchbox').fill('absent')
  await page.getByText('Not searched: 1 place').waitFor()
  await expectAccessible(page)

  await page.evaluate('localStorage.clear()')
  await page.reload()
  await page.getByPlaceholder('Paste the link').fill(server.token)
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await page.getByText('No matches').waitFor()
  await server.stop()
  await page.getByRole('searchbox').fill('other')
  expect(await page.getByRole('alert').textContent()).toContain('not answering')
})

test('a result shows every matching line of its part', async () => {
  const home = new SampleHome()
  const names = Array.from({ length: 14 }, (_, n) => `FAIL suite ${n} of checkout`)
  home.add('pi', turn(names.map((name, n) => `${name}\n${'ok another test\n'.repeat(n)}`).join('')))
  const { page } = await opened(home)
  await page.getByRole('link', { name: /Go on/ }).waitFor()
  await page.keyboard.type('FAIL')
  await page.getByText('14 places').waitFor()
  expect((await page.locator('.card').innerText()).match(/FAIL.*/g)).toEqual(names)
  expect(await page.locator('.excerpt mark').count()).toBe(14)
})
