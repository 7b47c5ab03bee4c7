import { crc32 } from 'node:zlib'
import type { ByteReader } from '@verbatim/log-format'

/** Part of the index is gone or is not what was written. The logs that it covered are indexed again. */
export class IndexDamaged extends Error {
  constructor(readonly blob: string) {
    super(`${blob} in the index is missing or damaged`)
  }
}

// A flipped bit in a row would be a silent miss, so every page carries a checksum. It is seeded with the
// blob's name and the page's number, and so also catches a page that is in the wrong place.
const PAGE_BYTES = 1024
const BODY_BYTES = PAGE_BYTES - 4

function checksum(body: Buffer, seed: number, page: number): number {
  return crc32(body, (seed + page) >>> 0)
}

export function toPages(name: string, bytes: Buffer): Buffer {
  const seed = crc32(name)
  const count = Math.ceil(bytes.length / BODY_BYTES)
  const pages = Buffer.alloc(count * PAGE_BYTES)
  for (let page = 0; page < count; page++) {
    const start = page * PAGE_BYTES
    bytes.copy(pages, start, page * BODY_BYTES, (page + 1) * BODY_BYTES)
    pages.writeUInt32LE(checksum(pages.subarray(start, start + BODY_BYTES), seed, page), start + BODY_BYTES)
  }
  return pages
}

/** A range of the bytes that `toPages` was given. */
export async function readPages(
  name: string,
  reader: ByteReader,
  offset: number,
  length: number,
): Promise<Buffer> {
  if (length === 0) return Buffer.alloc(0)
  const seed = crc32(name)
  const first = Math.floor(offset / BODY_BYTES)
  const count = Math.ceil((offset + length) / BODY_BYTES) - first
  if ((first + count) * PAGE_BYTES > reader.stamp.size) throw new IndexDamaged(name)
  const pages = await reader.read(first * PAGE_BYTES, count * PAGE_BYTES)
  const bodies: Buffer[] = []
  for (let page = 0; page < count; page++) {
    const body = pages.subarray(page * PAGE_BYTES, page * PAGE_BYTES + BODY_BYTES)
    if (checksum(body, seed, first + page) !== pages.readUInt32LE(page * PAGE_BYTES + BODY_BYTES))
      throw new IndexDamaged(name)
    bodies.push(body)
  }
  const start = offset % BODY_BYTES
  return (count === 1 ? pages : Buffer.concat(bodies)).subarray(start, start + length)
}
