import type { Hit } from '../matcher.js'
import type { Cue } from './cues.js'
import { matchAt, REACH_UNITS, skip, textBefore } from './lines.js'

const BEGIN = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/y
const END = /-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/y
const KEY_MATERIAL = /[A-Za-z\d+/]{16}/
/** One more line of a key, whatever stands before it: a diff's sign, or a line number. */
const NEXT_KEY_LINE = /(?:\r?\n|\\{1,2}r\\{1,2}n|\\{1,2}n| ){1,2}[^\n]{0,12}?[A-Za-z\d+/=]{16,200}/y
const ENDS_AS_KEY_LINE = /[A-Za-z\d+/=]{16}\W{0,4}$/

function keyLinesFrom(text: string, start: number): Hit[] {
  let end = start
  while (end - start < REACH_UNITS) {
    const next = skip(NEXT_KEY_LINE, text, end)
    if (next === end) break
    end = next
  }
  return end > start ? [{ start, end }] : []
}

/** To the end mark; or if that is cut off, while the lines look like a key's. */
function readFromBegin(text: string, at: number): Hit[] {
  const start = skip(BEGIN, text, at)
  if (start === at) return []
  const ahead = text.slice(start, start + REACH_UNITS)
  const length = ahead.search(/-----(?:BEGIN|END) /)
  if (length < 0 || !matchAt(END, text, start + length)) return keyLinesFrom(text, start)
  return KEY_MATERIAL.test(ahead.slice(0, length)) ? [{ start, end: start + length }] : []
}

/** The lines before an end mark that look like a key's, for a key whose start the agent cut off. */
function readFromEnd(text: string, end: number): Hit[] {
  if (!matchAt(END, text, end)) return []
  const behind = textBefore(text, end, REACH_UNITS)
  const previousMark = behind.lastIndexOf('-----')
  const since = behind.slice(previousMark < 0 ? 0 : previousMark + '-----'.length)
  const lines = since.split(/(?<=\n|\\n)/)
  // The last line of a key may be short, and the end mark's own line may have a prefix.
  const other = lines.findLastIndex(
    (line, at) => at < lines.length - 2 && !ENDS_AS_KEY_LINE.test(line.replace(/\\n$/, '')),
  )
  const body = lines.slice(other + 1).join('')
  return KEY_MATERIAL.test(body) ? [{ start: end - body.length, end }] : []
}

function readPuttyKey(text: string, at: number): Hit[] {
  const start = skip(/Private-Lines: \d{1,3}/y, text, at)
  return start > at ? keyLinesFrom(text, start) : []
}

export function privateKeyCues(): Cue[] {
  return [
    { word: '-----BEGIN ', ignoreCase: false, read: readFromBegin },
    { word: '-----END ', ignoreCase: false, read: readFromEnd },
    { word: 'Private-Lines: ', ignoreCase: false, read: readPuttyKey },
  ]
}
