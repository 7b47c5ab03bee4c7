import { randomUUID } from 'node:crypto'
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  type ByteReader,
  bytesReader,
  fileSource,
  LogError,
  type LogSource,
  openFile,
  type SideFiles,
  sideFilesIn,
} from '@verbatim/log-format'
import { messageOf } from '../app-error.js'
import { COMPRESSED, type LogFile, plainPathOf } from './discover.js'

const MiB = 1024 * 1024
/** Logs shrink about tenfold, and those that repeat an image far more. */
const MAX_EXPANSION = 2000
const ALWAYS_ALLOWED_BYTES = 256 * MiB
const MAX_EXPANDED_BYTES = 16 * 1024 * MiB
const IN_MEMORY_BYTES = 16 * MiB

/** A log's bytes. A compressed log is expanded for as long as it is open; with `upTo`, only about that far. */
export function sourceOf(path: string, upTo = Infinity): LogSource {
  const file = fileSource(path)
  if (!path.endsWith(COMPRESSED)) return file
  return {
    ...file,
    sideFiles: (folderOf) => file.sideFiles?.(folderOf && ((realPath) => folderOf(plainPathOf(realPath)))),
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

/** With its side files wherever they are kept. */
export function fullSourceOf(file: LogFile, upTo?: number): LogSource {
  const source = sourceOf(file.path, upTo)
  return { ...source, sideFiles: (folderOf) => withKeptSides(file, source.sideFiles?.(folderOf)) }
}

export function withKeptSides(
  { keptSides, isCopy }: LogFile,
  own: SideFiles | undefined,
): SideFiles | undefined {
  if (keptSides === undefined) return own
  const kept = sideFilesIn(keptSides)
  if (isCopy || !own) return kept
  return {
    folder: own.folder,
    open: async (name) => (await own.open(name)) ?? kept.open(name),
    version: (name) => own.version?.(name) ?? kept.version(name),
  }
}

async function expand(compressed: ByteReader, upTo: number): Promise<ByteReader> {
  const { expandZstd } = await import('./zstd.js')
  const { size } = compressed.stamp
  const limit = Math.min(MAX_EXPANDED_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, size * MAX_EXPANSION))
  const output = new Overflow()
  try {
    for await (const bytes of expandZstd(compressed)) {
      if (output.size + bytes.length > limit)
        throw new RangeError(`it expands past the limit of ${limit / MiB} MiB`)
      output.write(bytes)
      if (output.size > upTo) break
    }
    return output.reader()
  } catch (cause) {
    throw new LogError(
      'log_unreadable',
      `${compressed.name} cannot be expanded: ${messageOf(cause)}. Restore it from a copy; or save what is left with zstd -dc, and search that with --log.`,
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
