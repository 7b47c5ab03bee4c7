import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { notices } from '@verbatim/presets/notices'
import { library } from '@verbatim/presets/tsup'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier))

/** Modules that bring large libraries with them. Each is a bundle of its own, so that a plain search never reads it. */
const APART = {
  mcp: 'src/cli/commands/mcp.ts',
  resident: 'src/cli/commands/resident.ts',
  archive: 'src/cli/commands/archive.ts',
  forget: 'src/cli/commands/forget.ts',
  handoff: 'src/cli/commands/handoff.ts',
  compact: 'src/cli/commands/compact.ts',
  serve: 'src/cli/commands/serve.ts',
  'serve-replica': 'src/cli/commands/serve-replica.ts',
  config: 'src/host/config.ts',
  upload: pathOf('@verbatim/server/upload'),
  'stored-erasure': pathOf('@verbatim/server/stored-erasure'),
  registry: '../retention/src/catalog/registry.ts',
  postgres: '../retention/src/catalog/postgres.ts',
}

/** The same, for the libraries that only some searches load. */
const LIBRARIES_APART = Object.fromEntries(
  ['cli-progress', 'lru-cache', 'workerpool'].map((name) => [name, pathOf(name)]),
)

const keepApart = {
  name: 'keep-apart',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) => {
      const name = basename(path, '.js')
      const isApart = kind === 'dynamic-import' && /^(\.|@verbatim\/)/.test(path) && name in APART
      return isApart || path in LIBRARIES_APART ? { path: `./${name}.cjs`, external: true } : undefined
    })
  },
}

/** A layer's built chunks import each other only for their order, which one bundle does not need. */
const QUIET = { 'ignored-bare-import': 'silent' }

// For start-up time: CommonJS, no dependencies left to resolve, and one file for the launcher to compile.
// A dynamic import inside it still defers running that module until it is needed.
const command = {
  entry: {
    verbatim: 'src/cli/launcher.ts',
    main: 'src/cli/main.ts',
    ...APART,
    ...LIBRARIES_APART,
    'pool-thread': 'src/host/pool-thread.ts',
    'step-watcher': 'src/resident/step-watcher.ts',
  },
  outDir: 'dist/bin',
  publicDir: '../viewer/dist',
  format: 'cjs',
  target: 'node26',
  clean: true,
  minify: true,
  removeNodeProtocol: false,
  define: { VERBATIM_VERSION: JSON.stringify(version) },
  esbuildPlugins: [keepApart, notices()],
  esbuildOptions(options) {
    options.supported = { 'dynamic-import': false }
    options.logOverride = QUIET
  },
}

/**
 * A private app is not installed with this package, so its types are copied into the declarations. tsup does that only
 * for imports that `paths` resolves.
 */
function sourcePathsOf(app) {
  const { name, exports } = JSON.parse(readFileSync(`../${app}/package.json`, 'utf8'))
  return Object.entries(exports).map(([subpath, file]) => [name + subpath.slice(1), [`../${app}/${file}`]])
}

const libraries = {
  ...library({
    catalog: 'src/exports/catalog.ts',
    handoff: 'src/exports/handoff.ts',
    compaction: 'src/exports/compaction.ts',
    pi: 'src/exports/pi.ts',
  }),
  outDir: 'dist/lib',
  dts: {
    compilerOptions: { paths: Object.fromEntries(['continuation', 'retention'].flatMap(sourcePathsOf)) },
  },
  // Some of the bundled libraries are CommonJS.
  shims: true,
  esbuildPlugins: [notices()],
  esbuildOptions(options) {
    options.logOverride = QUIET
  },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
}

export default [command, libraries]
