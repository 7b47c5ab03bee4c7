import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ByteReader, bytesReader, openFile } from '@verbatim/log-format'
import type { LRUCache } from 'lru-cache'

/** Where one index keeps its named blobs. Any of them may vanish at any time. */
export interface IndexStore {
  /** Undefined if there is no such blob. The reader's `stamp.version` must change with every `put` of that name. */
  open(name: string): Promise<Blob | undefined>
  /** Replaces the blob whole, or leaves it as it was. */
  put(name: string, bytes: Buffer): Promise<void>
  /** Removes the blobs that `isGarbage` picks by name and age. */
  sweep(isGarbage: (name: string, ageMs: number) => boolean): Promise<void>
  /** Whether what is put outlives this process. */
  isDurable(): boolean
}

/** Reading a blob that is in memory is no I/O, and costs no budget. */
export type Blob = ByteReader & { readonly isInMemory?: boolean }

const MEMORY_BYTES = 160 * 1024 * 1024

/** Keeps up to 160 MiB of blobs in memory, and drops the least recently used. A larger blob is not kept at all. */
export function memoryStore(): IndexStore {
  let blobs: LRUCache<string, Blob> | undefined
  return {
    isDurable: () => false,
    open: async (name) => blobs?.get(name),
    async put(name, bytes) {
      // Loading it takes several milliseconds, which a command whose index is on disk should not pay.
      const { LRUCache } = await import('lru-cache')
      blobs ??= new LRUCache({ maxSize: MEMORY_BYTES, sizeCalculation: (blob) => blob.stamp.size + 1 })
      blobs.set(name, { ...bytesReader(name, bytes, randomUUID()), isInMemory: true })
    },
    async sweep(isGarbage) {
      for (const name of [...(blobs?.keys() ?? [])]) if (isGarbage(name, 0)) blobs?.delete(name)
    },
  }
}

/** One of several indexes in a store. Its blobs' names start with the prefix. */
export function storeWithin(store: IndexStore, prefix: string): IndexStore {
  return {
    isDurable: () => store.isDurable(),
    open: (name) => store.open(prefix + name),
    put: (name, bytes) => store.put(prefix + name, bytes),
    sweep: (isGarbage) =>
      store.sweep((name, ageMs) => name.startsWith(prefix) && isGarbage(name.slice(prefix.length), ageMs)),
  }
}

/**
 * A private folder. Once it cannot be written (read-only, or full), this store goes on in `overflow`. So does a later
 * store of the same folder, once it finds a blob in the same overflow.
 */
export function folderStore(folder: string, overflow = memoryStore()): IndexStore {
  let isOverflowing = false
  return {
    isDurable: () => !isOverflowing,
    async open(name) {
      const held = await overflow.open(name)
      if (held) isOverflowing = true
      return held ?? unlessFailing(() => openFile(join(folder, name)))
    },
    async put(name, bytes) {
      if (!isOverflowing) {
        const isWritten = writeWhole(folder, name, bytes)
        isOverflowing = !isWritten
      }
      if (isOverflowing) await overflow.put(name, bytes)
    },
    async sweep(isGarbage) {
      if (isOverflowing) return overflow.sweep(isGarbage)
      for (const name of unlessFailing(() => readdirSync(folder)) ?? []) {
        const path = join(folder, name)
        // Another process may be sweeping too, and the next sweep takes what is left.
        unlessFailing(() => {
          if (isGarbage(name, Infinity) && isGarbage(name, Date.now() - statSync(path).mtimeMs))
            rmSync(path, { force: true })
        })
      }
    },
  }
}

function unlessFailing<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

function writeWhole(folder: string, name: string, bytes: Buffer): boolean {
  const draft = join(folder, `${randomUUID()}.draft`)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    try {
      writeFileSync(draft, bytes, { mode: 0o600, flag: 'wx' })
      renameSync(draft, join(folder, name))
    } finally {
      rmSync(draft, { force: true })
    }
    return true
  } catch {
    return false
  }
}
