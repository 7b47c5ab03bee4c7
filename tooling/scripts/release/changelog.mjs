// The changelog of .changeset/config.json. It writes the usual lines, and it is the one place where this repository
// can stop a bare `changeset version` from releasing a layer without the app that bundles it.
import usual from '@changesets/changelog-git'
import { workspacesIn } from '../list-workspaces.mjs'
import { bundlersOf } from './bundlers.mjs'
import { pendingChangesets, readChangeset } from './changesets.mjs'

/** @type {typeof usual} */
export default {
  ...usual,
  async getReleaseLine(...args) {
    requireBundlers(process.cwd())
    return usual.getReleaseLine(...args)
  },
}

/** @param {string} repository */
function requireBundlers(repository) {
  const workspaces = workspacesIn(repository)
  const changed = pendingChangesets(repository)
    .flatMap((path) => readChangeset(path).releases)
    .filter(({ type }) => type !== 'none')
    .map(({ name }) => name)
  for (const name of changed) {
    const missed = bundlersOf(name, workspaces).find((bundler) => !changed.includes(bundler))
    if (missed)
      throw new Error(`${missed} bundles ${name}, and would be left behind. Run \`npm run release:version\`.`)
  }
}
