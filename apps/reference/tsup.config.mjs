import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { notices } from '@verbatim/presets/notices'
import { library } from '@verbatim/presets/tsup'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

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
  upload: 'src/tenants/upload.ts',
  'stored-erasure': 'src/tenants/stored-erasure.ts',
  registry: 'src/catalog/registry.ts',
  postgres: 'src/catalog/postgres.ts',
  regex: 'src/search/regex.ts',
  config: 'src/sessions/config.ts',
}

const keepApart = {
  name: 'keep-apart',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path }) => {
      const name = basename(path, '.js')
      return kind === 'dynamic-import' && name in APART
        ? { path: `./${name}.cjs`, external: true }
        : undefined
    })
  },
}

// For start-up time: CommonJS, no dependencies left to resolve, and one file for the launcher to compile.
// A dynamic import inside it still defers running that module until it is needed.
const command = {
  entry: {
    verbatim: 'src/cli/launcher.ts',
    main: 'src/cli/main.ts',
    ...APART,
    'indexer-thread': 'src/search/indexer-thread.ts',
    'step-watcher': 'src/resident/step-watcher.ts',
  },
  outDir: 'dist/bin',
  publicDir: '../viewer/dist',
  format: 'cjs',
  target: 'node20',
  clean: true,
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  define: { VERBATIM_VERSION: JSON.stringify(version) },
  esbuildPlugins: [keepApart, notices()],
  esbuildOptions(options) {
    options.supported = { 'dynamic-import': false }
  },
}

const libraries = {
  ...library({
    catalog: 'src/catalog/index.ts',
    handoff: 'src/handoff/index.ts',
    compaction: 'src/compaction/index.ts',
    pi: 'src/pi/extension.ts',
  }),
  outDir: 'dist/lib',
  dts: { resolve: [/^@verbatim\//] },
  // Some of the bundled libraries are CommonJS.
  shims: true,
  esbuildPlugins: [notices()],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
}

export default [command, libraries]
