import type { Hit } from '../matcher.js'
import { type Line, lineAround, linesBelow, matchAt } from './lines.js'
import { HEAD_UNITS, isCredential, type Named } from './literals.js'
import { isSureKind, kindOfName } from './names.js'

interface Cell extends Hit {
  readonly content: string
}

/** What comes after and before a name that fills a cell. */
const ENDS_CELL = /"?(?:[,;\t]"?\w| {0,80}[|│]| {0,80}\r?\n)/y
const STARTS_CELL = /(?:^\s*|[,;\t]"?|[|│] *|^")$/
const DELIMITER = /[|│,;\t]/
/** The line under the header of a table that a database's client or Markdown draws. */
const RULE = /^[-+|:= \u2500-\u257f]{3,}$/
const CSV_HEADER = /^"?[A-Za-z_][\w.-]*(?: \w+)*"?(?:[,;\t]"?[A-Za-z_][\w.-]*(?: \w+)*"?)+$/

/** A drawn table pads its bars, so a bar with no space beside it is part of a value. */
const DRAWN_CELL = /(?:[^\s|│]|(?<=\S)[|│](?=\S)|\s)*/y
const CELLS: Readonly<Record<string, RegExp>> = {
  '|': DRAWN_CELL,
  '│': DRAWN_CELL,
  ',': /"(?:[^"]|"")*"|[^,]*/y,
  ';': /"(?:[^"]|"")*"|[^;]*/y,
  '\t': /[^\t]*/y,
}

function cellsOf(line: Line, cellPattern: RegExp): Cell[] {
  const cells: Cell[] = []
  for (let at = 0; at <= line.content.length;) {
    const written = matchAt(cellPattern, line.content, at)?.[0] ?? ''
    const content = written.trim().replace(/^(["`])(.*)\1$/, '$2')
    const start = line.start + at + written.indexOf(content)
    cells.push({ start, end: start + content.length, content })
    at += written.length + 1
  }
  return cells
}

/** A row of CSV that names a credential in this column starts a table of its own, so no row is read many times. */
function isNextHeader(line: Line, { content }: Cell): boolean {
  return !/\d/.test(content) && CSV_HEADER.test(line.content) && isSureKind(kindOfName(content))
}

/** The credentials below a name that heads a column, in CSV or in a drawn table. */
export function secretsInColumn(text: string, heading: Named & Hit): Hit[] {
  if (!matchAt(ENDS_CELL, text, heading.end) || !STARTS_CELL.test(heading.lead)) return []
  const header = lineAround(text, heading.start)
  const cellPattern = CELLS[DELIMITER.exec(header?.content ?? '')?.[0] ?? '']
  if (!header || !cellPattern) return []
  const isDrawn = cellPattern === DRAWN_CELL
  if (!isDrawn && (/\d/.test(heading.name) || !CSV_HEADER.test(header.content))) return []
  const rows = linesBelow(text, heading.end)
  if (isDrawn && !RULE.test(rows.next().value?.content ?? '')) return []
  const headings = cellsOf(header, cellPattern)
  const place = headings.findIndex((cell) => cell.start === heading.start)
  // Documents have such tables too, so a plain word in one is no password.
  const named: Named = { ...heading, kind: 'token' }
  const found: Hit[] = []
  for (const row of rows) {
    const cells = cellsOf(row, cellPattern)
    const cell = cells[place]
    if (!cell || cells.length !== headings.length || RULE.test(row.content)) break
    if (isCredential(cell.content.slice(0, HEAD_UNITS), named))
      found.push({ start: cell.start, end: cell.end })
    else if (isNextHeader(row, cell)) break
  }
  return found
}
