import type { Uploads } from '@verbatim/retention/erasure'
import type { Machine } from '@verbatim/retention/machine'

/** The S3 and PostgreSQL clients are loaded only if an erasure asks about uploads. */
export function uploadsOf(machine: Machine): Uploads {
  async function load(): Promise<Uploads> {
    return (await import('@verbatim/server/stored-erasure')).storedUploads(machine)
  }
  return {
    find: async (wanted) => (await load()).find(wanted),
    erase: async (targets, action, at) => (await load()).erase(targets, action, at),
  }
}
