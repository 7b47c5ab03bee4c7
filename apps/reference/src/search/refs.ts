import { type PlacedPart, sha256 } from '@verbatim/log-format'
import { AppError } from '../app-error.js'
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

/**
 * The hash in a new ref. Whoever has a hash of a text, and all of it but a password, can try passwords against that
 * hash at leisure. So a text that holds a credential is named by its size, its time and its call, and not by its words.
 */
export async function hashOf(part: PlacedPart, text: RetainedText): Promise<string> {
  return (await text.hasSecret()) ? wordlessHashOf(part, text) : shortened(await text.digest())
}

/** Both kinds of hash are taken for any text, so a ref outlives a change in what counts as a credential. */
export async function isHashOf(hash: string, part: PlacedPart, text: RetainedText): Promise<boolean> {
  return hash === wordlessHashOf(part, text) || hash === shortened(await text.digest())
}

/** Refs store it, so it never changes. */
function wordlessHashOf({ recordedAt, callId }: PlacedPart, { size }: RetainedText): string {
  return shortened(sha256(Buffer.from(JSON.stringify([size, recordedAt, callId]))).toString('hex'))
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
  const [, logKey, hash, seq, part] = (isRef(text.trim()) && REF_PATTERN.exec(text)) || []
  if (logKey && hash && seq && part)
    return { logKey, hash, seq: Number.parseInt(seq, 36), part: Number.parseInt(part, 36) }
  if (/^v[2-9]\w{18,30}$/.test(text))
    throw new AppError('That ref was made by a later version of Verbatim. Upgrade to read it.')
  throw new AppError('That is not a ref. Copy one whole from a search result; it starts with v1.')
}
