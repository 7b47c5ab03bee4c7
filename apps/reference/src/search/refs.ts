import { digestOf, type LargeText, type StoredPart } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'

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

export async function textHashOf(part: StoredPart, large: LargeText | undefined): Promise<string> {
  await large?.indexAll()
  return shortened(large ? large.entry.digest : digestOf(part.text))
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
