/** No rule looks further than this from its cue, so a window of a text masks as the whole text does. */
export const REACH_UNITS = 14_000
/** So much of a line, on each side of a name or a value, is used to judge it. */
const NEARBY_UNITS = 160

/** What tools put before a line of a file: its number, its path and number, or a diff's sign. */
export const GUTTER_SOURCE = String.raw` {0,8}\d{1,7}(?:[→\t:|]|-(?=[ -]))|[\w./-]{1,120}\.\w{1,10}[:-]\d{1,7}[:-]|\+`
const GUTTER = new RegExp(`^(?:${GUTTER_SOURCE})`)
/** A backslash that continues a shell's command, up to the first word of the next line. */
export const CONTINUATION = String.raw`\\\r?\n(?:${GUTTER_SOURCE})?[ \t]{0,80}`
const LONGEST_HALF_LINE = 500

export interface Line {
  /** Where its content starts, after any gutter and indentation. */
  readonly start: number
  /** Where it ends, before the line break. */
  readonly end: number
  readonly indent: number
  readonly content: string
}

/** A pattern with the sticky flag, tried at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** Where a match of a sticky pattern ends, or `at` if there is none. */
export function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : at
}

export function textBefore(text: string, at: number, units = NEARBY_UNITS): string {
  return text.slice(Math.max(0, at - units), at)
}

/** The part of a line that comes just before a place, without the gutter. */
export function leadOf(text: string, at: number): string {
  const before = textBefore(text, at)
  return before.slice(before.lastIndexOf('\n') + 1).replace(GUTTER, '')
}

/** The part of a line that comes just after a place. */
export function restOf(text: string, at: number): string {
  return text.slice(at, skip(/[^\r\n]{0,160}/y, text, at))
}

function lineBetween(text: string, from: number, to: number): Line {
  const whole = text.slice(from, to).trimEnd()
  const body = whole.replace(GUTTER, '')
  const content = body.trimStart()
  const end = from + whole.length
  return { start: end - content.length, end, indent: body.length - content.length, content }
}

/** The line that holds `at`. Undefined if it is very long, or if no line follows it. */
export function lineAround(text: string, at: number): Line | undefined {
  const before = textBefore(text, at, LONGEST_HALF_LINE)
  const unitsBefore = before.length - before.lastIndexOf('\n') - 1
  const unitsAfter = text.slice(at, at + LONGEST_HALF_LINE).indexOf('\n')
  if (unitsBefore === LONGEST_HALF_LINE || unitsAfter < 0) return undefined
  return lineBetween(text, at - unitsBefore, at + unitsAfter)
}

/** The lines with content below the one that holds `at`, as far as a rule may reach. */
export function* linesBelow(text: string, at: number): Generator<Line> {
  const reached = text.slice(at, at + REACH_UNITS)
  let lineBreak = reached.indexOf('\n')
  while (lineBreak >= 0) {
    const next = reached.indexOf('\n', lineBreak + 1)
    const line = lineBetween(text, at + lineBreak + 1, at + (next < 0 ? reached.length : next))
    if (line.content) yield line
    lineBreak = next
  }
}

/** The lines with content above the one that holds `at`, nearest first. */
export function* linesAbove(text: string, at: number): Generator<Line> {
  const reached = textBefore(text, at, REACH_UNITS)
  const base = at - reached.length
  let lineBreak = reached.lastIndexOf('\n')
  while (lineBreak > 0) {
    const previous = reached.lastIndexOf('\n', lineBreak - 1)
    const line = lineBetween(text, base + previous + 1, base + lineBreak)
    if (line.content) yield line
    lineBreak = previous
  }
}
