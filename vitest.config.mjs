import { tests } from './tooling/presets/vitest.mjs'

export default tests(['{packages,apps,tooling}/*/src/**/*.test.ts', 'tooling/scripts/*.test.mjs'], {
  exclude: ['**/node_modules/**', '**/*.{services,browser}.test.ts'],
})
