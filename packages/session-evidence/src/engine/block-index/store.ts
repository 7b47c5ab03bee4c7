import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ByteReader, bytesReader, openFile } from '@verbatim/log-format'

/** Where one index keeps its named blobs. Any of them may vanish at any time. */
export interface IndexStore {
  open(name: string): Promise<Blob | undefined>
  /** Replaces the blob whole, or leaves it as it was. */
  put(name: string, bytes: Buffer): Promise<void>
  /** Removes the blobs that `isGarbage` picks by name and age. */
  sweep(isGarbage: (name: string, ageMs: number) => boolean): Promise<void>
  /** Whether what is put outlives this process. */
  isDurable(): boolean
}

/** Reading one that is in memory is no I/O, and costs no budget. */
export type Blob = ByteReader & { readonly isInMemory?: boolean }

const MEMORY_BYTES = 160 * 1024 * 1024
/** One cache for the process, least recently used first. */
const memory = new Map<string, Blob>()
let memoryBytes = 0
let memoryVersion = 0

function forget(key: string): void {
  memoryBytes -= memory.get(key)?.stamp.size ?? 0
  memory.delete(key)
}

function remember(key: string, blob: Blob): void {
  forget(key)
  memory.set(key, blob)
  memoryBytes += blob.stamp.size
  for (const oldest of memory.keys()) {
    if (memoryBytes <= MEMORY_BYTES) break
    forget(oldest)
  }
}

export function memoryStore(namespace: string): IndexStore {
  const prefix = `${namespace}\0`
  return {
    isDurable: () => false,
    async open(name) {
      const blob = memory.get(prefix + name)
      if (blob) remember(prefix + name, blob)
      return blob
    },
    async put(name, bytes) {
      remember(prefix + name, { ...bytesReader(name, bytes, `memory ${memoryVersion++}`), isInMemory: true })
    },
    async sweep(isGarbage) {
      for (const key of memory.keys())
        if (key.startsWith(prefix) && isGarbage(key.slice(prefix.length), 0)) forget(key)
    },
  }
}

/** A private folder. Once it cannot be written (read-only, or full), this process goes on in memory. */
export function folderStore(folder: string): IndexStore {
  const overflow = memoryStore(folder)
  const isOverflowing = (): boolean => unwritable.has(folder)
  return {
    isDurable: () => !isOverflowing(),
    async open(name) {
      const held = isOverflowing() ? await overflow.open(name) : undefined
      return held ?? unlessFailing(() => openFile(join(folder, name)))
    },
    async put(name, bytes) {
      if (!isOverflowing() && !writeWhole(folder, name, bytes)) unwritable.add(folder)
      if (isOverflowing()) await overflow.put(name, bytes)
    },
    async sweep(isGarbage) {
      if (isOverflowing()) return overflow.sweep(isGarbage)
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

const unwritable = new Set<string>()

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
