// `changeset version` for the repository in the current folder, with each change carried into the apps that bundle it.
import { workspacesIn } from '../list-workspaces.mjs'
import { run } from '../workspace.mjs'
import { bundlersOf } from './bundlers.mjs'
import { pendingChangesets, readChangeset, writeChangeset } from './changesets.mjs'

/** @import { Changeset } from './changesets.mjs' */

const SMALLEST_FIRST = ['none', 'patch', 'minor', 'major']

const repository = process.cwd()
const workspaces = workspacesIn(repository)

for (const path of pendingChangesets(repository)) {
  const written = readChangeset(path)
  const changeset = { ...written, releases: publishedReleases(written.releases) }
  writeChangeset(path, changeset)
  const carried = changesetOfBundlers(changeset)
  if (carried.releases.length > 0) writeChangeset(path.replace(/\.md$/, '.bundled.md'), carried)
}
run('changeset', ['version'], { cwd: repository, stdio: 'inherit' })

/**
 * A private workspace has no releases of its own: its change is a change of the same size to the apps that bundle it.
 * @param {Changeset['releases']} releases
 * @returns {Changeset['releases']} One for each package, with the largest bump that it was given.
 */
function publishedReleases(releases) {
  const published = releases.flatMap(({ name, type }) => {
    const isPrivate = workspaces.some((each) => each.name === name && each.manifest.private)
    const names = isPrivate ? bundlersOf(name, workspaces) : [name]
    return names.map((name) => ({ name, type }))
  })
  published.sort((one, other) => SMALLEST_FIRST.indexOf(one.type) - SMALLEST_FIRST.indexOf(other.type))
  return [...new Map(published.map((release) => [release.name, release])).values()]
}

/**
 * A layer's change is a patch to each app that bundles the layer, unless the changeset names that app itself.
 * @param {Changeset} changeset
 * @returns {Changeset}
 */
function changesetOfBundlers({ releases, summary }) {
  const changed = releases.filter(({ type }) => type !== 'none').map(({ name }) => name)
  const bundled = changed.filter((name) => bundlersOf(name, workspaces).length > 0)
  const bundlers = new Set(bundled.flatMap((name) => bundlersOf(name, workspaces)))
  return {
    releases: [...bundlers]
      .filter((name) => !changed.includes(name))
      .map((name) => ({ name, type: 'patch' })),
    summary: `In the bundled ${bundled.join(' and ')}: ${summary}`,
  }
}
