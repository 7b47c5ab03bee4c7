import { isObject, type JsonObject, parseJson } from '../json.js'

export interface LineRecords {
  readonly records: readonly JsonObject[]
  /** The line also holds text that is no whole record. */
  readonly hasLoss: boolean
  /** The line is not one clean record, though it may have lost nothing. */
  readonly isMended?: boolean
}

/** Looking for records in damage stops after this many passes over the line, which keeps it linear. */
const MAX_PASSES = 32
const PADDING = /[\s\0]*/y

/**
 * The whole records of a line. `isRecord` tells a record that follows a cut one from an object that was
 * nested in it.
 */
export function recordsOf(text: string, isRecord: (value: JsonObject) => boolean): LineRecords {
  const value = parseJson(text)
  return isObject(value) ? { records: [value], hasLoss: false } : salvage(text, isRecord)
}

function salvage(text: string, isRecord: (value: JsonObject) => boolean): LineRecords {
  const records: JsonObject[] = []
  let hasLoss = false
  let isAdrift = false
  let work = MAX_PASSES * text.length
  for (let start = afterPadding(text, 0); start >= 0 && start < text.length && work > 0;) {
    const { end, open } = scan(text, start)
    // A failed parse costs about as much as scanning this many characters.
    work -= end - start + 100
    const value = open.length === 0 ? parseJson(text.slice(start, end)) : undefined
    const next = afterPadding(text, end)
    if (isObject(value) && (!isAdrift || ((text[next] ?? '{') === '{' && isRecord(value)))) {
      records.push(value)
      isAdrift = false
      start = next
    } else {
      hasLoss = isAdrift = true
      start = text.indexOf('{"', isObject(value) ? end : start + 1)
    }
  }
  return { records, hasLoss: hasLoss || work < 0, isMended: records.length > 1 || text.includes('\0') }
}

/** The fields that stand whole at the start of a record too long to be read whole. */
export function leadingFields(prefix: string): JsonObject | undefined {
  const start = afterPadding(prefix, 0)
  const whole = prefix.slice(0, scan(prefix, start).lastComma)
  const value = parseJson(whole.slice(start) + scan(whole, start).open.reverse().join(''))
  return isObject(value) ? value : undefined
}

function afterPadding(text: string, index: number): number {
  PADDING.lastIndex = index
  PADDING.test(text)
  return PADDING.lastIndex
}

/** Follows brackets and strings from `start` until they balance. `open` lists the closers that never came. */
function scan(text: string, start: number): { end: number; open: string[]; lastComma: number } {
  const open: string[] = []
  let lastComma = start
  let isInString = false
  let end = start
  do {
    const character = text[end++]
    if (isInString) {
      if (character === '\\') end++
      else if (character === '"') isInString = false
    } else if (character === '"') isInString = true
    else if (character === '{') open.push('}')
    else if (character === '[') open.push(']')
    else if (character === '}' || character === ']') open.pop()
    else if (character === ',') lastComma = end - 1
  } while (open.length > 0 && end < text.length)
  return { end: Math.min(end, text.length), open, lastComma }
}
