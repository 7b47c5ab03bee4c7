import { crc32 } from 'node:zlib'
import type { ByteReader } from './log-source.js'

const CHUNK_BYTES = 1024 * 1024
const EDGE_BYTES = 4096

/** A range of a reader, a mebibyte at a time. */
export async function* chunksOf(
  reader: ByteReader,
  start = 0,
  end = reader.stamp.size,
): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield await reader.read(at, Math.min(CHUNK_BYTES, end - at))
}

/** Whether the shorter reader's bytes are the start of the longer one's. */
export async function agree(a: ByteReader, b: ByteReader): Promise<boolean> {
  let at = 0
  for await (const chunk of chunksOf(a, 0, Math.min(a.stamp.size, b.stamp.size))) {
    if (!chunk.equals(await b.read(at, chunk.length))) return false
    at += chunk.length
  }
  return true
}

/** Gives `work` a reader, and closes the reader afterwards. */
export async function reading<Result>(
  opening: ByteReader | Promise<ByteReader>,
  work: (reader: ByteReader) => Promise<Result>,
): Promise<Result> {
  const reader = await opening
  try {
    return await work(reader)
  } finally {
    await reader.close()
  }
}

/** A checksum of the first and last 4 KiB of a range: a cheap sign that the range is still what it was. */
export async function edgesOf(reader: ByteReader, length: number, offset = 0): Promise<number> {
  const head = Math.min(EDGE_BYTES, length)
  const tail = Math.min(EDGE_BYTES, length - head)
  return crc32(
    Buffer.concat([await reader.read(offset, head), await reader.read(offset + length - tail, tail)]),
  )
}
