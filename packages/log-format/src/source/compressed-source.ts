import { randomUUID } from 'node:crypto'
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { createZstdDecompress } from 'node:zlib'
import { LogError } from '../errors.js'
import { fileSource, openFile } from './file-source.js'
import { type ByteReader, bytesReader, type LogSource } from './log-source.js'
import { chunksOf } from './readers.js'

/** The ending of a compressed log's name. */
export const COMPRESSED = '.zst'

const MiB = 1024 * 1024
/** Logs shrink about tenfold, and those that repeat an image far more. */
const MAX_EXPANSION = 2000
const ALWAYS_ALLOWED_BYTES = 256 * MiB
const MAX_EXPANDED_BYTES = 16 * 1024 * MiB
const IN_MEMORY_BYTES = 16 * MiB
/** Bytes after the last whole frame may be a frame that was cut, so they are an error. */
const ZSTD_OPTIONS = { rejectGarbageAfterEnd: true, chunkSize: 128 * 1024 }

/** The path that a log has, or had before it was compressed. Its side files go by this one. */
export function plainPathOf(path: string): string {
  return path.endsWith(COMPRESSED) ? path.slice(0, -COMPRESSED.length) : path
}

/** As `fileSource`, but a `.zst` file is expanded for as long as it is open; with `upTo`, only about that far. */
export function expandingSource(path: string, upTo = Infinity): LogSource {
  const file = fileSource(path)
  if (!path.endsWith(COMPRESSED)) return file
  return {
    ...file,
    sideFiles: (folderOf) =>
      file.sideFiles?.(folderOf && ((realPath, name) => folderOf(plainPathOf(realPath), name))),
    async open() {
      const compressed = await file.open()
      try {
        const expanded = await expand(compressed, upTo)
        // A compressed log is never taken to have grown, so its identity is its version.
        const { version } = compressed.stamp
        const stamp = { size: expanded.stamp.size, identity: version, version }
        return { ...expanded, name: path, stamp, currentStamp: async () => stamp }
      } finally {
        await compressed.close()
      }
    },
  }
}

async function expand(compressed: ByteReader, upTo: number): Promise<ByteReader> {
  const { size } = compressed.stamp
  const limit = Math.min(MAX_EXPANDED_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, size * MAX_EXPANSION))
  const output = new Overflow()
  try {
    for await (const bytes of Readable.from(chunksOf(compressed)).compose(
      createZstdDecompress(ZSTD_OPTIONS),
    )) {
      if (output.size + bytes.length > limit)
        throw new RangeError(`it expands past the limit of ${limit / MiB} MiB`)
      output.write(bytes)
      if (output.size > upTo) break
    }
    return output.reader()
  } catch (cause) {
    throw new LogError(
      'log_unreadable',
      `${compressed.name} cannot be expanded: ${(cause as Error).message}. Restore it from a copy; or save what is left with zstd -dc, and search that file.`,
      { cause },
    )
  } finally {
    output.close()
  }
}

/** Bytes in memory, or when there are many, in a private file that has no name and so cannot be left behind. */
class Overflow {
  size = 0
  #chunks: Buffer[] = []
  #file: { readonly descriptor: number; readonly reader: ByteReader } | undefined
  #isHandedOver = false

  write(chunk: Uint8Array): void {
    this.size += chunk.length
    this.#chunks.push(Buffer.from(chunk))
    if (this.size <= IN_MEMORY_BYTES) return
    if (!this.#file) {
      const path = join(tmpdir(), `verbatim-${randomUUID()}`)
      this.#file = { descriptor: openSync(path, 'wx', 0o600), reader: openFile(path) }
      rmSync(path)
    }
    for (const held of this.#chunks.splice(0)) writeFileSync(this.#file.descriptor, held)
  }

  reader(): ByteReader {
    this.#isHandedOver = true
    const reader = this.#file?.reader ?? bytesReader('', Buffer.concat(this.#chunks), '')
    return { ...reader, stamp: { ...reader.stamp, size: this.size } }
  }

  close(): void {
    if (this.#file) closeSync(this.#file.descriptor)
    if (!this.#isHandedOver) void this.#file?.reader.close()
  }
}
