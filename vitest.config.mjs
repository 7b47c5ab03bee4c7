import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,apps,tooling}/*/src/**/*.test.ts', 'tooling/scripts/*.test.mjs'],
    globalSetup: 'tooling/presets/scratch-home.mjs',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages load as Node loads them, which is also much faster than through Vite's transform.
    server: { deps: { external: [/\/dist\//] } },
  },
})
