// Fails if a package depends on, or imports from, a package that is not below it.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import ts from 'typescript'
import { manifestOf, root } from './workspace.mjs'

/** @type {Record<string, number>} */
const HEIGHT = {
  'log-format': 0,
  matcher: 0,
  'cursor-codec': 0,
  'session-evidence': 1,
  'text-evidence': 2,
  'resident-evidence': 2,
}

/**
 * @param {string} name
 * @returns {string[]}
 */
function faultsOf(name) {
  const height = HEIGHT[name]
  if (height === undefined) return [`packages/${name} is not one of the six layers`]
  const folder = join(root, 'packages', name)
  /** @type {[file: string, specifier: string][]} */
  const uses = Object.keys(manifestOf(folder).dependencies ?? {}).map((to) => [
    join(folder, 'package.json'),
    to,
  ])
  for (const entry of readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })) {
    if (!entry.endsWith('.ts') || entry.endsWith('.test.ts')) continue
    const file = join(folder, 'src', entry)
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles)
      uses.push([file, fileName])
  }
  return uses
    .filter(([file, to]) => {
      if (to.startsWith('.')) return !resolve(dirname(file), to).startsWith(folder + sep)
      const layer = /^@verbatim\/([^/]+)/.exec(to)?.[1]
      return layer !== undefined && (HEIGHT[layer] ?? Infinity) >= height
    })
    .map(([file, to]) => `${relative(root, file)} uses ${to}, which is not below ${name}`)
}

const faults = readdirSync(join(root, 'packages')).flatMap(faultsOf)
console.log(faults.join('\n') || 'Imports point down only.')
process.exitCode = faults.length > 0 ? 1 : 0
