import { crc32 } from 'node:zlib'
import type { ByteReader } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { CONTEXT_UNITS, findSecrets } from '@verbatim/matcher/secrets'
import type { MaskedDigest } from '../block-index/entry.js'
import { Ruler, readWindow } from './utf8.js'

const STEP_BYTES = 1024 * 1024

/** `secrets` are byte ranges, in order. Undefined if there are none. */
export async function maskedDigestOf(
  reader: ByteReader,
  secrets: readonly Hit[],
): Promise<MaskedDigest | undefined> {
  if (secrets.length === 0) return undefined
  const { size } = reader.stamp
  let places = 0
  let words = 0
  let next = 0
  for (let start = 0; start < size; start += STEP_BYTES) {
    const end = Math.min(size, start + STEP_BYTES)
    const bytes = Buffer.from(await reader.read(start, end - start))
    for (let secret = secrets[next]; secret && secret.start < end; secret = secrets[++next]) {
      bytes.fill(0, Math.max(0, secret.start - start), Math.min(end, secret.end) - start)
      if (secret.end > end) break
      places = crc32(`${secret.start} ${secret.end} `, places)
    }
    words = crc32(bytes, words)
  }
  return { places, words }
}

/** The byte ranges of the credentials that touch a byte range of a text, in order. */
export async function secretsInReader(
  reader: ByteReader,
  start = 0,
  end = reader.stamp.size,
): Promise<Hit[]> {
  const found: Hit[] = []
  for (let from = start; from < end; from += STEP_BYTES) {
    const to = Math.min(end, from + STEP_BYTES)
    const { text, offset } = await readWindow(reader, from - CONTEXT_UNITS, to + CONTEXT_UNITS)
    for (const secret of new Ruler(text, offset).bytesOf(findSecrets(text))) {
      if (secret.end <= from || secret.start >= to) continue
      // One that lies across two steps is found in both.
      const last = found.at(-1)
      if (!last || last.end < secret.start) found.push(secret)
      else found[found.length - 1] = { start: last.start, end: Math.max(last.end, secret.end) }
    }
  }
  return found
}
