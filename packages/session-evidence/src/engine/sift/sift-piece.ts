import {
  type ByteReader,
  LogError,
  type LogFormat,
  type LogSource,
  reading,
  type SideFiles,
  sideFolderRuleOf,
} from '@verbatim/log-format'
import type { Budget } from '../budget.js'
import type { Sifter } from '../scan/sifter.js'
import type { Finding, Piece } from './pieces.js'
import { SpareBuffer } from './spare-buffer.js'
import { siftUnindexed } from './unindexed.js'

/** A log as it was listed. */
export interface SiftedLog {
  readonly source: LogSource
  readonly format: LogFormat
  readonly version: string
}

/** Sifts pieces for one search, one at a time. */
export class PieceSifter {
  readonly #spare = new SpareBuffer()
  /** Finding a log's side files costs as much as sifting one, and its pieces mostly come in a row. */
  #latest: { readonly logName: string; readonly sideFiles: SideFiles | undefined } | undefined

  constructor(
    private readonly sifter: Sifter,
    private readonly budget: Budget,
  ) {}

  async sift(log: SiftedLog, piece: Piece): Promise<Finding> {
    try {
      const reader = await (piece.kind === 'slices'
        ? this.#openSideFile(log, piece.sideFileName)
        : this.#open(log))
      return reader ? await reading(reader, () => this.#siftIn(reader, log, piece)) : { needsScan: true }
    } catch (error) {
      // The scan meets the same fault, and reports it.
      if (error instanceof LogError) return { needsScan: true }
      throw error
    }
  }

  async #siftIn(reader: ByteReader, log: SiftedLog, piece: Piece): Promise<Finding> {
    const { sifter } = this
    const { format, version } = log
    if (piece.kind !== 'slices' && reader.stamp.version !== version) return { needsScan: true }
    if (piece.kind === 'unindexed') {
      const openSideFile = (name: string): Promise<ByteReader | undefined> => this.#openSideFile(log, name)
      return siftUnindexed({ reader, format, sifter, spare: this.#spare, openSideFile }, piece)
    }
    for (const { offset, length, branches, disguises } of piece.candidates) {
      const bytes = await this.#spare.read(reader, offset, length)
      const mayHold =
        piece.kind === 'blocks'
          ? sifter.mayHoldInLines(format, bytes, branches, disguises)
          : sifter.mayHoldInText(bytes, branches, disguises)
      if (mayHold) return { needsScan: true }
    }
    return { needsScan: false }
  }

  async #open({ source }: SiftedLog): Promise<ByteReader> {
    return this.budget.meter(await source.open(this.budget.signal))
  }

  async #openSideFile({ source, format }: SiftedLog, name: string): Promise<ByteReader | undefined> {
    if (this.#latest?.logName !== source.name)
      this.#latest = { logName: source.name, sideFiles: source.sideFiles?.(sideFolderRuleOf(format)) }
    const file = await this.#latest.sideFiles?.open(name)
    return file && this.budget.meter(file)
  }
}
