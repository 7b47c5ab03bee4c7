import { dirname } from 'node:path'
import { getPackagesSync } from '@manypkg/get-packages'
import { manifestOf } from './workspace.mjs'

/**
 * @typedef {object} Workspace
 * @property {string} name
 * @property {string} folder An absolute path.
 * @property {string} group The folder that holds it: `packages`, `apps` or `tooling`.
 * @property {import('./workspace.mjs').Manifest} manifest
 */

/**
 * @param {string} repository
 * @returns {Workspace[]} All that pnpm-workspace.yaml lists.
 */
export function workspacesIn(repository) {
  return getPackagesSync(repository).packages.map(({ dir, relativeDir }) => {
    const manifest = manifestOf(dir)
    return { name: manifest.name, folder: dir, group: dirname(relativeDir), manifest }
  })
}

/**
 * @param {string} repository
 * @returns {Workspace[]}
 */
export function publishedIn(repository) {
  return workspacesIn(repository).filter(({ manifest }) => !manifest.private)
}

/**
 * @param {string} specifier Such as `@scope/name/subpath` or `name/subpath`.
 * @returns {string} The specifier without its subpath.
 */
export function packageOf(specifier) {
  const segments = specifier.startsWith('@') ? 2 : 1
  return specifier.split('/').slice(0, segments).join('/')
}
