// Checks the imports of the repository in the current folder. Each function below is one rule.
import { readFileSync } from 'node:fs'
import { basename, join, relative, sep } from 'node:path'
import { cyclesOf } from './layers/cycles.mjs'
import { sourcesOf } from './layers/sources.mjs'
import { workspacesIn } from './list-workspaces.mjs'
import { pagesIn } from './pages.mjs'
import { report } from './workspace.mjs'

/** @import { Workspace } from './list-workspaces.mjs' */

/** @type {Record<string, number>} */
const HEIGHT = {
  'log-format': 0,
  matcher: 0,
  'cursor-codec': 0,
  'session-evidence': 1,
  'text-evidence': 2,
  'resident-evidence': 2,
}
const ENGINE = '@verbatim/session-evidence/engine'
const HOST = join('apps', 'reference', 'src', 'host') + sep

const repository = process.cwd()
const workspaces = workspacesIn(repository)
const layers = workspaces.filter(({ group }) => group === 'packages')
const sources = sourcesOf(workspaces)
const shippedSources = sources.filter(({ isTest, workspace }) => !isTest && workspace.group !== 'tooling')
const imports = sources.flatMap((source) =>
  source.imports.map((each) => ({ ...each, source, file: relative(repository, source.path) })),
)
const shippedImports = imports.filter(({ source }) => shippedSources.includes(source))

report(
  [
    ...unknownLayers(),
    ...upwardUses(),
    ...undocumentedImports(),
    ...relativeImportsOfOtherWorkspaces(),
    ...workspaceCycles(),
    ...workspaces.flatMap(folderCycles),
    ...environmentReads(),
  ],
  'Imports point down only, through documented entry points, and only the host reads the environment.',
)

/**
 * @param {Workspace} workspace
 * @returns {number} Apps and tooling are above every layer.
 */
function heightOf({ group, folder }) {
  return (group === 'packages' ? HEIGHT[basename(folder)] : undefined) ?? Infinity
}

function unknownLayers() {
  return layers
    .filter((layer) => heightOf(layer) === Infinity)
    .map(({ folder }) => `${relative(repository, folder)} is not one of the six layers`)
}

function upwardUses() {
  return layers.flatMap((layer) => {
    const manifest = relative(repository, join(layer.folder, 'package.json'))
    const declared = workspaces
      .filter(({ name }) => name in (layer.manifest.dependencies ?? {}))
      .map((target) => ({ file: manifest, target }))
    const imported = shippedImports.filter(({ source }) => source.workspace === layer)
    return [...declared, ...imported]
      .filter(({ target }) => target && target !== layer && heightOf(target) >= heightOf(layer))
      .map(({ file, target }) => `${file} uses ${target?.name}, which is not below ${layer.name}`)
  })
}

function undocumentedImports() {
  const manual = pagesIn(repository).map((page) => readFileSync(page, 'utf8'))
  const documented = new Set(manual.flatMap((text) => text.match(/@[\w-]+(\/[\w-]+)+/g) ?? []))
  return shippedImports.flatMap(({ source, file, specifier, target }) => {
    const isSubpathOfLayer = target?.group === 'packages' && specifier.startsWith(`${target.name}/`)
    if (source.workspace.group !== 'apps' || !isSubpathOfLayer) return []
    if (specifier === ENGINE) return `${file} imports ${ENGINE}, which is only for the layers`
    return documented.has(specifier) ? [] : `${file} imports ${specifier}, which no README or docs page names`
  })
}

function relativeImportsOfOtherWorkspaces() {
  return imports
    .filter(({ path, source, target }) => path && target !== source.workspace)
    .map(
      ({ file, specifier }) =>
        `${file} imports ${specifier}, outside its workspace. Import a package by name`,
    )
}

function workspaceCycles() {
  const links = shippedImports.flatMap(({ source, target, file }) =>
    target ? { from: source.workspace.name, to: target.name, file } : [],
  )
  return cyclesOf(links).map(
    ({ members, description }) => `Workspaces import each other: ${members.join(', ')}\n${description}`,
  )
}

/**
 * A file directly under src/ is a member of its own, so that a cycle of folders is found through it too.
 * @param {Workspace} workspace
 */
function folderCycles(workspace) {
  const src = join(workspace.folder, 'src')
  const links = shippedImports.flatMap(({ source, target, path, file }) =>
    path && source.workspace === workspace && target === workspace
      ? { from: memberOf(src, source.path), to: memberOf(src, path), file }
      : [],
  )
  return cyclesOf(links)
    .filter(({ members }) => members.filter((member) => member.endsWith('/')).length > 1)
    .map(
      ({ members, description }) =>
        `Folders of ${relative(repository, src)} import each other: ${members.join(', ')}\n${description}`,
    )
}

/**
 * @param {string} src
 * @param {string} path
 * @returns {string} `name/` for a file in a folder of src/, or else the file's name without its extension.
 */
function memberOf(src, path) {
  const [name = '', ...below] = relative(src, path).split(sep)
  return below.length > 0 ? `${name}/` : name.replace(/\.\w+$/, '')
}

function environmentReads() {
  return shippedSources
    .filter(({ readsEnvironment }) => readsEnvironment)
    .map(({ path }) => relative(repository, path))
    .filter((file) => !file.startsWith(HOST))
    .map((file) => `${file} uses process.env, which only ${HOST} may. Take the value as an argument`)
}
