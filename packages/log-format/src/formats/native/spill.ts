import { isUtf8 } from 'node:buffer'
import { randomUUID } from 'node:crypto'
import { type FileHandle, open, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import { ChunkHasher } from '../../source/chunk-hashes.js'
import type { ResultStream } from './events.js'

const INLINE_BYTES = 64 * 1024
const PREVIEW_BYTES = 2048

export interface StoredResult {
  readonly result: string
  readonly spill?: { readonly file: string; readonly bytes: number; readonly manifestHash: string }
}

/** Short text stays in its record. Anything else is made durable in `folder` first, and leaves a preview. */
export async function storeResult(result: string | ResultStream, folder: string): Promise<StoredResult> {
  const file = `${randomUUID()}.txt`
  const path = join(folder, file)
  const hasher = new ChunkHasher()
  let start = Buffer.alloc(0)
  let bytes = 0
  let handle: FileHandle | undefined
  const begin = async (): Promise<FileHandle> => {
    await writeFile(path, start, { flag: 'wx', mode: 0o600 })
    return open(path, 'a')
  }
  try {
    for await (const piece of typeof result === 'string' ? [result] : result) {
      const chunk = Buffer.from(piece)
      hasher.update(chunk)
      bytes += chunk.length
      if (handle) await handle.writeFile(chunk)
      else start = Buffer.concat([start, chunk])
      if (bytes > INLINE_BYTES) handle ??= await begin()
    }
    if (!handle && isUtf8(start)) return { result: start.toString() }
    handle ??= await begin()
    const { manifest, manifestHash } = hasher.finish()
    await handle.sync()
    await writeFile(`${path}.manifest`, manifest, { mode: 0o600, flush: true })
    await syncFolder(folder)
    return {
      result: new StringDecoder().write(start.subarray(0, PREVIEW_BYTES)),
      spill: { file, bytes, manifestHash },
    }
  } catch (error) {
    await rm(path, { force: true })
    throw error
  } finally {
    await handle?.close()
  }
}

/** A new file outlives a power cut only once its folder is synced too. Windows has no such call, and no need. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}
