import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { workspacesIn } from './list-workspaces.mjs'

/**
 * @param {string} repository
 * @returns {string[]} The paths of the manual: the README, each workspace's README, and the pages under docs/.
 */
export function pagesIn(repository) {
  const folders = [repository, ...workspacesIn(repository).map(({ folder }) => folder)]
  const readmes = folders.map((folder) => join(folder, 'README.md')).filter(existsSync)
  const docs = readdirSync(join(repository, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(repository, 'docs', name))
  return [...readmes, ...docs]
}
