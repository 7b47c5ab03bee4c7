import { basename, win32 } from 'node:path'
import {
  type ByteReader,
  COMPRESSED,
  LogError,
  type LogSource,
  reading,
  type SideFiles,
  sideFolderRuleOf,
} from '@verbatim/log-format'
import type { IndexView, ScopedLog } from '@verbatim/text-evidence'
import type { FileUploads } from './file-uploads.js'
import type { ProjectWriter } from './project-writer.js'
import type { StoredFile } from './stored-file.js'
import { fileOf, type StoredLog, storedReader } from './stored-source.js'

/** Uploads what is new of one log and its side files, and indexes it under its stored name. */
export class LogUpload {
  readonly #source: LogSource
  readonly #sideFiles: SideFiles | undefined

  constructor(
    private readonly writer: ProjectWriter,
    private readonly uploads: FileUploads,
    local: IndexView,
    private readonly scoped: ScopedLog,
  ) {
    const format = local.formatOf(scoped.summary)
    this.#source = local.sourceOf(scoped.file)
    this.#sideFiles = this.#source.sideFiles?.(sideFolderRuleOf(format))
  }

  /** `generations` are the stored logs with its key, oldest first. Undefined if one of them holds it all. */
  async run(generations: readonly StoredLog[]): Promise<StoredLog | undefined> {
    const { file, summary, end } = this.scoped
    const version = end === undefined ? file.version : `${file.version} ${end}`
    if (generations.some((each) => this.#holdsAll(each, version))) return undefined
    return reading(this.#source.open(), async (whole) => {
      // Of history that a fork points to, the rest is another session's.
      const size = Math.min(whole.stamp.size, end ?? Infinity)
      const original = { ...whole, stamp: { ...whole.stamp, size, version } }
      for (const stored of generations.toReversed()) {
        const log = await this.uploads.extend(stored.log, original)
        if (log === 'shortened') return undefined
        if (log !== 'differs') return this.#index({ ...stored, log }, original)
      }
      const { key, format, session } = summary
      const name = `${key}-${generations.length + 1}/${basename(file.name, COMPRESSED)}`
      const log = (await this.uploads.extend(undefined, original)) as StoredFile
      return this.#index(
        { version: 1, name, key, format, session, modifiedAt: file.modifiedAt, log, sides: [] },
        original,
      )
    })
  }

  #holdsAll({ name, log, sides }: StoredLog, version: string): boolean {
    const isWhole = (file: StoredFile | undefined, original: string): boolean =>
      file?.original === original && !this.uploads.hasLostPieces(file)
    if (!isWhole(log, version)) return false
    const storedSides = new Map(sides)
    const sideFiles = this.writer.index.sideFilesOf(name)
    // The index may have been lost with the objects, so the row's own side files count too.
    const names = [...storedSides.keys(), ...sideFiles.map((side) => side.name)]
    return names.every((side) => {
      const original = this.#sideFiles?.version?.(side)
      return original === undefined || isWhole(storedSides.get(win32.basename(side)), original)
    })
  }

  /** Only indexing tells which side files a log has, so each is uploaded as the index asks for it. */
  async #index(stored: StoredLog, original: ByteReader): Promise<StoredLog> {
    const { writer, uploads } = this
    const sides = new Map(stored.sides)
    const asStored = (reader: ByteReader, name: string, { size, sha256 }: StoredFile): ByteReader => {
      const stamp = { size, identity: name, version: sha256 }
      return { ...reader, name, stamp, currentStamp: async () => stamp }
    }
    const openSide = async (path: string): Promise<ByteReader | undefined> => {
      const name = win32.basename(path)
      const kept = sides.get(name)
      const reader = await this.#sideFiles?.open(name)
      const extended = reader && (await uploads.extend(kept, reader))
      if (reader && typeof extended === 'object') {
        sides.set(name, extended)
        return asStored(reader, name, extended)
      }
      // What is stored outlives a side file that is gone, or has become something else.
      await reader?.close()
      await uploads.flush()
      return kept && storedReader(writer.bucket, name, kept)
    }
    writer.nearSources.set(stored.name, {
      name: stored.name,
      open: async () => ({ ...asStored(original, stored.name, stored.log), close: async () => {} }),
      sideFiles: () => ({ folder: '', open: openSide }),
    })
    const head = await writer.index.withLog(fileOf(stored), async (log) => log.head)
    const now = await original.currentStamp()
    const { file } = this.scoped
    const isRewritten =
      !file.name.endsWith(COMPRESSED) && now.version !== file.version && now.size <= file.size
    if (head?.key !== stored.key || isRewritten)
      throw new LogError('log_changed', `${file.name} was rewritten while it was uploaded. Run this again.`)
    return { ...stored, modifiedAt: file.modifiedAt, sides: [...sides] }
  }
}
