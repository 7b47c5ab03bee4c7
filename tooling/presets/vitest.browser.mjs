import { tests } from './vitest.mjs'

export default tests(['apps/*/src/**/*.browser.test.ts'])
