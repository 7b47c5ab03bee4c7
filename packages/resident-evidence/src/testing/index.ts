export type { Check } from './check.js'
export { type HistoryFixture, historyChecks } from './history-checks.js'
export { revisionStoreChecks } from './store-checks.js'
