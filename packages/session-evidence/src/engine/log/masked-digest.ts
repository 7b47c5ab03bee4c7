import { crc32 } from 'node:zlib'
import type { Hit } from '@verbatim/matcher'
import type { MaskedDigest, MaskedProgress } from '../block-index/entry.js'
import { addSecret, readWithSecrets, type TextInReader } from './secrets.js'

/** With its context, a step reads 352 KiB, which the smallest budget affords. A section is a whole number of steps. */
const STEP_BYTES = 256 * 1024

const NO_PROGRESS: MaskedProgress = { offset: 0, places: 0, words: 0 }

/** Of a text that is held whole. `secrets` are byte ranges, in order. Undefined if there are none. */
export function maskedDigestOf(bytes: Buffer, secrets: readonly Hit[]): MaskedDigest | undefined {
  if (secrets.length === 0) return undefined
  return finish(extend(NO_PROGRESS, Buffer.from(bytes), secrets))
}

/**
 * The same, of a text that is read in steps. Undefined if it holds no credential.
 * @param from What an earlier call gave to its `onStep`, to go on from there.
 * @param onStep Called after each step but the last.
 */
export async function maskedDigestOfReader(
  text: TextInReader,
  from = NO_PROGRESS,
  onStep?: (progress: MaskedProgress) => void,
): Promise<MaskedDigest | undefined> {
  const { size } = text.reader.stamp
  let progress = from
  while (progress.offset < size) {
    const end = Math.min(size, progress.offset + STEP_BYTES)
    const { bytes, secrets } = await readWithSecrets(text, progress.offset, end)
    progress = extend(progress, bytes, secrets)
    if (end < size) onStep?.(progress)
  }
  return finish(progress)
}

/** Takes in the next bytes, and the credentials that touch them. It overwrites those in `bytes` with zeros. */
function extend(progress: MaskedProgress, bytes: Buffer, found: readonly Hit[]): MaskedProgress {
  const { offset } = progress
  const secrets = progress.lastSecret ? [progress.lastSecret] : []
  for (const secret of found) addSecret(secrets, secret)
  const indexOf = (byte: number): number => Math.min(bytes.length, Math.max(0, byte - offset))
  for (const { start, end } of secrets) bytes.fill(0, indexOf(start), indexOf(end))
  return {
    offset: offset + bytes.length,
    places: secrets.slice(0, -1).reduce(withPlace, progress.places),
    words: crc32(bytes, progress.words),
    lastSecret: secrets.at(-1),
  }
}

function finish({ places, words, lastSecret }: MaskedProgress): MaskedDigest | undefined {
  return lastSecret && { places: withPlace(places, lastSecret), words }
}

function withPlace(places: number, { start, end }: Hit): number {
  return crc32(`${start} ${end} `, places)
}
