import type { Slot } from '../branches.js'
import { TWINS } from './disguises.js'
import { rarityOf } from './rarity.js'

const FEW_CHARACTERS = 4

/** A slot, as the searches of raw bytes see it. */
export interface RawSlot {
  readonly slot: Slot
  readonly ascii: readonly string[]
  /** Its characters beyond ASCII, but for the twins of ASCII ones. Undefined if they are too many to list. */
  readonly wide: readonly string[] | undefined
  /** In bits. Zero for a slot that may stand no times. */
  readonly rarity: number
}

export function rawSlotOf(slot: Slot): RawSlot {
  const ascii: string[] = []
  let wide: string[] | undefined = []
  for (const { first, last } of slot.allowed) {
    for (let code = first; code <= last && (code < 0x80 || wide); code++) {
      const character = String.fromCodePoint(code)
      if (code < 0x80) ascii.push(character)
      else if (!TWINS.has(character))
        wide = wide?.length === FEW_CHARACTERS ? undefined : wide?.concat(character)
    }
  }
  return { slot, ascii, wide, rarity: slot.repeats ? 0 : rarityOf([...ascii, ...(wide ?? ['\x80'])]) }
}

export function rarityOfAll(slots: readonly RawSlot[]): number {
  return slots.reduce((sum, { rarity }) => sum + rarity, 0)
}
