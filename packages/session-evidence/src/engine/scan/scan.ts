import { crc32 } from 'node:zlib'
import { SPAN_BYTES } from '@verbatim/log-format'
import type { Checkpoint, Run } from '../block-index/entry.js'
import { IndexDamaged } from '../block-index/pages.js'
import type { Clauses } from '../block-index/segment.js'
import type { Cut, Notes } from '../log/columns.js'
import { passOver } from '../log/decoding.js'
import { blockAt } from '../log/indexed-blocks.js'
import { type Walker, walk } from '../log/indexing.js'
import type { OpenLog } from '../log/open-log.js'
import { type Block, type LoadedBlock, retainedOf, type StoredLine, type StoredPart } from '../log/parts.js'
import { PartScan, Pause, type Sink } from './part-scan.js'
import { type Candidate, proposeBlocks } from './proposals.js'
import { type Gap, LAST, LINE, type Position, type Search } from './search.js'

const MAX_GAPS = 100
const MAX_RECOVERIES = 3

export interface ScanOptions extends Sink {
  /** Lines that end after this byte are not searched. */
  readonly end: number
  /** Whether to read a long record. It may throw `Pause`. Default: yes. */
  readonly admits?: (seq: number, length: number) => boolean
  /** Whether the block at this offset has been sifted already, and has no hit. */
  readonly isCleared?: (offset: number) => boolean
}

/**
 * The one way in which a log is searched. The index proposes candidates and the log's bytes confirm them;
 * past the index's end, every block is read, and indexed on the way. `position` moves as the work is done,
 * so whatever interrupts a scan leaves a place to resume from.
 */
export class Scan {
  readonly gaps: Gap[] = []
  /** Parts in scope of which only a preview could be searched. */
  previews = 0
  /** The latest point in the log that the scan decoded up to. */
  reached: Checkpoint | undefined
  /** The long record that is being read, if any. */
  longRecord: { readonly seq: number; readonly length: number } | undefined
  /** The direction in which line and part numbers move: 1 for oldest first. */
  readonly #step: 1 | -1

  constructor(
    private readonly log: OpenLog,
    private readonly search: Search,
    readonly position: Position,
    private readonly options: ScanOptions,
  ) {
    this.#step = search.order === 'oldest' ? 1 : -1
  }

  /** Says whether it came to the end. */
  async run(): Promise<boolean> {
    for (let recoveries = 0; ; recoveries++) {
      try {
        await (this.#step === 1 ? this.#forward() : this.#backward())
        return true
      } catch (error) {
        if (error instanceof Pause) return false
        if (!(error instanceof IndexDamaged) || recoveries === MAX_RECOVERIES) throw error
        await this.log.recover(error)
      }
    }
  }

  async #forward(): Promise<void> {
    const { log, position } = this
    await this.#throughIndex()
    if (this.#isPast(position.next.seq)) return
    const from = log.entry.end.offset >= position.at.offset && !position.isPlain ? log.entry.end : position.at
    position.at = from
    if (from.offset >= this.options.end) return
    for await (const loaded of walk(log, from, this.#walker())) {
      this.reached = loaded.after
      await this.#confirm(loaded)
      position.at = loaded.after
      position.passing = undefined
      if (loaded.after.offset >= this.options.end || this.#isPast(position.next.seq)) return
    }
  }

  /** A fold runs forward only, so the log is indexed to its end before it is searched from there. */
  async #backward(): Promise<void> {
    const { log, position } = this
    if (log.entry.end.offset < this.options.end) {
      for await (const { block, after } of walk(log, log.entry.end, this.#walker())) {
        // Budget that was given for indexing a record may be needed once more, for searching it.
        if (block.checksum !== undefined)
          position.asked &&= position.asked.filter((seq) => seq !== block.at.seq)
        position.indexed = after.offset
        position.passing = undefined
        this.longRecord = undefined
        if (after.offset >= this.options.end) break
      }
    }
    await this.#throughIndex()
  }

  #walker(): Walker {
    const { position } = this
    return {
      admits: (seq, length) => this.#admits(seq, length),
      get passing() {
        return position.passing
      },
      set passing(passing) {
        position.passing = passing
      },
    }
  }

  #admits(seq: number, length: number): boolean {
    this.longRecord = { seq, length }
    return this.options.admits?.(seq, length) ?? true
  }

  async #throughIndex(): Promise<void> {
    const { runs, end } = this.log.entry
    const spans = runs.map((run, at) => ({ run, seq: run.seq, endSeq: runs[at + 1]?.seq ?? end.seq }))
    for (const { run, seq, endSeq } of this.#inOrder(spans)) {
      if (!this.#isAhead(seq, endSeq)) continue
      await this.#throughRun(run, endSeq)
      this.#passLines(seq, endSeq)
    }
  }

  async #throughRun(run: Run, runEndSeq: number): Promise<void> {
    const { log, search, position } = this

    if (search.forTurn.length > 0)
      position.hasSeenTurn ||= await log.index.hasCandidateIn([run], search.forTurn)
    const { hasNotes, needsVisit } = log.entry
    if (!hasNotes && !(await log.index.hasCandidateIn([run], search.forBlocks[0] as Clauses))) return
    // A search of one turn can skip the blocks of other turns, since their hits and cut parts are out of scope. But
    // a damaged line may be of any turn, so in a log that may have one, the notes of every block are read.
    const concern = needsVisit ? [] : search.forTurn
    const blocks = await proposeBlocks(await log.index.segment(run.segment), run, runEndSeq, concern, search)
    for (const { seq, endSeq, column, notes, candidate } of this.#inOrder(blocks)) {
      if (!this.#isAhead(seq, endSeq)) continue
      const unsifted = candidate && !this.options.isCleared?.(candidate.offset) ? candidate : undefined
      const block = unsifted && (await blockAt(log.index, run.segment, column))
      const sifted = block && (await this.#sift(block, unsifted))
      const isVisited = sifted?.mayHold || (notes && (await this.#needsVisit(JSON.parse(notes))))
      if (isVisited)
        await this.#visit(block ?? (await blockAt(log.index, run.segment, column)), sifted?.bytes)
      this.#passLines(seq, endSeq)
      if (unsifted || notes) this.options.onStep?.()
    }
  }

  async #sift(
    { at, length, checksum }: Block,
    { branches, disguises }: Candidate,
  ): Promise<{ mayHold: boolean; bytes?: Buffer }> {
    const { sifter, matcher } = this.search
    const { format } = this.log.head
    if (matcher.isBrowse || !format.copiesText || checksum === undefined || length > 2 * SPAN_BYTES)
      return { mayHold: true }
    const bytes = await this.log.reader.read(at.offset, length)
    // A block whose checksum has changed is passed on too, because loading it is what drops the stale index.
    const mayHold = sifter.mayHoldInLines(format, bytes, branches, disguises) || crc32(bytes) !== checksum
    return { mayHold, bytes }
  }

  /**
   * Whether a block whose own text has no hit must be read all the same, as when one of its side files may have one.
   * If it need not be, its previews are counted here.
   */
  async #needsVisit(notes: Notes): Promise<boolean> {
    if (notes === 'visit') return true
    let previews = 0
    for (const cut of notes.filter((note: Cut) => note.end <= this.options.end && this.#wants(note))) {
      const { index } = this.log
      const runs = cut.sideFile && this.log.texts.runsOf(cut.sideFile)
      if (
        runs &&
        (index.isRuledOut(runs, this.search.forTexts) ||
          !(await index.hasCandidateIn(runs, this.search.forTexts)))
      )
        continue
      const text = cut.sideFile && (await this.log.texts.inSideFile(cut.sideFile))
      if (!text && cut.wholeSeq === undefined) previews++
      if (await text?.hasCandidate(this.search.forTexts).finally(() => text.reader.close())) return true
    }
    this.previews += previews
    return false
  }

  async #visit(block: Block, bytes: Buffer | undefined): Promise<void> {
    const { at, length, checksum, spill } = block
    if (at.offset >= this.options.end) return
    if (this.#step === 1) this.position.at = at
    const cost = spill?.skeletonLength ?? length
    const isAdmitted = cost <= 2 * SPAN_BYTES || this.#admits(at.seq, cost)
    const isReadable = isAdmitted && (spill !== undefined || checksum !== undefined)
    await this.#confirm(isReadable ? await this.log.load(block, bytes) : passOver(this.log, at, length))
  }

  async #confirm(loaded: LoadedBlock): Promise<void> {
    const { turnId } = this.search.filter
    if (turnId !== undefined)
      this.position.hasSeenTurn ||= loaded.lines.some((line) => line.turnId === turnId)
    for (const line of this.#inOrder(loaded.lines)) {
      if (line.offset + line.length > this.options.end) continue
      if (this.#step === 1) this.#reportDamage(line)
      for (const part of this.#inOrder(line.parts))
        if (this.#wants(part)) await this.#searchPart(part, line, loaded)
      if (this.#step === -1) this.#reportDamage(line)
    }
    const { at, lines } = loaded.block
    this.#passLines(at.seq, at.seq + lines)
    this.longRecord = undefined
  }

  #reportDamage({ seq, offset, damage }: StoredLine): void {
    const { turnId } = this.search.filter
    const isElsewhere = turnId !== undefined && damage?.turnId !== undefined && damage.turnId !== turnId
    if (!damage || isElsewhere || this.#isDone(seq, LINE) || this.#isPast(seq)) return
    this.#addGap(seq, offset, damage.reason)
    this.#passPart(seq, LINE)
  }

  #addGap(seq: number, offset: number, reason: string): void {
    const last = this.gaps.at(-1)
    if (last?.reason === reason && this.#step === 1 && last.lastSeq === seq - 1) last.lastSeq = seq
    else if (last?.reason === reason && this.#step === -1 && last.seq === seq + 1)
      this.gaps.splice(-1, 1, { ...last, seq, offset })
    else if (this.gaps.length < MAX_GAPS) this.gaps.push({ seq, lastSeq: seq, offset, reason })
    else throw new Pause()
  }

  async #searchPart(part: StoredPart, line: StoredLine, loaded: LoadedBlock): Promise<void> {
    const large = part.sideFile || part.inSpill ? await this.log.texts.of(part, loaded.block) : undefined
    try {
      const holder = { part, line, loaded, large, retained: retainedOf(part, large) }
      const partScan = new PartScan(holder, this.search, this.position, this.options)
      if (holder.retained === 'preview' && part.wholeSeq === undefined) this.previews++
      const unsearched = await partScan.run()
      if (unsearched) this.#addGap(line.seq, line.offset, unsearched)
      this.#passPart(part.seq, part.part)
    } finally {
      await large?.reader.close()
    }
  }

  #wants(part: Cut | StoredPart): boolean {
    return !this.#isDone(part.seq, part.part) && this.search.wants(part)
  }

  #inOrder<Item>(items: readonly Item[]): readonly Item[] {
    return this.#step === 1 ? items : items.toReversed()
  }

  #isDone(seq: number, part: number): boolean {
    const { next } = this.position
    const distance = seq === next.seq ? part - next.part : seq - next.seq
    return this.#step * distance < 0
  }

  /** Whether a search of one line has gone beyond it. */
  #isPast(seq: number): boolean {
    const onlySeq = this.search.filter.seq
    return onlySeq !== undefined && this.#step * (seq - onlySeq) > 0
  }

  /** Whether any of the lines from `seq` to before `endSeq` is still to be searched. */
  #isAhead(seq: number, endSeq: number): boolean {
    const nearest = this.#step === 1 ? seq : endSeq - 1
    const farthest = this.#step === 1 ? endSeq - 1 : seq
    return this.#step * (farthest - this.position.next.seq) >= 0 && !this.#isPast(nearest)
  }

  #passPart(seq: number, part: number): void {
    this.position.next = { seq, part: part + this.#step }
  }

  #passLines(seq: number, endSeq: number): void {
    const next = this.#step === 1 ? { seq: endSeq, part: LINE } : { seq: seq - 1, part: LAST }
    if (!this.#isDone(next.seq, next.part) && next.seq !== this.position.next.seq) this.position.next = next
  }
}
