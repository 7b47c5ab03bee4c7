import { EvidenceError } from '../../errors.js'
import { IndexDamaged } from '../block-index/pages.js'
import { BudgetExhausted, LEAST_ROOM_BYTES, RECORD_ROOM_BYTES } from '../budget.js'
import type { OpenLog } from '../log/open-log.js'
import { startAfresh } from '../log/recovery.js'
import { Pause } from '../scan/part-scan.js'
import type { Scan } from '../scan/scan.js'
import type { Position, Search } from '../scan/search.js'
import type { Setting } from './call.js'

const REMEMBERED_ASKS = 64
const MAX_LOSSES = 3
const MAX_REPAIRS = 8

/** Sees to it that a bounded page moves its cursor forward, or else says how much budget it needs. */
export class Headway {
  requiredBytes: number | undefined
  /** Where the page began. Undefined for a first page. */
  readonly #start: Position | undefined

  constructor(
    private readonly setting: Setting,
    private readonly log: OpenLog,
    private readonly search: Search,
    private readonly position: Position,
    isFirstPage: boolean,
  ) {
    if (search.order === 'newest') this.#checkIndexKept()
    // A first page pays for things that no later one does, so it proves nothing about what fits.
    this.#start = isFirstPage ? undefined : structuredClone(position)
  }

  /** Whether the page may end here for want of budget, with no fear that the next one will end here too. */
  get canEndPage(): boolean {
    return this.#isRepairing || this.#hasMoved
  }

  get #hasMoved(): boolean {
    return !this.#start || !isSameValue(this.position, this.#start)
  }

  /** A page that had to index again what was damaged may end where an earlier one did, and proves nothing about what fits. */
  get #isRepairing(): boolean {
    const { losses, repairs = 0 } = this.position
    return (this.log.hasRecovered || losses === 1) && repairs < MAX_REPAIRS
  }

  /** Says whether the scan came to the end. */
  async run(scan: Scan): Promise<boolean> {
    try {
      return await scan.run()
    } catch (error) {
      if (error instanceof IndexDamaged) throw indexLost()
      if (!(error instanceof BudgetExhausted)) throw error
    }
    const { position } = this
    if (this.#isRepairing) {
      position.repairs = (position.repairs ?? 0) + 1
      return false
    }
    if (this.#hasMoved) return false

    // A whole budget bought nothing. Either a record is too large for it, or the index is.
    const record = scan.longRecord
    if (record && position.stuckOn !== record.seq) {
      const hasAsked = this.#ask(record.seq, record.length)
      position.stuckOn = hasAsked ? undefined : record.seq
    } else if (this.search.order === 'oldest' && !position.isPlain) {
      position.isPlain = true
      startAfresh(this.log)
    } else {
      throw new EvidenceError(
        'budget_too_small',
        'This search cannot advance within its budget. Raise maxReadBytes, or search oldest first.',
      )
    }
    if (this.requiredBytes !== undefined) return false
    return this.run(scan)
  }

  /** Whether to try a long record. The first time that one is too large, the page ends and asks for more. */
  admits(seq: number, length: number): boolean {
    if (length + LEAST_ROOM_BYTES <= this.log.index.budget.limit && this.position.stuckOn !== seq) return true
    if (this.#ask(seq, length)) throw new Pause()
    return false
  }

  /** Asks the caller for enough budget to read a record. False if that was asked before, or would not help. */
  #ask(seq: number, length: number): boolean {
    const { ceiling } = this.setting
    const { asked = [] } = this.position
    const required = Math.min(ceiling, length + RECORD_ROOM_BYTES)
    if (asked.includes(seq) || length + LEAST_ROOM_BYTES > ceiling || required <= this.log.index.budget.limit)
      return false
    this.position.asked = [...asked.slice(1 - REMEMBERED_ASKS), seq]
    this.requiredBytes = required
    return true
  }

  /** Newest first cannot finish if each page finds the index gone. */
  #checkIndexKept(): void {
    const { position, log } = this
    const isLost = log.entry.runs.length === 0 && (position.indexed ?? 0) > 0
    position.losses = isLost ? (position.losses ?? 0) + 1 : undefined
    position.indexed = log.entry.end.offset
    if ((position.losses ?? 0) > MAX_LOSSES && log.reader.stamp.size > log.index.budget.left / 2)
      throw indexLost()
  }
}

/** Compares plain data. A field that is undefined counts as absent, as it is once it has been through a cursor. */
function isSameValue(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other
  const fields = Object.keys({ ...one, ...other })
  return fields.every((field) => isSameValue(Reflect.get(one, field), Reflect.get(other, field)))
}

function indexLost(): EvidenceError {
  return new EvidenceError(
    'index_lost',
    'Newest first needs an index that lasts from page to page. Pass an indexDir or an indexStore that keeps it, or search oldest first.',
  )
}
