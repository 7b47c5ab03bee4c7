// For a server that keeps tables of its own in the catalog's database, and changes both in one transaction.
export { batchesOf, Database, type Db } from './database.js'
export { type AuditEvent, eraseIn, noteIn, recordIn, registerIn } from './registry.js'
export type { Tables } from './tables.js'
