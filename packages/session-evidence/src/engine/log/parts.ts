import { type DecodedLine, type PlacedPart, sha256 } from '@verbatim/log-format'
import type { Checkpoint } from '../block-index/entry.js'

/** What a filter may ask of a part. */
export type PartFacts = Pick<PlacedPart, 'seq' | 'part' | 'source' | 'toolName' | 'isError' | 'turnId'>

export interface Spill {
  readonly manifestHash: string
  readonly size: number
  /** The record without its large texts comes first. */
  readonly skeletonLength: number
  /** Of the record in the log, which is too large to check whole. */
  readonly edges: number
}

/** In a spilled record, a large part's text is empty, and this is its range in the spill. */
export type StoredPart = PlacedPart & { readonly inSpill?: readonly [offset: number, length: number] }

export type StoredLine = Omit<DecodedLine, 'parts'> & { readonly parts: readonly StoredPart[] }

/** A span of the log, as the index notes it. */
export interface Block {
  readonly at: Checkpoint
  readonly length: number
  readonly lines: number
  /** Absent for a record that is spilled or was passed over. */
  readonly checksum?: number
  readonly spill?: Spill
  /** An append may belong in it: it is short, or ends in an unfinished line. */
  readonly isOpen?: boolean
}

export interface LoadedBlock {
  readonly block: Block
  readonly lines: readonly StoredLine[]
  readonly bytes?: Buffer
}

export function hashOfLine(bytes: Buffer): string {
  return sha256(bytes).toString('base64url', 0, 9)
}

/** `large` is where the part's text was found, if not in the part. */
export function retainedOf(
  part: StoredPart,
  large: { readonly isSideFile: boolean } | undefined,
): 'full' | 'preview' {
  return !large?.isSideFile && (part.truncated || part.sideFile) ? 'preview' : 'full'
}
