import { bytesReader } from '@verbatim/log-format'
import { IndexDamaged, type IndexStore } from '@verbatim/text-evidence'
import type { Bucket, ObjectVersion } from './bucket.js'
import { ObjectLost } from './store-errors.js'

/** A blob this small is fetched whole, in one round trip, for all later searches. */
const WHOLE_BYTES = 256 * 1024

/** Segments and spills, as objects under a prefix. They carry their own checksums, so their reads need no pin. */
export function s3IndexStore(bucket: Bucket, prefix: string, onLost?: () => Promise<void>): IndexStore {
  async function unlessLost<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work
    } catch (error) {
      if (!(error instanceof ObjectLost)) throw error
      await onLost?.()
      return undefined
    }
  }
  return {
    isDurable: () => true,
    async open(name) {
      const key = prefix + name
      const size = await unlessLost(bucket.sizeOf(key))
      if (size === undefined) return undefined
      if (size <= WHOLE_BYTES) {
        const bytes = await unlessLost(bucket.read({ key }, 0, size))
        return bytes && bytesReader(name, bytes, name)
      }
      const stamp = { size, identity: name, version: name }
      return {
        name,
        stamp,
        read: async (offset, length) =>
          (await unlessLost(bucket.read({ key }, offset, length))) ?? Promise.reject(new IndexDamaged(name)),
        currentStamp: async () => stamp,
        close: async () => {},
      }
    },
    async put(name, bytes) {
      await bucket.write(prefix + name, bytes)
    },
    async sweep(isGarbage) {
      await bucket.destroy(await garbageUnder(bucket, prefix, isGarbage))
    },
  }
}

export type IsGarbage = Parameters<IndexStore['sweep']>[0]

export async function garbageUnder(
  bucket: Bucket,
  prefix: string,
  isGarbage: IsGarbage,
): Promise<ObjectVersion[]> {
  const versions = await bucket.versionsUnder(prefix)
  return versions.filter(({ key }) => isGarbage(key.slice(prefix.length), Infinity))
}
