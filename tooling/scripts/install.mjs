// Installs the dependencies, if they are missing or stale.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifestOf, root, run } from './workspace.mjs'

const installedLock = join(root, 'node_modules', '.pnpm', 'lock.yaml')
// The lockfile starts with a document that locks pnpm itself, and pnpm's copy of it has only the rest.
const isInstalled =
  existsSync(installedLock) &&
  readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8').endsWith(readFileSync(installedLock, 'utf8'))

if (!isInstalled) {
  console.error('Installing and building Verbatim. This takes about a minute, once.')
  // Scripts are off because pnpm would run the root's `prepare`, which is this file.
  const install = ['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false']
  // `npm install --global git+…` passes its own settings down, and they must not reach this install.
  const env = { npm_config_global: 'false', NODE_ENV: 'development' }
  run('npx', ['--yes', String(manifestOf(root).packageManager), ...install], { env })
}
