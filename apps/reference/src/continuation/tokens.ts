const MESSAGE_TOKENS = 4

/** On the high side, so that a budget holds with any vendor's tokenizer: a token for every three bytes of UTF-8. */
export function tokensOf(text: string): number {
  return MESSAGE_TOKENS + Math.ceil(Buffer.byteLength(text) / 3)
}

/** The start of a text on one line, with … if there is more. */
export function headOf(text: string, units: number): string {
  const line = text
    .slice(0, 4 * units)
    .replace(/\s+/g, ' ')
    .trim()
  const isWhole = line.length <= units && text.length <= 4 * units
  // A slice would keep the whole text in memory, and a copy does not.
  return Buffer.from(isWhole ? line : `${line.slice(0, units).replace(/[\ud800-\udbff]$/, '')}…`).toString()
}

export function linesIn(text: string): number {
  let lines = text === '' || text.endsWith('\n') ? 0 : 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++
  return lines
}
