import { existsSync } from 'node:fs'
import type { Places } from '../sessions/places.js'
import { isPostgresUrl } from './backend.js'
import type { Registry } from './registry.js'

/** Loads the SQL code only now, so that commands that need no catalog never pay for it. */
export async function withRegistry<Result>(
  { catalog }: Places,
  work: (registry: Registry) => Promise<Result>,
): Promise<Result> {
  const registry = await (await import('./registry.js')).Registry.open(catalog)
  try {
    return await work(registry)
  } finally {
    await registry.store.close()
  }
}

/** For reading: it creates no catalog. */
export async function inRegistry<Result>(
  places: Places,
  work: (registry: Registry) => Promise<Result>,
): Promise<Result | undefined> {
  return isPostgresUrl(places.catalog) || existsSync(places.catalog) ? withRegistry(places, work) : undefined
}
