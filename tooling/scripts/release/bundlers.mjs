/** @import { Workspace } from '../list-workspaces.mjs' */

/**
 * A published app has the layers and apps that it needs built into it. Changesets does not know that, since they are
 * the app's devDependencies.
 * @param {string} name A workspace.
 * @param {Workspace[]} workspaces
 * @returns {string[]} The names of the published apps that hold a copy of that workspace.
 */
export function bundlersOf(name, workspaces) {
  return workspaces
    .filter((app) => app.group === 'apps' && !app.manifest.private && app.name !== name)
    .filter((app) => contentsOf(app, workspaces).some((each) => each.name === name))
    .map((app) => app.name)
}

/**
 * @param {Workspace} app
 * @param {Workspace[]} workspaces
 * @returns {Workspace[]} The app, and the layers and apps that it needs at any depth.
 */
function contentsOf(app, workspaces) {
  const contents = new Set([app])
  // A loop over a Set also visits what is added during the loop.
  for (const { group, manifest } of contents) {
    // A layer's devDependencies are only for its tests.
    const needed = { ...manifest.dependencies, ...(group === 'apps' && manifest.devDependencies) }
    for (const each of workspaces) if (each.name in needed && each.group !== 'tooling') contents.add(each)
  }
  return [...contents]
}
