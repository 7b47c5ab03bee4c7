// The calls here are synchronous on purpose: through the thread pool, small reads take ten times as long.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  realpathSync,
  type Stats,
} from 'node:fs'
import { resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { LogError } from '../errors.js'
import type { ByteReader, LogSource, SideFiles, Stamp } from './log-source.js'

/** File times move in steps up to this long, so a second change within one step would leave no trace. */
const CLOCK_STEP_MS = 11
const MAY_BE_MISSING = { throwIfNoEntry: false, bigint: false } as const

/** A log on a local disk. `sideFolder` replaces the format's own rule for where its side files are. */
export function fileSource(path: string, options: { readonly sideFolder?: string } = {}): LogSource {
  const name = resolve(path)
  return {
    name,
    open: () => openSettled(name),
    sideFiles(folderOf) {
      try {
        if (options.sideFolder) return sideFilesIn(realpathSync.native(options.sideFolder))
        const logPath = realpathSync.native(name)
        return folderOf && sideFilesBy((sideName) => folderOf(logPath, sideName))
      } catch {
        return undefined
      }
    },
  }
}

/** Each side file from the folder that its format gives for it. No symbolic link may lead that folder elsewhere. */
function sideFilesBy(folderOf: (name?: string) => string): SideFiles {
  const byFolder = new Map<string, Required<SideFiles> | undefined>()
  function holderOf(name?: string): Required<SideFiles> | undefined {
    const folder = folderOf(name)
    if (!byFolder.has(folder)) byFolder.set(folder, isRealPath(folder) ? sideFilesIn(folder) : undefined)
    return byFolder.get(folder)
  }
  return {
    folder: holderOf()?.folder ?? '',
    open: async (name) => holderOf(name)?.open(name),
    version: (name) => holderOf(name)?.version(name),
  }
}

function isRealPath(path: string): boolean {
  try {
    return realpathSync.native(path) === path
  } catch {
    return false
  }
}

/** Waits out the clock step of a file that has just changed, so that its next change gives it another version. */
async function openSettled(path: string, flags = 0): Promise<ByteReader> {
  const reader = openFile(path, flags)
  const age = Date.now() - reader.changedAt
  if (age < -1 || age > CLOCK_STEP_MS) return reader
  await reader.close()
  await sleep(CLOCK_STEP_MS - age)
  return openFile(path, flags)
}

/** A side file that is gone, emptied, forbidden, or not a plain file counts as absent. Its preview then stands in. */
export function sideFilesIn(folder: string): Required<SideFiles> {
  // The log may come from a system with either separator.
  const pathOf = (name: string): string =>
    folder + sep + name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
  return {
    folder,
    async open(name) {
      try {
        const reader = await openSettled(pathOf(name), constants.O_NOFOLLOW)
        if (reader.stamp.size > 0) return reader
        await reader.close()
        return undefined
      } catch {
        return undefined
      }
    },
    version(name) {
      try {
        const stats = lstatSync(pathOf(name), MAY_BE_MISSING)
        return stats?.isFile() && stats.size > 0 ? versionOf(stats) : undefined
      } catch {
        return undefined
      }
    },
  }
}

/** The `version` that a reader of this file would have. Times are split into small integers, since other numbers are slow to print. */
export function versionOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${(mtimeMs / 1000) | 0} ${(ctimeMs / 1000) | 0} ${((mtimeMs % 1000) * 1000) | 0} ${((ctimeMs % 1000) * 1000) | 0}`
}

function stampOf(stats: Stats): Stamp {
  return { size: stats.size, identity: `${stats.ino}`, version: versionOf(stats) }
}

/** Opens a plain file, and never waits on a FIFO. @throws {LogError} */
export function openFile(name: string, flags = 0): ByteReader & { readonly changedAt: number } {
  const file = explained(name, () => openSync(name, constants.O_RDONLY | constants.O_NONBLOCK | flags))
  const stats = fstatSync(file)
  if (!stats.isFile()) {
    closeSync(file)
    const kind = stats.isDirectory() ? 'a folder' : 'a pipe or a device'
    throw new LogError('not_a_log', `${name} is ${kind}, not a session log. Pass a session's .jsonl file.`)
  }
  return {
    name,
    stamp: stampOf(stats),
    changedAt: stats.ctimeMs,
    async read(offset, length, spare) {
      const bytes = spare?.subarray(0, length) ?? Buffer.allocUnsafe(length)
      for (let filled = 0; filled < length;) {
        const count = explained(name, () => readSync(file, bytes, filled, length - filled, offset + filled))
        if (count === 0)
          throw new LogError('log_changed', `${name} was cut short while it was read. Search again.`)
        filled += count
      }
      return bytes
    },
    currentStamp: async () => stampOf(fstatSync(file)),
    close: async () => closeSync(file),
  }
}

function explained<Result>(name: string, action: () => Result): Result {
  try {
    return action()
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new LogError(
        'log_not_found',
        `${name} does not exist. Check the path, or whether the log was moved.`,
        { cause },
      )
    }
    throw new LogError(
      'log_unreadable',
      `${name} cannot be read (${code}). Check its permissions and its disk.`,
      { cause },
    )
  }
}
