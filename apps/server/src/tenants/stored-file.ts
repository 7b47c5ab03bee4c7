import { createHash } from 'node:crypto'
import type { Bucket, Pinned } from './bucket.js'
import { ObjectLost, ObjectReplaced } from './store-errors.js'

/** A file as objects that follow one another. An object cannot grow, so each upload adds more of them. */
export interface StoredFile {
  readonly size: number
  readonly sha256: string
  /** The version of the file that it was taken from. */
  readonly original: string
  readonly pieces: readonly Pinned[]
}

/** So that a restored file is checked once, however many reads meet it. */
const repinnings = new WeakMap<StoredFile, Promise<StoredFile | undefined>>()

/** @throws {ObjectLost} */
export async function readStored(
  bucket: Bucket,
  file: StoredFile,
  offset: number,
  length: number,
): Promise<Buffer> {
  try {
    return await readPieces(bucket, file, offset, length)
  } catch (error) {
    if (!(error instanceof ObjectReplaced)) throw error
    const current = await repinnedOnce(bucket, file)
    if (!current) throw error
    return readPieces(bucket, current, offset, length)
  }
}

/** One ranged GET for each object that the range touches, all at once. */
async function readPieces(
  bucket: Bucket,
  { pieces }: StoredFile,
  offset: number,
  length: number,
): Promise<Buffer> {
  const reads: Promise<Buffer>[] = []
  let start = 0
  for (const piece of pieces) {
    const from = Math.max(offset, start)
    const to = Math.min(offset + length, start + piece.size)
    if (from < to) reads.push(bucket.read(piece, from - start, to - from))
    start += piece.size
  }
  return Buffer.concat(await Promise.all(reads))
}

/** Only a success is remembered, since a restore may still be under way. */
async function repinnedOnce(bucket: Bucket, file: StoredFile): Promise<StoredFile | undefined> {
  const repinning = repinnings.get(file) ?? repinned(bucket, file)
  repinnings.set(file, repinning)
  const current = await repinning.catch(() => undefined)
  if (!current) repinnings.delete(file)
  return repinning
}

/**
 * The file, pinned to the objects that its keys have now, or undefined if those do not hold its bytes. A restore can
 * give the same bytes another ETag, and then only the hash of the whole file tells.
 */
export async function repinned(bucket: Bucket, file: StoredFile): Promise<StoredFile | undefined> {
  try {
    const pieces: Pinned[] = []
    for (const { key, size } of file.pieces) {
      const current = await bucket.pin(key)
      if (current.size !== size) return undefined
      pieces.push(current)
    }
    if (pieces.every(({ etag }, at) => etag === file.pieces[at]?.etag)) return file
    const hash = createHash('sha256')
    for (const piece of pieces) hash.update(await bucket.read(piece, 0, piece.size))
    return hash.digest('hex') === file.sha256 ? { ...file, pieces } : undefined
  } catch (error) {
    if (error instanceof ObjectLost) return undefined
    throw error
  }
}
