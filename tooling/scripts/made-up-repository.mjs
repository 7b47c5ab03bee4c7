// For the tests of these scripts.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { root } from './workspace.mjs'

/**
 * @param {Record<string, string | object>} files By path. An object is written as JSON.
 * @returns {string} The folder of a new pnpm repository that holds them.
 */
export function madeUpRepository(files) {
  const repository = mkdtempSync(join(tmpdir(), 'repository-'))
  writeFiles(repository, {
    'package.json': { name: 'made-up', private: true },
    'pnpm-workspace.yaml': 'packages: [packages/*, apps/*, tooling/*]',
    'docs/index.md': '',
    ...files,
  })
  return repository
}

/**
 * @param {string} folder
 * @param {Record<string, string | object>} files
 */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
  }
}

/**
 * @param {string} repository
 * @param {string} script Its path from tooling/scripts.
 * @param {string[]} args
 */
export function runScript(repository, script, ...args) {
  const path = join(root, 'tooling', 'scripts', script)
  const result = spawnSync(process.execPath, [path, ...args], { cwd: repository, encoding: 'utf8' })
  return { status: result.status, output: result.stdout + result.stderr }
}
