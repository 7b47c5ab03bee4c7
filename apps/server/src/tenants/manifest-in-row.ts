import { bytesReader } from '@verbatim/log-format'
import type { IndexStore } from '@verbatim/text-evidence'
import type { Manifest } from './project.js'

/**
 * The index's manifest lives in the project's row, so that it changes in one transaction with the logs' rows. This
 * store keeps it in `held`, and passes every other blob on to `store`.
 */
export function withManifest(store: IndexStore, held: { manifest: Manifest | undefined }): IndexStore {
  let puts = 0
  return {
    ...store,
    async open(name) {
      const kind = manifestKindOf(name)
      if (kind === undefined) return store.open(name)
      const { manifest } = held
      return manifest?.kind === kind ? bytesReader(name, manifest.bytes, `${puts}`) : undefined
    },
    async put(name, bytes) {
      const kind = manifestKindOf(name)
      if (kind === undefined) return store.put(name, bytes)
      held.manifest = { kind, bytes }
      puts++
    },
  }
}

/** The kind is the manifest's format alone, so Nodes that differ in their Unicode version still share one index. */
function manifestKindOf(blobName: string): string | undefined {
  return /^(\d+)-.*\.manifest$/.exec(blobName)?.[1]
}
