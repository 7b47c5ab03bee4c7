import { win32 } from 'node:path'
import { type ByteReader, LogError, type LogSource, type SessionFacts } from '@verbatim/log-format'
import { type Bucket, ObjectLost, type Pinned } from './bucket.js'

/** A file as objects that follow one another. An object cannot grow, so each upload adds more of them. */
export interface StoredFile {
  readonly size: number
  readonly sha256: string
  /** The version of the file that it was taken from. */
  readonly original: string
  readonly pieces: readonly Pinned[]
}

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

/** Each read is one ranged GET for each object that it touches, all at once, and opening costs none. */
export function storedReader(bucket: Bucket, name: string, { size, sha256, pieces }: StoredFile): ByteReader {
  const stamp = { size, identity: name, version: sha256 }
  return {
    name,
    stamp,
    async read(offset, length) {
      const reads: Promise<Buffer>[] = []
      let start = 0
      for (const piece of pieces) {
        const [from, to] = [Math.max(offset, start), Math.min(offset + length, start + piece.size)]
        if (from < to) reads.push(bucket.read(piece, from - start, to - from))
        start += piece.size
      }
      try {
        const bytes = Buffer.concat(await Promise.all(reads))
        if (bytes.length === length) return bytes
      } catch (error) {
        if (!(error instanceof ObjectLost)) throw error
      }
      throw new LogError(
        'log_changed',
        `An object of ${name} is gone or was replaced. Search again, or restore the object.`,
      )
    },
    currentStamp: async () => stamp,
    close: async () => {},
  }
}

function sideFileOf({ sides }: Pick<StoredLog, 'sides'>, name: string): StoredFile | undefined {
  return sides.find(([each]) => each === win32.basename(name))?.[1]
}

export function storedSource(bucket: Bucket, stored: Pick<StoredLog, 'name' | 'log' | 'sides'>): LogSource {
  return {
    name: stored.name,
    open: async () => storedReader(bucket, stored.name, stored.log),
    sideFiles: () => ({
      folder: '',
      async open(name) {
        const file = sideFileOf(stored, name)
        return file && storedReader(bucket, name, file)
      },
      version: (name) => sideFileOf(stored, name)?.sha256,
    }),
  }
}
