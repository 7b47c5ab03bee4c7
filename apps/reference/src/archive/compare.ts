import type { ByteReader } from '@verbatim/log-format'

const CHUNK_BYTES = 1024 * 1024

export async function* chunksOf(
  reader: ByteReader,
  start = 0,
  end = reader.stamp.size,
): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield await reader.read(at, Math.min(CHUNK_BYTES, end - at))
}

/** Whether the shorter is the start of the longer. */
export async function agree(a: ByteReader, b: ByteReader): Promise<boolean> {
  let at = 0
  for await (const chunk of chunksOf(a, 0, Math.min(a.stamp.size, b.stamp.size))) {
    if (!chunk.equals(await b.read(at, chunk.length))) return false
    at += chunk.length
  }
  return true
}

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
