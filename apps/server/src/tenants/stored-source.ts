import { win32 } from 'node:path'
import {
  type ByteReader,
  LogError,
  type LogSource,
  type SessionFacts,
  type SideFiles,
} from '@verbatim/log-format'
import type { LogFile } from '@verbatim/text-evidence'
import type { Bucket } from './bucket.js'
import { ObjectLost } from './store-errors.js'
import { readStored, type StoredFile } from './stored-file.js'

/** The `details` of a log's row. With the objects that it names, it is the whole log: the index is only a cache. */
export interface StoredLog {
  readonly version: 1
  /** `<log key>-<generation>/<the file's name>` */
  readonly name: string
  readonly format: string
  readonly key: string
  readonly session: SessionFacts & { readonly sessionId: string }
  readonly modifiedAt: number
  readonly log: StoredFile
  readonly sides: readonly (readonly [name: string, file: StoredFile])[]
}

export function fileOf({ name, log, modifiedAt, format, key, session }: StoredLog): LogFile {
  return { name, size: log.size, version: log.sha256, modifiedAt, head: { format, key, session } }
}

/** Opening costs no request. */
export function storedReader(bucket: Bucket, name: string, file: StoredFile): ByteReader {
  const stamp = { size: file.size, identity: name, version: file.sha256 }
  return {
    name,
    stamp,
    async read(offset, length) {
      try {
        const bytes = await readStored(bucket, file, offset, length)
        if (bytes.length === length) return bytes
      } catch (error) {
        if (!(error instanceof ObjectLost)) throw error
      }
      throw new LogError(
        'log_changed',
        `An object of ${name} is gone or was replaced. Upload the log again, or restore the object.`,
      )
    },
    currentStamp: async () => stamp,
    close: async () => {},
  }
}

export function storedSource(bucket: Bucket, stored: Pick<StoredLog, 'name' | 'log' | 'sides'>): LogSource {
  return {
    name: stored.name,
    open: async () => storedReader(bucket, stored.name, stored.log),
    sideFiles: () => storedSideFiles(bucket, new Map(stored.sides)),
  }
}

function storedSideFiles(bucket: Bucket, files: ReadonlyMap<string, StoredFile>): SideFiles {
  return {
    folder: '',
    async open(name) {
      const file = files.get(win32.basename(name))
      return file && storedReader(bucket, name, file)
    },
    version: (name) => files.get(win32.basename(name))?.sha256,
  }
}
