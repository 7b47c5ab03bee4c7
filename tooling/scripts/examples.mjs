// The examples of a page. A block with a file name after its language is saved under that name.
// Any other `js` block is run, and must print the `text` block that follows it. Each starts with the sample session
// in `session.jsonl` and the sample logs in `logs/`.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import ts from 'typescript'
import { packageOf, publishedIn } from './list-workspaces.mjs'
import { pagesIn } from './pages.mjs'
import { root } from './workspace.mjs'

const BLOCK = /^```(\w+)(?: ([\w.-]+))?\n(.*?)^```$/gms

/** @param {string} page */
export function blocksOf(page) {
  const found = readFileSync(page, 'utf8').matchAll(BLOCK)
  return [...found].map(([, language, fileName, code = '']) => {
    return { language, fileName, code, isRun: language === 'js' && !fileName }
  })
}

export function pagesWithExamples() {
  return pagesIn(root).filter((page) => blocksOf(page).some(({ isRun }) => isRun))
}

/**
 * @param {string} page
 * @returns {{ name: string, folder: string, isOurs: boolean }[]} The packages that its examples import, and where
 * this checkout has each.
 */
export function packagesOf(page) {
  const specifiers = blocksOf(page)
    .filter(({ language }) => language === 'js')
    .flatMap(({ code }) => ts.preProcessFile(code).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((specifier) => !specifier.startsWith('.') && !isBuiltin(specifier))
  const published = publishedIn(root)
  return [...new Set(specifiers.map(packageOf))].map((name) => {
    const workspace = published.find((each) => each.name === name)
    if (workspace) return { name, folder: workspace.folder, isOurs: true }
    const folder = join(root, 'tooling', 'scripts', 'node_modules', name)
    assert.ok(
      existsSync(folder),
      `An example in ${page} imports ${name}. Add it to tooling/scripts/package.json.`,
    )
    return { name, folder, isOurs: false }
  })
}

/**
 * @param {string} page
 * @param {string} project A folder in which the page's packages are installed.
 */
export function runExamples(page, project) {
  cpSync(join(root, 'docs', 'sample-session.jsonl'), join(project, 'session.jsonl'))
  const blocks = blocksOf(page)
  assert.ok(
    blocks.some(({ isRun }) => isRun),
    `${page} has no example.`,
  )
  for (const [at, { fileName, code, isRun }] of blocks.entries()) {
    if (fileName) writeFileSync(join(project, fileName), code)
    if (!isRun) continue
    cpSync(join(root, 'docs', 'sample-logs'), join(project, 'logs'), { recursive: true })
    writeFileSync(join(project, 'example.mjs'), code)
    const printed = execFileSync(process.execPath, ['example.mjs'], {
      cwd: project,
      encoding: 'utf8',
      env: { HOME: project, TZ: 'UTC' },
    })
    assert.equal(printed, blocks[at + 1]?.code, `An example in ${page} prints something else.`)
  }
}
