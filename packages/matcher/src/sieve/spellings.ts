// The ways in which raw bytes spell a text's characters, as the source of an expression over those bytes as Latin-1.
import { allows, repeatedBefore, type Slot } from '../branches.js'
import type { RawSlot } from './raw-slot.js'

const QUOTE = String.raw`\\{0,7}"`
/** The other ways in which a character is written: escaped in JSON, or as an entity in a shell's output. */
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  '"': String.raw`\\{1,7}"`,
  '/': String.raw`\\{1,7}/`,
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  // A space in the text may be where one string of a list ends and the next begins.
  ' ': `${QUOTE}, ?${QUOTE}`,
}
/** A string's end that may be followed by more of its list, spelled in some other way than above. */
const IRREGULAR_LIST = String.raw`${QUOTE}(?![:}\]]|, ?${QUOTE}[^"\\])`
const WHITE_SPACE = ' \t\n\v\f\r'
const ANY_WHITE_SPACE = String.raw`(?:[ \t-\r]|\\{1,4}[tnfr])`
/**
 * Where white space in the text may stand for more than its own characters: the end of a string, a number, a flag or a
 * tagged text, after which a line break is added. Also any other escape, such as a colour code.
 */
const OPEN_END = [
  `${QUOTE}(?!:)`,
  String.raw`(?<=(?:\d|true|false)${ANY_WHITE_SPACE}{0,32})[,}\]]`,
  String.raw`(?<=\d)\.?0{1,17}[\s\\,}\]]`,
  `</|(?<=>${ANY_WHITE_SPACE}{0,32})`,
  String.raw`\\{1,4}u|\x1b`,
].join('|')
const ANY_WIDE_CHARACTER = String.raw`[\xc2-\xf4][\x80-\xbf]{1,3}`

/** Whether a slot allows only white space, and more of it than one space. The source takes any white space for it. */
export function isWhiteSpace({ allowed, repeats }: Slot): boolean {
  const isWhite = allowed.every(
    ({ first, last }) => (first >= 0x09 && last <= 0x0d) || (first === 0x20 && last === 0x20),
  )
  return isWhite && (repeats === true || allowed.some(({ first }) => first < 0x20))
}

/** Backslashes multiply, control characters have many forms, and U+FFFD may stand for any broken bytes. */
export function hasKnownSpelling(slot: Slot): boolean {
  if (isWhiteSpace(slot)) return true
  if (slot.allowed.some(({ first }) => first < 0x20) || allows(slot, '\\') || allows(slot, '\ufffd'))
    return false
  const isSpelledOnce = (): boolean =>
    !Object.keys(OTHER_SPELLINGS).some((character) => allows(slot, character))
  return (
    !slot.repeats ||
    (isSpelledOnce() && slot.allowed.every(({ first, last }) => last < 0x80 || first === last))
  )
}

/** Whether a slot stands once, and each of its characters is written only as its own bytes. */
export function isPlain({ slot, ascii }: RawSlot): boolean {
  return (
    !slot.repeats &&
    !ascii.some((character) => character in OTHER_SPELLINGS || WHITE_SPACE.includes(character))
  )
}

/** Each repeat is bounded and ends where the next slot begins, so the time to match is linear in the bytes. */
export function sourceOfSlots(slots: readonly RawSlot[]): string {
  let rest = ''
  let isBeforeWhiteSpace = false
  for (let at = slots.length - 1; at >= 0; at--) {
    const slot = slots[at] as RawSlot
    const isSpace = slot.ascii.includes(' ')
    const isAfterWhiteSpace = at > 0 && isWhiteSpace((slots[at - 1] as RawSlot).slot)
    if (isWhiteSpace(slot.slot)) {
      if (!isBeforeWhiteSpace) rest = repeatedBefore(ANY_WHITE_SPACE, `(?:${rest}|${OPEN_END})`)
    } else if (slot.slot.repeats) rest = repeatedBefore(sourceOfSlot(slot, false), rest)
    // The white space before it may have taken this space, so nothing after it is certain.
    else if (isSpace && isAfterWhiteSpace) rest = ''
    else if (isSpace) rest = `(?:${sourceOfSlot(slot, false)}${rest}|${IRREGULAR_LIST})`
    else rest = `${sourceOfSlot(slot, at === 0)}${rest}`
    isBeforeWhiteSpace = isWhiteSpace(slot.slot)
  }
  return rest
}

function sourceOfSlot({ ascii, wide }: RawSlot, isFirst: boolean): string {
  const inHex = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '\\x$&')
  // The backslashes before the first character need not be matched.
  const respelled = ascii.filter((character) => !(isFirst && OTHER_SPELLINGS[character]?.endsWith(character)))
  const spellings = [
    ...(ascii.length > 0 ? [`[${inHex(ascii.join(''))}]`] : []),
    ...respelled.flatMap((character) => OTHER_SPELLINGS[character] ?? []),
    ...(wide?.map(inHex) ?? [ANY_WIDE_CHARACTER]),
  ]
  return `(?:${spellings.join('|') || '[]'})`
}
