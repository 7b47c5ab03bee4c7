// What a command needs of the catalog. None of it loads the SQL code until it is called.
export { isPostgresUrl } from './backend.js'
export { CatalogError } from './errors.js'
export { registrationsOf } from './registrations.js'
export type { Registration } from './registry.js'
export { inRegistry, withRegistry } from './with-registry.js'
