/**
 * @param {string[]} include
 * @param {{ exclude?: string[], globalSetup?: string[], fileParallelism?: boolean }} [more]
 */
export function tests(include, { globalSetup = [], ...more } = {}) {
  return {
    test: {
      include,
      globalSetup: [...globalSetup, 'tooling/presets/scratch-home.mjs'],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      // Built packages load as Node loads them, which is also much faster than through Vite's transform.
      server: { deps: { external: [/\/dist\//] } },
      ...more,
    },
  }
}
