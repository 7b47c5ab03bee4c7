// Finds the credentials in a text that is too large to hold.
import type { ByteReader } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { CONTEXT_UNITS, findSecrets } from '@verbatim/matcher/secrets'
import { Ruler, readWindow } from './utf8.js'

/** A text is searched for credentials a section at a time, each with `CONTEXT_UNITS` bytes on either side. */
const SECTION_BYTES = 1024 * 1024
/** A UTF-16 unit takes up to three bytes, so this is all that a rule can look at on one side of a credential. */
const FULL_CONTEXT_BYTES = 3 * CONTEXT_UNITS

/** A text that is read in pieces. */
export interface TextInReader {
  readonly reader: ByteReader
  /** The byte ranges, in order, of the credentials that the text alone does not show. */
  readonly namedRanges?: readonly Hit[]
}

/** A piece of a text, and where in the whole it starts. */
interface Piece {
  readonly text: string
  readonly offset: number
  /** Those of the whole text. */
  readonly namedRanges?: readonly Hit[]
}

/** The credentials in a piece, in its own units: those that the rules find, and those at the whole text's `namedRanges`. */
export function secretsInPiece({ text, offset, namedRanges }: Piece): Hit[] {
  const byRules = findSecrets(text)
  if (!namedRanges) return byRules
  const ruler = new Ruler(text, offset)
  const named = namedRanges
    .map(({ start, end }) => ({ start: ruler.unitAt(start), end: ruler.unitAt(end) }))
    .filter(({ start, end }) => start < end)
  const found: Hit[] = []
  for (const secret of [...byRules, ...named].sort((a, b) => a.start - b.start)) addSecret(found, secret)
  return found
}

/** The byte ranges of the credentials that touch a byte range of a text, in order. */
export async function secretsInReader(
  { reader, namedRanges }: TextInReader,
  start: number,
  end: number,
): Promise<Hit[]> {
  const found: Hit[] = []
  for (let from = start; from < end; from += SECTION_BYTES) {
    const to = Math.min(end, from + SECTION_BYTES)
    const window = await readWindow(reader, from - CONTEXT_UNITS, to + CONTEXT_UNITS)
    for (const secret of secretsTouching({ ...window, namedRanges }, from, to)) addSecret(found, secret)
  }
  return found
}

/**
 * A copy of a range that lies within one section, and the credentials that a search of that whole section would find
 * touching it. Refs depend on those, so the range's context is full inside the section and stops where the section's does.
 */
export async function readWithSecrets(
  { reader, namedRanges }: TextInReader,
  from: number,
  to: number,
): Promise<{ bytes: Buffer; secrets: Hit[] }> {
  const sectionStart = from - (from % SECTION_BYTES)
  const start = Math.max(from - FULL_CONTEXT_BYTES, sectionStart - CONTEXT_UNITS)
  const end = Math.min(to + FULL_CONTEXT_BYTES, sectionStart + SECTION_BYTES + CONTEXT_UNITS)
  const window = await readWindow(reader, start, end)
  const bytes = Buffer.from(window.bytes.subarray(from - window.offset, to - window.offset))
  return { bytes, secrets: secretsTouching({ ...window, namedRanges }, from, to) }
}

function secretsTouching(window: Piece, from: number, to: number): Hit[] {
  const secrets = new Ruler(window.text, window.offset).bytesOf(secretsInPiece(window))
  return secrets.filter((secret) => secret.end > from && secret.start < to)
}

/** A credential that lies across two ranges is found in both, so one that touches the last is joined to it. */
export function addSecret(found: Hit[], secret: Hit): void {
  const last = found.at(-1)
  if (!last || last.end < secret.start) found.push(secret)
  else found[found.length - 1] = { start: last.start, end: Math.max(last.end, secret.end) }
}
