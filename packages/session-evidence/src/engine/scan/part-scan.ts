import { crc32 } from 'node:zlib'
import { LogError } from '@verbatim/log-format'
import { excerptsOf } from '@verbatim/matcher'
import { type LargeText, SLICE_BYTES, type Window } from '../log/large-text.js'
import { Ruler } from '../log/utf8.js'
import type { Found, Position, Search } from './search.js'

/** Ends a scan early, at a position from which it can go on. */
export class Pause extends Error {}

/** Where a scan's hits go. */
export interface Sink {
  /** Takes a hit, or says false to leave it for the next scan. */
  readonly take: (found: Found) => boolean | Promise<boolean>
  /** Called whenever `position` has moved past a block that was read, or a slice. It may throw, to end the scan there. */
  readonly onStep?: () => void
}

type Holder = Pick<Found, 'part' | 'line' | 'loaded' | 'large' | 'retained'>

/** Searches the text of one part, from where `position` stands in it, and moves `position` past each hit that is taken. */
export class PartScan {
  /** Of the part's side file, if its text is in one. */
  readonly #version: number | undefined
  /** Whether the part has all that the search asks for. It is learned at the first hit. */
  #hasEvery: boolean | undefined

  /** @throws {LogError} if the search is resumed in a side file that has changed. */
  constructor(
    private readonly holder: Holder,
    private readonly search: Search,
    private readonly position: Position,
    private readonly sink: Sink,
  ) {
    const { part, large } = holder
    const { next } = position
    this.#version = large?.isSideFile ? crc32(large.reader.stamp.version) : undefined
    const isResumed = next.seq === part.seq && next.part === part.part && next.from !== undefined
    if (isResumed && next.version !== this.#version) {
      throw new LogError(
        'log_changed',
        `The side file of line ${part.seq} changed between two pages. Search again.`,
      )
    }
    if (!isResumed) position.next = { seq: part.seq, part: part.part }
  }

  /** @returns Why some of the text could not be searched, if that is so. @throws {Pause} */
  async run(): Promise<string | undefined> {
    const { part, large } = this.holder
    if (large) return this.#searchSlices(large)
    await this.#searchWindow({ text: part.text, offset: 0 }, 0, Infinity)
    return undefined
  }

  async #searchSlices(large: LargeText): Promise<string | undefined> {
    const { position, search } = this
    const { from = 0 } = position.next
    if (search.matcher.isBrowse && from > 0) return undefined
    for await (const slice of large.candidates(search.forTexts, Math.floor(from / SLICE_BYTES))) {
      const start = slice * SLICE_BYTES
      try {
        await this.#searchWindow(await search.reading.windowOf(large, slice), start, start + SLICE_BYTES)
      } catch (error) {
        if (!(error instanceof LogError)) throw error
        return `its side file cannot be searched from byte ${start}: ${error.message}`
      }
      if (search.matcher.isBrowse || this.#hasEvery === false) break
      position.next = { ...position.next, from: start + SLICE_BYTES, version: this.#version }
      this.sink.onStep?.()
    }
    return undefined
  }

  /** Offers the hits that start between two byte offsets. */
  async #searchWindow(window: Window, start: number, end: number): Promise<void> {
    const { holder, search, position } = this
    const { seq, part, from = 0, covered = 0 } = position.next
    if (window.text === '' && from > 0) return
    const searched = search.reading.textOf(holder.part, window)
    if (!searched) return
    const { masked } = searched
    const { text, masks } = masked
    const ruler = new Ruler(window.text, window.offset)
    const unitAt = (byte: number): number => masked.toMasked(ruler.unitAt(byte))
    const byteAt = (unit: number, edge: 'start' | 'end'): number => ruler.byteAt(masked.toRaw(unit, edge))
    const resume = {
      from: unitAt(Math.max(from, start)),
      covered: covered > window.offset ? unitAt(covered) : 0,
    }
    for (const excerpt of excerptsOf(searched, text, resume, search.options)) {
      if (byteAt(excerpt.hit.start, 'start') >= end) return
      this.#hasEvery ??= await search.hasEvery(holder.part, holder.large)
      if (!this.#hasEvery) return
      const byteOffset = byteAt(excerpt.start, 'start')
      const isWholeText = byteOffset === 0 && excerpt.end === text.length && (holder.large?.slices ?? 1) === 1
      const found = { ...holder, text, masks, excerpt, byteOffset, isWholeText }
      if (!(await this.sink.take(found))) throw new Pause()
      position.next = {
        seq,
        part,
        from: byteAt(excerpt.next.from, 'end'),
        covered: byteAt(excerpt.next.covered, 'end'),
        version: this.#version,
      }
    }
  }
}
