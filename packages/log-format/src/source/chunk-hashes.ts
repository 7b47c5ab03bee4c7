import { createHash } from 'node:crypto'
import { LogError } from '../errors.js'
import type { ByteReader } from './log-source.js'

export const CHUNK_BYTES = 64 * 1024
/** Half a SHA-256 keeps the manifest of 1 GiB at 256 KiB, which the smallest budget can read. */
const HASH_BYTES = 16
/** A slice and the margins around it touch three chunks. */
const CHUNKS_KEPT = 3

export function sha256(bytes: Uint8Array): Buffer {
  return createHash('sha256').update(bytes).digest()
}

export function manifestLength(size: number): number {
  return Math.ceil(size / CHUNK_BYTES) * HASH_BYTES
}

/** Makes the manifest of a stream of bytes: the hash of each chunk, one after another. */
export class ChunkHasher {
  readonly #hashes: Buffer[] = []
  #rest = Buffer.alloc(0)

  update(bytes: Uint8Array): this {
    this.#rest = Buffer.concat([this.#rest, bytes])
    while (this.#rest.length >= CHUNK_BYTES) this.#hashNext()
    return this
  }

  finish(): { manifest: Buffer; manifestHash: string } {
    if (this.#rest.length > 0) this.#hashNext()
    const manifest = Buffer.concat(this.#hashes)
    return { manifest, manifestHash: sha256(manifest).toString('hex') }
  }

  #hashNext(): void {
    this.#hashes.push(sha256(this.#rest.subarray(0, CHUNK_BYTES)).subarray(0, HASH_BYTES))
    this.#rest = this.#rest.subarray(CHUNK_BYTES)
  }
}

/**
 * A reader that checks each chunk that it touches. The manifest is fetched at the first read.
 * Reads throw `log_changed` if the manifest or a chunk is not what `manifestHash` vouches for.
 */
export function verifiedReader(
  reader: ByteReader,
  manifestHash: string,
  fetchManifest: () => Promise<Buffer>,
): ByteReader {
  const { size } = reader.stamp
  const kept = new Map<number, Buffer>()
  let manifest: Buffer | undefined
  const altered = (): LogError =>
    new LogError('log_changed', `${reader.name} is not what its record vouches for. Restore it from a copy.`)

  async function chunk(index: number, hashes: Buffer): Promise<Buffer> {
    const known = kept.get(index)
    if (known) return known
    const bytes = await reader.read(index * CHUNK_BYTES, Math.min(CHUNK_BYTES, size - index * CHUNK_BYTES))
    if (sha256(bytes).compare(hashes, index * HASH_BYTES, (index + 1) * HASH_BYTES, 0, HASH_BYTES) !== 0)
      throw altered()
    if (kept.size === CHUNKS_KEPT) kept.delete(kept.keys().next().value as number)
    kept.set(index, bytes)
    return bytes
  }

  return {
    ...reader,
    async read(offset, length) {
      if (!manifest) {
        const fetched = await fetchManifest()
        if (fetched.length !== manifestLength(size) || sha256(fetched).toString('hex') !== manifestHash)
          throw altered()
        manifest = fetched
      }
      const first = Math.floor(offset / CHUNK_BYTES)
      const chunks: Buffer[] = []
      for (let index = first; index * CHUNK_BYTES < offset + length; index++)
        chunks.push(await chunk(index, manifest))
      return Buffer.concat(chunks).subarray(offset % CHUNK_BYTES, (offset % CHUNK_BYTES) + length)
    },
  }
}
