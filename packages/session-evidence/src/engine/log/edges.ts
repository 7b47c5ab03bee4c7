import { crc32 } from 'node:zlib'
import type { ByteReader } from '@verbatim/log-format'

const EDGE_BYTES = 4096

/** A checksum of the first and last 4 KiB of a range: a cheap sign that the range is still what it was. */
export async function edgesOf(reader: ByteReader, length: number, offset = 0): Promise<number> {
  const head = Math.min(EDGE_BYTES, length)
  const tail = Math.min(EDGE_BYTES, length - head)
  return crc32(
    Buffer.concat([await reader.read(offset, head), await reader.read(offset + length - tail, tail)]),
  )
}
