import { readFileSync } from 'node:fs'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

// One bundle with no dependencies, in CommonJS, with each command in a chunk of its own: all three for start-up time.
export default {
  entry: { verbatim: 'src/cli/main.ts', 'indexer-thread': 'src/search/indexer-thread.ts' },
  outDir: 'dist/bin',
  format: 'cjs',
  target: 'node20',
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  define: { VERBATIM_VERSION: JSON.stringify(version) },
}
