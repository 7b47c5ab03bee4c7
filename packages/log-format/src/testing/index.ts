export { type Check, conformanceChecks, type Sample } from './conformance.js'
export { sourceConformanceChecks } from './source-conformance.js'
export type { SourceFixture } from './source-fixture.js'
