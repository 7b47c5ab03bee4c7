import { isUtf8 } from 'node:buffer'
import { randomUUID } from 'node:crypto'
import { StringDecoder } from 'node:string_decoder'
import { LogError } from '../../errors.js'
import { ChunkHasher } from '../../source/chunk-hashes.js'
import type { ResultStream } from './events.js'
import type { LockedStore } from './store.js'

const INLINE_BYTES = 64 * 1024
const PREVIEW_BYTES = 2048

export interface StoredResult {
  readonly result: string
  readonly spill?: { readonly file: string; readonly bytes: number; readonly manifestHash: string }
}

/** Short text stays in its record. Anything else is made durable in a side file first, and leaves a preview. */
export async function storeResult(
  result: string | ResultStream,
  put: LockedStore['putSideFile'],
): Promise<StoredResult> {
  const chunks = chunksOf(result)
  try {
    const start = await readStart(chunks)
    if (start.length <= INLINE_BYTES && isUtf8(start)) return { result: start.toString() }
    const preview = new StringDecoder().write(start.subarray(0, PREVIEW_BYTES))
    return { result: preview, spill: await spill(start, chunks, put) }
  } finally {
    // A store that failed may have left the host's stream open.
    await chunks.return(undefined)
  }
}

async function* chunksOf(content: string | Buffer | ResultStream): AsyncGenerator<Buffer> {
  const pieces = typeof content === 'string' || Buffer.isBuffer(content) ? [content] : content
  for await (const piece of pieces) yield Buffer.from(piece)
}

/** Takes chunks until they end, or are too many bytes for a record. */
async function readStart(chunks: AsyncIterator<Buffer>): Promise<Buffer> {
  const taken: Buffer[] = []
  let length = 0
  while (length <= INLINE_BYTES) {
    const next = await chunks.next()
    if (next.done) break
    taken.push(next.value)
    length += next.value.length
  }
  return Buffer.concat(taken)
}

async function spill(
  start: Buffer,
  rest: AsyncIterable<Buffer>,
  put: LockedStore['putSideFile'],
): Promise<StoredResult['spill']> {
  const file = `${randomUUID()}.txt`
  const hasher = new ChunkHasher()
  let bytes = 0
  let isWhole = false
  let streamError: unknown

  function counted(chunk: Buffer): Buffer {
    hasher.update(chunk)
    bytes += chunk.length
    return chunk
  }
  async function* content(): AsyncGenerator<Buffer> {
    yield counted(start)
    try {
      for await (const chunk of rest) yield counted(chunk)
      isWhole = true
    } catch (error) {
      streamError = error
      throw error
    }
  }

  // The failure of the host's own stream is not the store's, and reaches the host as it was thrown.
  await put(file, content()).catch((storeError) => {
    throw streamError ?? storeError
  })
  if (!isWhole) throw streamError ?? leftUnread(file)
  const { manifest, manifestHash } = hasher.finish()
  await put(`${file}.manifest`, chunksOf(manifest))
  return { file, bytes, manifestHash }
}

function leftUnread(file: string): LogError {
  return new LogError(
    'write_failed',
    `The store's putSideFile resolved before it had read all of ${file}. Make it await every chunk. The record was not written.`,
  )
}
