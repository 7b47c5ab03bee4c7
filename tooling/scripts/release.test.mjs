import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { madeUpRepository, runScript } from './made-up-repository.mjs'
import { manifestOf, root } from './workspace.mjs'

const CHANGESET_COMMAND = '../../node_modules/@changesets/cli/bin.js'
const config = JSON.parse(readFileSync(join(root, '.changeset', 'config.json'), 'utf8'))

const workspace = (name, more) => ({ name: `@verbatim/${name}`, version: '1.0.0', ...more })
const needs = (...names) => Object.fromEntries(names.map((name) => [`@verbatim/${name}`, 'workspace:^']))
const changeset = (frontMatter) => `---\n${frontMatter}\n---\n\nEmpty lines are found.\n`

/** The command bundles the server, and through it the matcher. The codec is only in the matcher's tests. */
function repositoryWith(text) {
  return madeUpRepository({
    '.changeset/config.json': { ...config, changelog: join(root, '.changeset', config.changelog) },
    '.changeset/fix.md': text,
    'packages/codec/package.json': workspace('codec'),
    'packages/matcher/package.json': workspace('matcher', { devDependencies: needs('codec') }),
    'apps/server/package.json': workspace('server', { private: true, dependencies: needs('matcher') }),
    'apps/reference/package.json': workspace('cli', { devDependencies: needs('server', 'presets') }),
    'tooling/presets/package.json': workspace('presets', { private: true }),
  })
}

function versionsIn(repository) {
  const versionOf = (folder) => manifestOf(join(repository, folder)).version
  return {
    codec: versionOf('packages/codec'),
    matcher: versionOf('packages/matcher'),
    server: versionOf('apps/server'),
    cli: versionOf('apps/reference'),
  }
}
const UNCHANGED = { codec: '1.0.0', matcher: '1.0.0', server: '1.0.0', cli: '1.0.0' }

test.each([
  {
    change: 'a layer is a patch to the command, whose changelog names the layer',
    frontMatter: "'@verbatim/matcher': minor",
    versions: { matcher: '1.1.0', cli: '1.0.1' },
    entries: ['- In the bundled @verbatim/matcher: Empty lines are found.'],
  },
  {
    change: 'a layer and the command is in the changelog once',
    frontMatter: "'@verbatim/matcher': patch\n'@verbatim/cli': minor",
    versions: { matcher: '1.0.1', cli: '1.1.0' },
    entries: ['- Empty lines are found.'],
  },
  {
    change: 'a private app is a change of that size to the command',
    frontMatter: "'@verbatim/server': minor\n'@verbatim/cli': patch",
    versions: { cli: '1.1.0' },
    entries: ['- Empty lines are found.'],
  },
  {
    change: 'a layer that is not bundled leaves the command alone',
    frontMatter: "'@verbatim/codec': patch",
    versions: { codec: '1.0.1' },
    entries: [],
  },
])('a change to $change', ({ frontMatter, versions, entries }) => {
  const repository = repositoryWith(changeset(frontMatter))
  expect(runScript(repository, 'check-changesets.mjs')).toMatchObject({ status: 0 })
  expect(runScript(repository, 'release/version.mjs')).toMatchObject({ status: 0 })

  expect(versionsIn(repository)).toEqual({ ...UNCHANGED, ...versions })
  const changelog = join(repository, 'apps/reference/CHANGELOG.md')
  const lines = existsSync(changelog) ? readFileSync(changelog, 'utf8').split('\n') : []
  expect(lines.filter((line) => line.startsWith('- '))).toEqual(entries)
  expect(readdirSync(join(repository, '.changeset'))).toEqual(['config.json'])
})

test('a bare `changeset version` refuses to release a layer without the command, and changes nothing', () => {
  const repository = repositoryWith(changeset("'@verbatim/matcher': patch"))
  expect(runScript(repository, CHANGESET_COMMAND, 'version')).toEqual({
    status: 1,
    output: expect.stringContaining('@verbatim/cli bundles @verbatim/matcher, and would be left behind'),
  })
  expect(versionsIn(repository)).toEqual(UNCHANGED)
})

test.each([
  { text: "'@verbatim/cli': patch\n\nNo dashes.", fault: 'does not parse' },
  { text: changeset('@verbatim/cli: patch'), fault: 'does not parse' },
  { text: changeset("'@verbatim/cli': small"), fault: 'does not parse' },
  { text: changeset(''), fault: 'names no package' },
  { text: "---\n'@verbatim/cli': patch\n---\n", fault: 'does not say what changed' },
  { text: changeset("'@verbatim/mather': patch"), fault: 'names @verbatim/mather, which is not one of' },
  { text: changeset("'@verbatim/presets': patch"), fault: 'names @verbatim/presets, which is not one of' },
])('the check fails on a changeset that $fault (%#)', ({ text, fault }) => {
  expect(runScript(repositoryWith(text), 'check-changesets.mjs')).toEqual({
    status: 1,
    output: expect.stringContaining(`.changeset/fix.md ${fault}`),
  })
})
