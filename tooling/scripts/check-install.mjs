// Installs Verbatim outside the checkout, in each way that people do, and uses it there.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runExamples } from './examples.mjs'
import { manifestOf, root, run } from './workspace.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'verbatim-install-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
const layers = readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name))
const app = join(root, 'apps', 'reference')

/** @type {Map<string, { folder: string, tarball: string }>} */
const packed = new Map()
for (const folder of [...layers, app]) {
  const tarball = join(scratch, `${packed.size}.tgz`)
  run('pnpm', ['pack', '--out', tarball], { cwd: folder })
  packed.set(manifestOf(folder).name, { folder, tarball })
}

/**
 * @param {string} name
 * @returns {string[]} Its tarball, and those of the layers that it depends on.
 */
function tarballsFor(name) {
  const found = packed.get(name)
  return found
    ? [found.tarball, ...Object.keys(manifestOf(found.folder).dependencies ?? {}).flatMap(tarballsFor)]
    : []
}

/**
 * @param {string[]} specifiers
 * @returns {string} A new project with these installed.
 */
function install(specifiers) {
  const project = mkdtempSync(join(scratch, 'project-'))
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  run('npm', ['install', '--no-audit', '--no-fund', ...new Set(specifiers)], { cwd: project })
  return project
}

/** @param {string} project */
function useCommand(project) {
  const home = join(project, 'home')
  mkdirSync(home)
  const options = { cwd: project, env: { HOME: home, VERBATIM_HOME: home } }
  const command = join(project, 'node_modules', '.bin', 'verbatim')
  const log = ['--log', join(root, 'docs', 'sample-session.jsonl')]
  const { ref } = JSON.parse(
    run(command, ['search', '--regex', 'read ECONN\\w+', '--json', ...log], options).split('\n')[0] ?? '',
  )
  assert.match(run(command, ['read', ref, ...log], options), /read ECONNRESET/)
  assert.ok(existsSync(run(command, ['pi-extension'], options).trim()))
  assert.ok(existsSync(join(realpathSync(command), '..', 'viewer', 'index.html')))
  assert.match(run(command, ['archive', log[1] ?? ''], options), /^1 log/)
}

for (const folder of layers) {
  const { name } = manifestOf(folder)
  const project = install(tarballsFor(name))
  assert.ok(!existsSync(join(project, 'node_modules', '@verbatim', 'cli')))
  runExamples(join(folder, 'README.md'), project)
  console.log(`${name} works with only the layers below it.`)
}
const whole = install([...packed.keys()].flatMap(tarballsFor))
useCommand(whole)
for (const page of ['catalog', 'handoff', 'compaction']) runExamples(join(root, 'docs', `${page}.md`), whole)
console.log('verbatim runs when installed from tarballs.')
useCommand(install([`git+${pathToFileURL(root).href}`]))
console.log('verbatim runs when installed from the last commit, with git.')
