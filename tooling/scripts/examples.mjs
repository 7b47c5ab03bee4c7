import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './workspace.mjs'

const BLOCK = /^```(\w+)(?: ([\w.-]+))?\n(.*?)^```$/gms

/**
 * Runs a page's examples in `project`. A block with a file name after its language is saved under that name.
 * Any other `js` block is run, and must print the `text` block that follows it.
 * @param {string} page
 * @param {string} project
 */
export function runExamples(page, project) {
  cpSync(join(root, 'docs', 'sample-session.jsonl'), join(project, 'session.jsonl'))
  const blocks = [...readFileSync(page, 'utf8').matchAll(BLOCK)]
  let examples = 0
  for (const [at, [, language, name, code = '']] of blocks.entries()) {
    if (name || language === 'js') writeFileSync(join(project, name ?? 'example.mjs'), code)
    if (name || language !== 'js') continue
    const printed = execFileSync(process.execPath, ['example.mjs'], {
      cwd: project,
      encoding: 'utf8',
      env: { HOME: project },
    })
    assert.equal(printed, blocks[at + 1]?.[3], `An example in ${page} prints something else.`)
    examples++
  }
  assert.ok(examples > 0, `${page} has no example.`)
}
