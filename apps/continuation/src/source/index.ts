export { Branch } from './branch.js'
export type { ToolEffect } from './calls.js'
export { type Landed, type Landing, land } from './landing.js'
export { type SourceSession, sourceSessionIn, sourceSessionOf } from './source.js'
