export interface PlainQuery {
  /** Without terms, a text has one empty hit at its start. */
  readonly terms?: readonly string[]
  readonly caseSensitive?: boolean
  readonly word?: boolean
  readonly regex?: boolean
}

export interface PlainHit {
  readonly start: number
  readonly end: number
}

/** The tests' reference matcher. It uses nothing from the packages under test. */
export function plainHitsIn(text: string, { terms, caseSensitive, word, regex }: PlainQuery): PlainHit[] {
  if (!terms) return [{ start: 0, end: 0 }]
  const hitOf = (start: number, found = ''): PlainHit => ({ start, end: start + found.length })
  if (word) {
    const fold = (each: string): string => (caseSensitive ? each : each.toLowerCase())
    const wanted = terms.map(fold)
    const tokens = [...text.matchAll(/[\p{L}\p{N}_]+/gu)].filter(([token]) => wanted.includes(fold(token)))
    return tokens.map((token) => hitOf(token.index, token[0]))
  }
  // A literal's hits may overlap, and a pattern's may not.
  const patterns = terms.map((term) => (regex ? `(${term})` : `(?=(${term.replaceAll('\\', '\\\\')}))`))
  return patterns
    .flatMap((pattern) => [...text.matchAll(new RegExp(pattern, caseSensitive ? 'gu' : 'giu'))])
    .map((found) => hitOf(found.index, found[1]))
    .sort((a, b) => a.start - b.start || b.end - a.end)
}
