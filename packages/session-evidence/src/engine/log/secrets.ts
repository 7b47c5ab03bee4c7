// Finds the credentials in a text that is too large to hold.
import type { ByteReader } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { CONTEXT_UNITS, findSecrets } from '@verbatim/matcher/secrets'
import { Ruler, readWindow } from './utf8.js'

/** A text is searched for credentials a section at a time, each with `CONTEXT_UNITS` bytes on either side. */
const SECTION_BYTES = 1024 * 1024
/** A UTF-16 unit takes up to three bytes, so this is all that a rule can look at on one side of a credential. */
const FULL_CONTEXT_BYTES = 3 * CONTEXT_UNITS

/** The byte ranges of the credentials that touch a byte range of a text, in order. */
export async function secretsInReader(reader: ByteReader, start: number, end: number): Promise<Hit[]> {
  const found: Hit[] = []
  for (let from = start; from < end; from += SECTION_BYTES) {
    const to = Math.min(end, from + SECTION_BYTES)
    const window = await readWindow(reader, from - CONTEXT_UNITS, to + CONTEXT_UNITS)
    for (const secret of secretsTouching(window, from, to)) addSecret(found, secret)
  }
  return found
}

/**
 * A copy of a range that lies within one section, and the credentials that a search of that whole section would find
 * touching it. Refs depend on those, so the range's context is full inside the section and stops where the section's does.
 */
export async function readWithSecrets(
  reader: ByteReader,
  from: number,
  to: number,
): Promise<{ bytes: Buffer; secrets: Hit[] }> {
  const sectionStart = from - (from % SECTION_BYTES)
  const start = Math.max(from - FULL_CONTEXT_BYTES, sectionStart - CONTEXT_UNITS)
  const end = Math.min(to + FULL_CONTEXT_BYTES, sectionStart + SECTION_BYTES + CONTEXT_UNITS)
  const window = await readWindow(reader, start, end)
  const bytes = Buffer.from(window.bytes.subarray(from - window.offset, to - window.offset))
  return { bytes, secrets: secretsTouching(window, from, to) }
}

function secretsTouching(window: { text: string; offset: number }, from: number, to: number): Hit[] {
  const secrets = new Ruler(window.text, window.offset).bytesOf(findSecrets(window.text))
  return secrets.filter((secret) => secret.end > from && secret.start < to)
}

/** A credential that lies across two ranges is found in both, so one that touches the last is joined to it. */
export function addSecret(found: Hit[], secret: Hit): void {
  const last = found.at(-1)
  if (!last || last.end < secret.start) found.push(secret)
  else found[found.length - 1] = { start: last.start, end: Math.max(last.end, secret.end) }
}
