// Checks that api/ in the current folder has a true report of each published entry point. `--write` makes it so.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor'
import { publishedIn } from './list-workspaces.mjs'
import { report, root } from './workspace.mjs'

/** @import { Workspace } from './list-workspaces.mjs' */

const COMPILER_OPTIONS = {
  module: 'NodeNext',
  lib: ['ESNext'],
  types: ['node'],
  typeRoots: [join(root, 'node_modules', '@types')],
  strict: true,
  skipLibCheck: true,
}

const { values } = parseArgs({ options: { write: { type: 'boolean' } } })
const committed = join(process.cwd(), 'api')
const scratch = mkdtempSync(join(tmpdir(), 'verbatim-api-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
const fresh = join(scratch, 'api')
mkdirSync(fresh)

for (const workspace of publishedIn(process.cwd())) writeReports(workspace)
if (values.write) {
  rmSync(committed, { recursive: true, force: true })
  cpSync(fresh, committed, { recursive: true })
}
const names = new Set([fresh, committed].filter(existsSync).flatMap((folder) => readdirSync(folder)))
report(
  [...names]
    .filter((name) => textOf(join(fresh, name)) !== textOf(join(committed, name)))
    .map((name) => `api/${name} is out of date. Run \`npm run api\`, and commit the result.`),
  'The API reports are up to date.',
)

/** @param {string} path */
function textOf(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined
}

/** @param {Workspace} workspace */
function writeReports(workspace) {
  const configs = Object.entries(workspace.manifest.exports ?? {}).map(([subpath, target]) => {
    if (typeof target === 'string' || !target.types)
      throw new Error(`The export ${subpath} of ${workspace.name} has no "types". Add its .d.ts file.`)
    return configFor(workspace, subpath, target.types)
  })
  const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath)
  /** @type {CompilerState | undefined} One compilation serves all of a package's entry points. */
  let compilerState
  for (const config of configs) {
    compilerState ??= CompilerState.create(config, { additionalEntryPoints })
    const { succeeded } = Extractor.invoke(config, { compilerState, localBuild: true, messageCallback })
    if (!succeeded) throw new Error(`The types in ${config.mainEntryPointFilePath} have the errors above.`)
  }
}

/** @param {import('@microsoft/api-extractor').ExtractorMessage} message */
function messageCallback(message) {
  message.handled = message.logLevel !== 'error'
}

/**
 * @param {Workspace} workspace
 * @param {string} subpath
 * @param {string} types
 */
function configFor({ name, folder }, subpath, types) {
  const specifier = name + subpath.slice(1)
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, types),
      compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [types] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        // `@verbatim/matcher/secrets` is reported in matcher.secrets.api.md.
        reportFileName: specifier.split('/').slice(1).join('.'),
        reportFolder: fresh,
        reportTempFolder: scratch,
        // A type that an export mentions is part of the API, even where it has no exported name.
        includeForgottenExports: true,
      },
    },
  })
}
