import { type FileHandle, mkdir, open, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileSource, openFile } from '../../source/file-source.js'
import { native } from './index.js'
import { lockFolder } from './lock.js'
import type { LockedStore, NativeLogStore } from './store.js'

/** A native log in a file, with its side files and its lock in the folder of the same name. */
export function folderStore(logPath: string): NativeLogStore {
  return {
    ...fileSource(logPath),
    // The writer never compares versions, so it need not wait for the file's time to settle.
    open: async () => openFile(logPath),
    lock: () => lockLog(logPath),
  }
}

async function lockLog(logPath: string): Promise<LockedStore> {
  const sideFolder = native.sideFolder(logPath)
  const sessionFolder = dirname(sideFolder)
  await mkdir(sideFolder, { recursive: true, mode: 0o700 })
  const unlock = await lockFolder(sessionFolder)
  let log: FileHandle
  try {
    log = await openDurably(logPath, sessionFolder)
  } catch (error) {
    await unlock()
    throw error
  }
  return {
    async append(bytes) {
      unlock.confirm()
      await log.writeFile(bytes)
      await log.datasync()
    },
    putSideFile: (name, chunks) => putFile(join(sideFolder, name), chunks),
    async setAside({ name, offset, bytes }) {
      await putFile(join(sessionFolder, name), bytes)
      await log.truncate(offset)
      await log.datasync()
    },
    unlock: () => log.close().finally(unlock),
  }
}

/** Opens the log for appending, and syncs the folders that name it and its side folder. */
async function openDurably(logPath: string, sessionFolder: string): Promise<FileHandle> {
  const log = await open(logPath, 'a', 0o600)
  try {
    await syncFolder(sessionFolder)
    await syncFolder(dirname(logPath))
    return log
  } catch (error) {
    await log.close()
    throw error
  }
}

async function putFile(path: string, content: Buffer | AsyncIterable<Buffer>): Promise<void> {
  try {
    await writeFile(path, content, { mode: 0o600, flush: true })
    await syncFolder(dirname(path))
  } catch (error) {
    await rm(path, { force: true })
    throw error
  }
}

/** A new file outlives a power cut only once its folder is synced too. Windows has no such call, and no need. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}
