/** A text as a person sees it, and the way back to positions in the text as stored. */
export interface View {
  readonly text: string
  rawStart(index: number): number
  rawEnd(index: number): number
}

export interface Cleaning {
  readonly ignoreColour: boolean
  readonly normalize: boolean
}

// CSI (colour, cursor), OSC (links, titles) and character-set sequences. Their lengths are bounded so that
// matching is linear, and so that a slice of a text cleans as the whole does.
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are control characters
const ESCAPE_CODE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][ -~]{0,400}(?:\x07|\x1b\\)|[()][0-~])/g
// A character with its marks or Hangul tail, or one that may have a canonical twin. Normalising a run of
// marks is quadratic, hence the bound.
const CLUSTER = /.[\p{M}\u1160-\u11ff]{1,32}|[\u{340}-\u{10ffff}]/gsu
/** All but Latin and the punctuation, symbols, box drawing and CJK ideographs that tool output is full of. */
const MAY_COMPOSE =
  /[\u0300-\u2001\u20d0-\u218f\u2329\u232a\u2adc\u2cef-\u309a\ua66f-\uabff\ud800-\ud83a\ud87e\uf900-\ufe2f]/
const NFC_CHECK_UNITS = 2048

export function stripColour(text: string): string {
  return text.includes('\x1b') ? text.replace(ESCAPE_CODE, '') : text
}

/** The view without positions, which is all that a signature or a query needs. */
export function cleanText(text: string, { ignoreColour, normalize }: Cleaning): string {
  const plain = ignoreColour ? stripColour(text) : text
  return normalize && !isNfc(plain) ? plain.replace(CLUSTER, compose) : plain
}

/** Undefined if cleaning changes nothing. */
export function cleanedView(text: string, { ignoreColour, normalize }: Cleaning): View | undefined {
  const plain = ignoreColour && text.includes('\x1b') ? rewrite(text, ESCAPE_CODE, () => '') : undefined
  const plainText = plain?.text ?? text
  const composed = normalize && !isNfc(plainText) ? rewrite(plainText, CLUSTER, compose) : undefined
  if (!plain || !composed) return plain ?? composed
  return {
    text: composed.text,
    rawStart: (index) => plain.rawStart(composed.rawStart(index)),
    rawEnd: (index) => plain.rawEnd(composed.rawEnd(index)),
  }
}

function compose(cluster: string): string {
  return cluster.normalize('NFC')
}

function isNfc(text: string): boolean {
  if (!MAY_COMPOSE.test(text)) return true
  for (let start = 0; start < text.length; start += NFC_CHECK_UNITS) {
    const piece = text.slice(start, start + NFC_CHECK_UNITS + 128)
    if (compose(piece) !== piece) return false
  }
  return true
}

interface Edit {
  readonly start: number
  readonly end: number
  readonly rawStart: number
  readonly rawEnd: number
}

function rewrite(raw: string, pattern: RegExp, replace: (found: string) => string): View | undefined {
  const edits: Edit[] = []
  let shift = 0
  const text = raw.replace(pattern, (found: string, rawStart: number) => {
    const put = replace(found)
    if (put === found) return found
    const start = rawStart + shift
    edits.push({ start, end: start + put.length, rawStart, rawEnd: rawStart + found.length })
    shift += put.length - found.length
    return put
  })
  if (edits.length === 0) return undefined

  /** The raw range that gave the view's unit at `index`. */
  function origin(index: number): [start: number, end: number] {
    let low = 0
    for (let high = edits.length; low < high;) {
      const middle = (low + high) >> 1
      if ((edits[middle] as Edit).start <= index) low = middle + 1
      else high = middle
    }
    const edit = edits[low - 1]
    if (edit && index < edit.end) return [edit.rawStart, edit.rawEnd]
    const start = edit ? edit.rawEnd + index - edit.end : index
    return [start, start + 1]
  }
  return { text, rawStart: (index) => origin(index)[0], rawEnd: (index) => origin(index - 1)[1] }
}
