import { crc32 } from 'node:zlib'
import type { PlacedPart } from '@verbatim/log-format'
import { EvidenceError } from '../../errors.js'
import type { MaskedDigest } from '../block-index/entry.js'
import { digestOf } from '../log/large-text.js'
import type { RetainedText } from './retained-text.js'

/**
 * Names a part by its content and place, and not by a path: `v1`, the log's key, the text's hash, the line
 * and, after `_`, the part, all in base 36. People store refs, so version 1 is read for ever.
 */
export interface Ref {
  readonly logKey: string
  readonly hash: string
  readonly seq: number
  readonly part: number
}

export const REF_PATTERN = /v1([0-9a-z]{8})([0-9a-z]{8})([0-9a-z]{1,8})_([0-9a-z]{1,5})/

/** The first 40 bits of a hash in hex. */
export function shortened(hex: string): string {
  return Number.parseInt(hex.slice(0, 10), 16).toString(36).padStart(8, '0')
}

// Whoever has a hash of a text, and all of the text but a password, can try passwords against that hash at leisure. So
// a text that holds a credential gets a masked hash: 2^40, which no other hash reaches, plus the three fields below.

const FIRST_MASKED_HASH = 2 ** 40
const SHAPES = 2 ** 14
const PLACES = 2 ** 14
const WORDS = 2 ** 12

interface MaskedHash extends MaskedDigest {
  /** Of the text's size, time and call. It alone does not depend on what counts as a credential. */
  readonly shape: number
}

/** The ref of a part of the log with this key. */
export async function refOf(logKey: string, part: PlacedPart, text: RetainedText): Promise<string> {
  return refWithHash(logKey, part, await hashOf(part, text))
}

/** The same, for a part whose hash is known from an earlier ref. */
export function refWithHash(logKey: string, { seq, part }: PlacedPart, hash: string): string {
  return formatRef({ logKey: shortened(logKey), hash, seq, part })
}

async function hashOf(part: PlacedPart, text: RetainedText): Promise<string> {
  if (part.sideFile?.grows) return shortened(digestOf(Buffer.from(part.sideFile.name)))
  const digest = await text.maskedDigest()
  if (!digest) return shortened(await text.digest())
  const fields = (shapeOf(part, text) * PLACES + (digest.places % PLACES)) * WORDS + (digest.words % WORDS)
  return (FIRST_MASKED_HASH + fields).toString(36)
}

export async function isHashOf(hash: string, part: PlacedPart, text: RetainedText): Promise<boolean> {
  if (part.sideFile?.grows) return hash === (await hashOf(part, text))
  const stored = maskedHashIn(hash)
  if (!stored) return hash === shortened(await text.digest())
  if (stored.shape !== shapeOf(part, text)) return false
  // A later release may see credentials in other places. The words then cannot be compared, and the ref must still read.
  const digest = await text.maskedDigest()
  return !digest || digest.places % PLACES !== stored.places || digest.words % WORDS === stored.words
}

function maskedHashIn(hash: string): MaskedHash | undefined {
  const fields = Number.parseInt(hash, 36) - FIRST_MASKED_HASH
  if (fields < 0) return undefined
  return {
    shape: Math.floor(fields / (PLACES * WORDS)),
    places: Math.floor(fields / WORDS) % PLACES,
    words: fields % WORDS,
  }
}

/** Refs store a text's shape, so this formula never changes. */
function shapeOf({ recordedAt, callId }: PlacedPart, { size }: RetainedText): number {
  return crc32(JSON.stringify([size, recordedAt, callId])) % SHAPES
}

/** The log, line and part that a ref names. Two refs to one part can differ in their hashes. */
export function placeOfRef(text: string): string {
  const { logKey, seq, part } = parseRef(text)
  return `${logKey} ${seq} ${part}`
}

export function formatRef({ logKey, hash, seq, part }: Ref): string {
  return `v1${logKey}${hash}${seq.toString(36)}_${part.toString(36)}`
}

export function isRef(text: string): boolean {
  return REF_PATTERN.exec(text)?.[0] === text
}

export function parseRef(text: string): Ref {
  const match = isRef(text.trim()) ? REF_PATTERN.exec(text) : null
  const [logKey, hash, seq, part] = match?.slice(1) ?? []
  if (logKey && hash && seq && part)
    return { logKey, hash, seq: Number.parseInt(seq, 36), part: Number.parseInt(part, 36) }
  if (/^v[2-9]\w{18,30}$/.test(text))
    throw new EvidenceError(
      'invalid_ref',
      'That ref was made by a later version of Verbatim. Upgrade to read it.',
    )
  throw new EvidenceError(
    'invalid_ref',
    'That is not a ref. Copy one whole from a search result; it starts with v1.',
  )
}
