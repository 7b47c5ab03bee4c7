// set-up.mjs loads this file before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} [version]
 * @property {boolean} [private]
 * @property {string} [packageManager]
 * @property {Record<string, string | { types?: string }>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/**
 * Runs a program with the workspace's tools on the path. A failure shows its output and ends this process.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} What it wrote to stdout.
 */
export function run(program, args, options = {}) {
  const PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH
  const result = spawnSync(program, args, {
    cwd: root,
    shell: process.platform === 'win32',
    ...options,
    encoding: 'utf8',
    env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: '1', ...options.env },
  })
  if (result.status === 0) return result.stdout
  console.error(result.stdout ?? '', result.stderr ?? '', result.error?.message ?? '')
  console.error(`Failed: ${program} ${args.join(' ')}`)
  process.exit(2)
}

/**
 * Ends a check: prints its faults and fails, or prints that all is well.
 * @param {string[]} faults
 * @param {string} allIsWell
 */
export function report(faults, allIsWell) {
  console.log(faults.join('\n') || allIsWell)
  process.exitCode = faults.length > 0 ? 1 : 0
}
