import type { Hit } from '@verbatim/matcher'
import { MASK } from '@verbatim/matcher/secrets'
import { readCharacters } from '../log/utf8.js'
import type { RetainedText } from './retained-text.js'

export interface Page {
  readonly bytes: Buffer
  readonly nextOffset: number | null
  readonly isMasked: boolean
}

const STREAMED_PAGE_BYTES = 1024 * 1024

/**
 * About `maxBytes` of whole characters from `offset`: the retained bytes, changed only by masking. A page that
 * reaches into a credential takes all of it, so chained pages give each mask once, and no edge tells what it hides.
 */
export async function readPage(
  text: RetainedText,
  offset: number,
  maxBytes: number,
  reveals: boolean,
): Promise<Page> {
  const { reader, size } = text
  const limit = Math.min(size, offset + maxBytes)
  const near = reveals || offset > size ? [] : await text.secretsAt(offset, limit)
  const secrets = near.filter((secret) => secret.end > offset && secret.start < limit)
  const secretAround = (byte: number): Hit | undefined =>
    secrets.find((secret) => secret.start < byte && byte < secret.end)
  // This refuses an offset that is past the end, or inside a character.
  if (!secretAround(offset)) await readCharacters(reader, offset, 0)
  const end = secretAround(limit)?.end ?? (await startOfCharacterAt(text, limit))

  const raw = await reader.read(offset, end - offset)
  const pieces: Buffer[] = []
  let copied = 0
  for (const secret of secrets) {
    pieces.push(raw.subarray(copied, Math.max(0, secret.start - offset)), Buffer.from(MASK))
    copied = secret.end - offset
  }
  const isMasked = secrets.length > 0
  return {
    bytes: isMasked ? Buffer.concat([...pieces, raw.subarray(copied)]) : raw,
    nextOffset: end < size ? end : null,
    isMasked,
  }
}

async function startOfCharacterAt({ reader, size }: RetainedText, byte: number): Promise<number> {
  if (byte === size) return size
  const backwards = [...(await reader.read(byte - 3, 4))].reverse()
  const stepsBack = backwards.findIndex((each) => (each & 0xc0) !== 0x80)
  return byte - Math.max(0, stepsBack)
}

export async function* pagesOf(text: RetainedText, offset: number, reveals: boolean): AsyncGenerator<Page> {
  for (let at: number | null = offset; at !== null;) {
    const page = await readPage(text, at, STREAMED_PAGE_BYTES, reveals)
    yield page
    at = page.nextOffset
  }
}
