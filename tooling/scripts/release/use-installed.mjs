// What the rehearsal asks of a project in which a released package is installed.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifestOf, root, run } from '../workspace.mjs'

/**
 * The package holds its papers, and each of its entry points loads and has types that compile.
 * @param {string} project
 * @param {string} name
 */
export function usePackage(project, name) {
  const folder = join(project, 'node_modules', name)
  for (const file of ['LICENSE', 'README.md', 'CHANGELOG.md'])
    assert.ok(existsSync(join(folder, file)), `${name} has no ${file}.`)

  const subpaths = Object.keys(manifestOf(folder).exports ?? {})
  const imports = subpaths.map((subpath) => `import {} from '${name}${subpath.slice(1)}'\n`).join('')
  writeFileSync(join(project, 'imports.mjs'), imports)
  execFileSync(process.execPath, ['imports.mjs'], { cwd: project, env: { HOME: project } })

  writeFileSync(join(project, 'imports.mts'), imports)
  const nodeTypes = ['--typeRoots', join(root, 'node_modules', '@types'), '--types', 'node']
  const language = ['--module', 'nodenext', '--lib', 'es2025', '--strict', '--skipDefaultLibCheck']
  run('tsc', ['imports.mts', '--noEmit', ...language, ...nodeTypes], { cwd: project })
}

/**
 * @param {string} project
 * @param {string | undefined} version What the command must say that it is.
 */
export function useCommand(project, version) {
  const home = join(project, 'home')
  mkdirSync(home)
  const command = join(project, 'node_modules', '.bin', 'verbatim')
  const env = { PATH: process.env.PATH, HOME: home, VERBATIM_HOME: home }
  /** @param {string[]} args */
  const verbatim = (...args) => execFileSync(command, args, { cwd: project, env, encoding: 'utf8' }).trim()

  assert.equal(verbatim('--version'), version)
  const log = join(root, 'docs', 'sample-session.jsonl')
  const [firstMatch = ''] = verbatim('search', '--regex', 'read ECONN\\w+', '--json', '--log', log).split(
    '\n',
  )
  assert.match(verbatim('read', JSON.parse(firstMatch).ref, '--log', log), /read ECONNRESET/)
  assert.ok(existsSync(verbatim('pi-extension')))
  assert.ok(existsSync(join(realpathSync(command), '..', 'viewer', 'index.html')))
  assert.match(verbatim('archive', log), /^1 log/)
}
