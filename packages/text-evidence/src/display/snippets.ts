import { type Hit as Range, stripColour } from '@verbatim/matcher'
import type { Hit } from '../search/hits.js'

const LINES_BEFORE = 1
const LINES_AFTER = 2
const CUT = '…'

/**
 * Every line of an excerpt that has a hit, and the lines around each, without colour codes and with … where
 * something is left out. `units` limits the context, and never the hits.
 */
export function snippetOf({ match: { excerpt }, highlights, isCut }: Hit, units: number): string {
  const text = stripColour(excerpt)
  const withoutColour = (index: number): number =>
    text === excerpt ? index : Math.min(text.length, stripColour(excerpt.slice(0, index)).length)
  const hits = highlights.map(({ start, end }) => ({ start: withoutColour(start), end: withoutColour(end) }))
  const pieces = piecesAround(text, hits, units)
  const start = (pieces[0] as Range).start
  const end = (pieces.at(-1) as Range).end
  const isStartCut = start > 0 ? text[start - 1] !== '\n' : isCut.before
  const isEndCut = end < text.length ? text[end] !== '\n' : isCut.after
  const body = pieces
    .map((piece) => text.slice(piece.start, piece.end))
    .join(`\n${CUT}\n`)
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
    .replace(/^\s*\n/, '')
    .trimEnd()
  return `${isStartCut ? CUT : ''}${body}${isEndCut ? CUT : ''}`
}

/** The stretches of whole lines to show. Only the first one's start and the last one's end may cut a line. */
function piecesAround(text: string, hits: readonly Range[], units: number): Range[] {
  const pieces: { start: number; end: number }[] = []
  for (const hit of hits) {
    const start = startOfLines(text, hit.start, LINES_BEFORE)
    const end = endOfLines(text, hit.end, LINES_AFTER)
    const last = pieces.at(-1)
    // To leave out a single line would save nothing.
    if (last && start <= endOfLines(text, last.end, 1) + 1) last.end = Math.max(last.end, end)
    else pieces.push({ start, end })
  }
  const [firstPiece, lastPiece] = [pieces[0], pieces.at(-1)]
  const [firstHit, lastHit] = [hits[0], hits.at(-1)]
  if (firstPiece && lastPiece && firstHit && lastHit) {
    const leadUnits = Math.floor(units / 3)
    firstPiece.start = Math.max(firstPiece.start, firstHit.start - leadUnits)
    const needed = Math.min(endOfLines(text, lastHit.end, 0), lastHit.end + units - leadUnits)
    lastPiece.end = Math.min(lastPiece.end, Math.max(needed, firstPiece.start + units))
  }
  return pieces
}

/** The start of the line that is `more` lines before the one that holds `index`. */
function startOfLines(text: string, index: number, more: number): number {
  const start = index > 0 ? text.lastIndexOf('\n', index - 1) + 1 : 0
  return more > 0 && start > 0 ? startOfLines(text, start - 1, more - 1) : start
}

/** The end, before its line feed, of the line that is `more` lines after the one that holds `index`. */
function endOfLines(text: string, index: number, more: number): number {
  const end = text.indexOf('\n', index)
  if (end < 0) return text.length
  return more > 0 ? endOfLines(text, end + 1, more - 1) : end
}
