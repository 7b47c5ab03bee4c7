// Fails if a changeset of the repository in the current folder would stop a release, or be left out of it.
import { relative } from 'node:path'
import { workspacesIn } from './list-workspaces.mjs'
import { bundlersOf } from './release/bundlers.mjs'
import { pendingChangesets, readChangeset } from './release/changesets.mjs'
import { report } from './workspace.mjs'

const repository = process.cwd()
const workspaces = workspacesIn(repository)
const releasable = workspaces
  .filter(({ name, manifest }) => !manifest.private || bundlersOf(name, workspaces).length > 0)
  .map(({ name }) => name)

/**
 * @param {string} path
 * @returns {string[]}
 */
function faultsOf(path) {
  try {
    const { releases, summary } = readChangeset(path)
    if (releases.length === 0) return ['names no package']
    if (summary === '') return ['does not say what changed']
    return releases
      .filter(({ name }) => !releasable.includes(name))
      .map(({ name }) => `names ${name}, which is not one of ${releasable.join(', ')}`)
  } catch (error) {
    return [`does not parse: ${error instanceof Error ? error.message : error}`]
  }
}

report(
  pendingChangesets(repository).flatMap((path) =>
    faultsOf(path).map((fault) => `${relative(repository, path)} ${fault}`),
  ),
  'Every changeset can be released.',
)
