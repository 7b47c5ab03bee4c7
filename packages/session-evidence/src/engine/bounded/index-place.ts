// Where the index of a one-log source is kept.
import { join } from 'node:path'
import { type LogSource, sha256 } from '@verbatim/log-format'
import type { SessionEvidenceSourceOptions } from '../../types.js'
import { folderStore, type IndexStore, memoryStore, storeWithin } from '../block-index/store.js'

/**
 * The index of every source that is given no place for one, or a folder that cannot be written. A host may make a new
 * source for each page, so this outlives the sources. It is the package's only state that does, and `indexStore` replaces it.
 */
const defaultCache = /* @__PURE__ */ memoryStore()

export function storeFor(source: LogSource, options: SessionEvidenceSourceOptions): IndexStore {
  const key = indexKeyOf(source, options)
  if (!options.indexDir) return storeWithin(options.indexStore ?? defaultCache, `${key}-`)
  const folder = join(options.indexDir, key)
  return folderStore(folder, storeWithin(defaultCache, `${folder}\0`))
}

/** A file's path is its alone. A host may give two sessions' logs one name, so there the session is part of the key. */
function indexKeyOf({ name }: LogSource, { logSource, scope }: SessionEvidenceSourceOptions): string {
  const identity = logSource ? JSON.stringify([name, scope.tenantId, scope.projectId, scope.sessionId]) : name
  return sha256(Buffer.from(identity)).toString('hex', 0, 12)
}
