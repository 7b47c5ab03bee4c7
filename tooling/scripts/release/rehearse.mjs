// Releases a copy of this checkout to a registry on 127.0.0.1, then installs it in each way that people do, and uses it.
import assert from 'node:assert/strict'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { packagesOf, pagesWithExamples, runExamples } from '../examples.mjs'
import { publishedIn } from '../list-workspaces.mjs'
import { manifestOf, root, run } from '../workspace.mjs'
import { pendingChangesets, writeChangeset } from './changesets.mjs'
import { startRegistry } from './local-registry.mjs'
import { useCommand, usePackage } from './use-installed.mjs'

const CLI = '@verbatim/cli'
const FIXED_LAYER = '@verbatim/matcher'

const scratch = mkdtempSync(join(tmpdir(), 'verbatim-release-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
const copy = join(scratch, 'repository')
const registry = await startRegistry()
// The copy is built once, from nothing. The install with git, of the same commit, restores that build.
process.env.TURBO_CACHE_DIR = join(scratch, 'builds')

copyCheckout()
versionPendingChanges()
versionFixToOneLayer()
publish()
useEachPackageAlone()
runEachDocsPage()
installWithGit()

function copyCheckout() {
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0')
  for (const file of files)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file))
  git('init', '--initial-branch=main')
  git('config', 'user.name', 'Rehearsal')
  git('config', 'user.email', 'rehearsal@example.invalid')
  git('config', 'commit.gpgSign', 'false')
  git('config', 'tag.gpgSign', 'false')
  commit('Copy the checkout')
}

function versionPendingChanges() {
  if (pendingChangesets(copy).length === 0) return
  run('npm', ['run', 'release:version'], { cwd: copy })
  assert.deepEqual(pendingChangesets(copy), [])
  commit('Version the pending changes')
  console.log(`The pending changesets give ${releases().join(', ')}.`)
}

function versionFixToOneLayer() {
  const before = releases()
  const summary = 'A rehearsed fix.'
  writeChangeset(join(copy, '.changeset', 'rehearsed-fix.md'), {
    releases: [{ name: FIXED_LAYER, type: 'patch' }],
    summary,
  })
  run('npm', ['run', 'release:version'], { cwd: copy })
  commit('Version a fix to one layer')

  const bumped = releases().filter((release) => !before.includes(release))
  assert.deepEqual(bumped, [
    `${CLI}@${cliVersion()}`,
    `${FIXED_LAYER}@${inCopy(FIXED_LAYER).manifest.version}`,
  ])
  const changelog = readFileSync(join(inCopy(CLI).folder, 'CHANGELOG.md'), 'utf8')
  assert.ok(changelog.includes(`In the bundled ${FIXED_LAYER}: ${summary}`), changelog)
  console.log(`A changeset for ${FIXED_LAYER} alone gives ${bumped.join(' and ')}.`)
}

function publish() {
  const { args, env } = settingsOfLocalRegistry()
  /** @param {string[]} more */
  const release = (...more) => run('npm', ['run', 'release', '--', ...args, ...more], { cwd: copy, env })
  // pnpm has changed which settings it reads before. So nothing is sent until it has said where each package would go.
  const targets = [...release('--dry-run').matchAll(/@verbatim\/\S+ → (\S+)/g)].map(([, url]) => url)
  assert.deepEqual(
    targets,
    releases().map(() => registry),
    'pnpm would not publish each package to the local registry.',
  )

  const leftOver = join(inCopy(FIXED_LAYER).folder, 'dist', 'left-over.js')
  mkdirSync(join(leftOver, '..'), { recursive: true })
  writeFileSync(leftOver, '')

  release()
  assert.ok(!existsSync(leftOver), 'A file that the build does not make was packed.')
  assert.deepEqual(git('tag').trim().split('\n').sort(), releases())
  // The registry refuses a version that it has, so this passes only if nothing is sent again.
  release()
  console.log('Each package is published once, and tagged.')
}

/** The home is a scratch one, so that publishing knows of no other registry and no real token. */
function settingsOfLocalRegistry() {
  const home = join(scratch, 'home')
  const npmrc = join(home, '.npmrc')
  mkdirSync(home)
  writeFileSync(
    npmrc,
    `@verbatim:registry=${registry}\n${registry.replace('http:', '')}:_authToken=rehearsal\n`,
  )
  const env = { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home, npm_config_userconfig: npmrc }
  return { args: ['--registry', registry], env }
}

function useEachPackageAlone() {
  for (const { name, folder, group } of publishedIn(root)) {
    const readme = join(folder, 'README.md')
    const thirdParty = packagesOf(readme).filter(({ isOurs }) => !isOurs)
    const project = install([name, ...thirdParty.map(specifierOf)])
    usePackage(project, name)
    if (name === CLI) useCommand(project, cliVersion())
    if (group === 'packages') assert.ok(!existsSync(join(project, 'node_modules', CLI)))
    if (pagesWithExamples().includes(readme)) runExamples(readme, project)
    console.log(`${name} works when installed alone.`)
  }
}

function runEachDocsPage() {
  const readmes = publishedIn(root).map(({ folder }) => join(folder, 'README.md'))
  for (const page of pagesWithExamples().filter((each) => !readmes.includes(each))) {
    runExamples(page, install(packagesOf(page).map(specifierOf)))
    console.log(`The examples in ${relative(root, page)} run on the published packages.`)
  }
}

function installWithGit() {
  useCommand(install([`git+${pathToFileURL(copy).href}`]), cliVersion())
  console.log('verbatim runs when installed with git.')
}

/**
 * @param {string[]} specifiers
 * @returns {string} A new project with these installed. Packages of other scopes come from the user's usual registry.
 */
function install(specifiers) {
  const project = mkdtempSync(join(scratch, 'project-'))
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  const options = ['--no-audit', '--no-fund', `--@verbatim:registry=${registry}`]
  run('npm', ['install', ...options, ...specifiers], { cwd: project })
  return project
}

/** @param {ReturnType<typeof packagesOf>[number]} imported */
function specifierOf({ name, folder, isOurs }) {
  return isOurs ? name : `${name}@${manifestOf(folder).version}`
}

/** @returns {string[]} `name@version` for each published package of the copy, sorted. */
function releases() {
  return publishedIn(copy)
    .map(({ name, manifest }) => `${name}@${manifest.version}`)
    .sort()
}

/** @param {string} name */
function inCopy(name) {
  const workspace = publishedIn(copy).find((each) => each.name === name)
  assert.ok(workspace, `${name} is not published.`)
  return workspace
}

function cliVersion() {
  return inCopy(CLI).manifest.version
}

/** @param {string} subject */
function commit(subject) {
  git('add', '--all')
  git('commit', '--message', subject)
}

/** @param {string[]} args */
function git(...args) {
  return run('git', args, { cwd: copy })
}
