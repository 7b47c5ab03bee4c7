import type { Bucket, Pinned } from './bucket.js'
import { logsPrefixOf, type Snapshot } from './project.js'
import { repinned, type StoredFile } from './stored-file.js'
import type { StoredLog } from './stored-source.js'

/** Where the bucket is not as a project's rows say. */
export interface Survey {
  /** The keys of the pieces that are gone, or that may hold other bytes. */
  readonly lostKeys: ReadonlySet<string>
  /** Logs whose objects hold the right bytes under new ETags, with their new pins. */
  readonly repinnedLogs: readonly StoredLog[]
}

/** It takes one listing. Only a file whose ETags have changed is read. */
export async function surveyLogs(bucket: Bucket, project: Snapshot): Promise<Survey> {
  const objects = await bucket.objectsUnder(logsPrefixOf(project))
  const listed = new Map(objects.map((object) => [object.key, object]))
  const lostKeys = new Set<string>()

  function isAsPinned({ key, size, etag }: Pinned): boolean {
    const object = listed.get(key)
    return object?.size === size && object.etag === etag
  }
  async function surveyed(file: StoredFile): Promise<StoredFile> {
    const doubtful = file.pieces.filter((piece) => !isAsPinned(piece))
    if (doubtful.length === 0) return file
    const isAllListed = doubtful.every(({ key }) => listed.has(key))
    const found = isAllListed ? await repinned(bucket, file) : undefined
    if (found) return found
    for (const { key } of doubtful) lostKeys.add(key)
    return file
  }

  const repinnedLogs: StoredLog[] = []
  for (const stored of project.logs.values()) {
    const log = await surveyed(stored.log)
    let isRepinned = log !== stored.log
    const sides = new Map<string, StoredFile>()
    for (const [name, file] of stored.sides) {
      const side = await surveyed(file)
      sides.set(name, side)
      isRepinned ||= side !== file
    }
    if (isRepinned) repinnedLogs.push({ ...stored, log, sides: [...sides] })
  }
  return { lostKeys, repinnedLogs }
}
