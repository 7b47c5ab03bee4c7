import {
  type ByteReader,
  isReadWhole,
  manifestLength,
  type SideFile,
  type SideFiles,
  sideFolderRuleOf,
  textOfSideFile,
  verifiedReader,
} from '@verbatim/log-format'
import type { Run } from '../block-index/entry.js'
import { textEntryOf } from './columns.js'
import { LargeText } from './large-text.js'
import type { OpenLog } from './open-log.js'
import type { Block, Spill, StoredPart } from './parts.js'
import { mendingReader, openSpill } from './spill.js'

/** The block that a part is in. A read by address knows only the block's spill. */
type SpillPlace = Block | { readonly spill: Spill | undefined }

/** Opens the texts of one log that are not in its records: its side files, and the large parts of its spills. */
export class LargeTexts {
  #sideFiles: { readonly found: SideFiles | undefined } | undefined

  constructor(private readonly log: OpenLog) {}

  /** Where a part's text is, if it is not in the part. The caller closes its reader. */
  async of(part: StoredPart, block: SpillPlace): Promise<LargeText | undefined> {
    return (part.sideFile && (await this.inSideFile(part.sideFile))) || this.inSpill(part, block)
  }

  /** A side file's columns, if it is wholly indexed as it is now and that can be told without opening it. */
  runsOf(sideFile: SideFile): readonly Run[] | undefined {
    const { isWhole, version, runs } = textEntryOf(this.log.entry, sideFile)
    return isWhole && this.#folder?.version?.(sideFile.name) === version ? runs : undefined
  }

  async inSideFile(sideFile: SideFile): Promise<LargeText | undefined> {
    const { name, manifestHash } = sideFile
    const file = await this.#openText(sideFile)
    if (!file) {
      if (textEntryOf(this.log.entry, sideFile).version !== '') {
        textEntryOf(this.log.entry, sideFile, '')
        this.log.noteChange()
      }
      return undefined
    }
    const fetchManifest = async (): Promise<Buffer> => {
      const manifest = await this.#open(`${name}.manifest`)
      const isRightSize = manifest?.stamp.size === manifestLength(file.stamp.size)
      return (
        manifest?.read(0, isRightSize ? manifest.stamp.size : 0).finally(() => manifest.close()) ??
        Buffer.alloc(0)
      )
    }
    return this.#text(
      sideFile,
      manifestHash === undefined ? file : verifiedReader(file, manifestHash, fetchManifest),
    )
  }

  /** A side file as it was saved, even if it holds blocks. The index does not keep it, so do not read it in slices. */
  async asSaved({ name }: SideFile): Promise<LargeText | undefined> {
    const file = await this.#open(name)
    if (!file) return undefined
    const entry = { name, version: file.stamp.version, slices: 0, digest: '', runs: [] }
    return new LargeText(file, entry, this.log.index, () => {})
  }

  async inSpill(part: StoredPart, block: SpillPlace): Promise<LargeText | undefined> {
    const { log } = this
    const { spill } = block
    if (!part.inSpill || !spill) return undefined
    const { offset, length } = part.inSpill
    const open = (): Promise<ByteReader> => openSpill(log.index, spill, spill.skeletonLength + offset, length)
    // An operation that spills makes a damaged spill again, if its budget can read the record.
    if (log.options.spillOver === undefined || !('at' in block) || !log.index.budget.affords(block.length))
      return this.#text(part, await open())
    return this.#text(part, await mendingReader(log.source.name, open, () => log.spillAgain(block)))
  }

  get #folder(): SideFiles | undefined {
    const { source, head } = this.log
    this.#sideFiles ??= { found: source.sideFiles?.(sideFolderRuleOf(head.format)) }
    return this.#sideFiles.found
  }

  /** A file that must be read whole, and is too large for this budget, counts as absent. */
  async #openText(sideFile: SideFile): Promise<ByteReader | undefined> {
    const file = await this.#open(sideFile.name)
    if (!file || !isReadWhole(sideFile, file) || this.log.index.budget.affords(2 * file.stamp.size))
      return file && textOfSideFile(sideFile, file)
    await file.close()
    return undefined
  }

  async #open(name: string): Promise<ByteReader | undefined> {
    const file = await this.#folder?.open(name)
    if (file) this.log.entry.sideFolder = this.#folder?.folder || undefined
    return file && this.log.index.budget.meter(file)
  }

  #text(text: SideFile | StoredPart, reader: ByteReader): LargeText {
    const { log } = this
    const entry = textEntryOf(log.entry, text, reader.stamp.version)
    function onLearned(): void {
      log.hasWalked = true
      log.noteStep()
    }
    return new LargeText(reader, entry, log.index, onLearned, 'name' in text ? undefined : text.namedRanges)
  }
}
