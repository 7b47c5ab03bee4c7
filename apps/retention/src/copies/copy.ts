import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { agree, type ByteReader, chunksOf, openFile, reading, syncFolder } from '@verbatim/log-format'
import * as z from 'zod/mini'
import { AppError } from '../errors.js'
import { writeStored } from '../store/stored-files.js'
import { copiesIn, recordFileOf } from './layout.js'

const record = z.object({
  version: z.literal(1),
  sessionId: z.string(),
  /** Where the log was when it was last archived. Older copies do not say. */
  originalPath: z.optional(z.string()),
  /** By path inside the copy. `original` is the version of the file that it was taken from. */
  files: z.record(z.string(), z.object({ size: z.int(), sha256: z.string(), original: z.string() })),
})
type CopyRecord = z.infer<typeof record>

/** One generation of a log and its side files. Bytes are only ever added to it. */
export class Copy {
  private constructor(
    readonly folder: string,
    readonly record: CopyRecord,
  ) {}

  static start(folder: string, sessionId: string): Copy {
    return new Copy(folder, { version: 1, sessionId, files: {} })
  }

  /** Undefined if its record is damaged, or of a later version. It is then searched, and never written to. */
  static open(folder: string): Copy | undefined {
    try {
      return new Copy(folder, record.parse(JSON.parse(readFileSync(recordFileOf(folder), 'utf8'))))
    } catch {
      return undefined
    }
  }

  get bytes(): number {
    return Object.values(this.record.files).reduce((sum, { size }) => sum + size, 0)
  }

  /** When the original was last written, by the version noted of it. Undefined if no version is noted. */
  get originalModifiedAt(): number | undefined {
    const [, log] = Object.entries(this.record.files).find(([name]) => name.startsWith('log/')) ?? []
    const [_inode, _size, modifiedSeconds] = log?.original.split(' ') ?? []
    return modifiedSeconds === undefined ? undefined : Number(modifiedSeconds) * 1000
  }

  isCurrent(name: string, original: ByteReader): boolean {
    const noted = this.record.files[name]
    const size = statSync(join(this.folder, name), { throwIfNoEntry: false })?.size
    return noted?.original === original.stamp.version && noted.size === size
  }

  /** Whether an original starts with all that is kept of it. */
  async isStartOf(name: string, original: ByteReader): Promise<boolean> {
    const path = join(this.folder, name)
    if (this.isCurrent(name, original) || !existsSync(path)) return true
    return reading(
      openFile(path),
      async (kept) => kept.stamp.size <= original.stamp.size && agree(kept, original),
    )
  }

  /**
   * Appends what the original has more, makes it durable, and reads it back. If this is killed, what is there
   * is still the start of the original, so the next run goes on from it.
   * @returns The bytes added.
   */
  async extend(name: string, original: ByteReader): Promise<number> {
    if (this.isCurrent(name, original)) return 0
    const path = join(this.folder, name)
    const file = await open(path, 'a', 0o600)
    try {
      const had = (await file.stat()).size
      const { size, version } = original.stamp
      for await (const chunk of chunksOf(original, had)) await file.writeFile(chunk)
      await file.sync()
      await syncFolder(dirname(path))
      if (
        !(await reading(openFile(path), async (kept) => kept.stamp.size === size && agree(kept, original)))
      ) {
        await file.truncate(had)
        throw new AppError('it changed while it was copied, or the disk is faulty')
      }
      this.record.files[name] = { size, sha256: await hashOf(path, size), original: version }
      return size - had
    } finally {
      await file.close()
    }
  }

  save(): void {
    writeStored(recordFileOf(this.folder), this.record)
  }

  /** The files that are not as they were when they were archived. The next run compares those with their originals. */
  async damagedFiles(): Promise<string[]> {
    const damaged: string[] = []
    for (const [name, noted] of Object.entries(this.record.files)) {
      const path = join(this.folder, name)
      if ((await hashOf(path, noted.size).catch(() => '')) === noted.sha256) continue
      damaged.push(path)
      noted.original = ''
    }
    if (damaged.length > 0) this.save()
    return damaged
  }
}

export interface ArchivedCopy {
  readonly folder: string
  readonly logKey: string
  /** Undefined if its record is damaged. */
  readonly copy: Copy | undefined
}

export function archivedCopiesIn(archive: string): ArchivedCopy[] {
  return [...copiesIn(archive)].flatMap(([logKey, names]) =>
    names.map((name) => ({ folder: join(archive, name), logKey, copy: Copy.open(join(archive, name)) })),
  )
}

async function hashOf(path: string, size: number): Promise<string> {
  const hash = createHash('sha256')
  await reading(openFile(path), async (reader) => {
    for await (const chunk of chunksOf(reader, 0, size)) hash.update(chunk)
  })
  return hash.digest('hex')
}
