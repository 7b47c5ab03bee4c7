import { tests } from './vitest.mjs'

// A conformance suite runs here a second time, on the servers.
export default tests(['apps/*/src/**/*.{services,conformance}.test.ts'], {
  globalSetup: ['tooling/sample-logs/src/use-services.ts'],
  fileParallelism: false,
})
