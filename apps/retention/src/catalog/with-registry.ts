import { existsSync } from 'node:fs'
import { isNoRoom } from '../errors.js'
import type { Places } from '../store/places.js'
import { isPostgresUrl } from './backend.js'
import type { Registry } from './registry.js'

/** Loads the SQL code only now, so that commands that need no catalog never pay for it. */
export async function withRegistry<Result>(
  { catalog }: Places,
  work: (registry: Registry) => Promise<Result>,
): Promise<Result> {
  const { Registry } = await import('./registry.js')
  return workOn(await Registry.open(catalog), work)
}

/** For reading: it creates no catalog, and works on a full disk, where a prune must read before it can free space. */
export async function inRegistry<Result>(
  { catalog }: Places,
  work: (registry: Registry) => Promise<Result>,
): Promise<Result | undefined> {
  if (!isPostgresUrl(catalog) && !existsSync(catalog)) return undefined
  const { Registry } = await import('./registry.js')
  const registry = await Registry.open(catalog).catch((error) => {
    if (isNoRoom(error)) return Registry.copyOf(catalog)
    throw error
  })
  return workOn(registry, work)
}

async function workOn<Result>(
  registry: Registry,
  work: (registry: Registry) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(registry)
  } finally {
    await registry.store.close()
  }
}
