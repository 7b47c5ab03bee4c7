import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import parse from '@changesets/parse'

/** @typedef {ReturnType<typeof parse>} Changeset */

/**
 * @param {string} repository
 * @returns {string[]} The files of the changesets that no version has taken yet.
 */
export function pendingChangesets(repository) {
  const folder = join(repository, '.changeset')
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .map((name) => join(folder, name))
}

/** @param {string} path */
export function readChangeset(path) {
  return parse(readFileSync(path, 'utf8'))
}

/**
 * @param {string} path
 * @param {Changeset} changeset
 */
export function writeChangeset(path, { releases, summary }) {
  const frontMatter = releases.map(({ name, type }) => `'${name}': ${type}\n`).join('')
  writeFileSync(path, `---\n${frontMatter}---\n\n${summary}\n`)
}
