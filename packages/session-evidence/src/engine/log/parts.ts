import { type DecodedLine, type PlacedPart, sha256 } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import type { Checkpoint } from '../block-index/entry.js'

/** What a filter may ask of a part. */
export type FilterFacts = Pick<
  PlacedPart,
  'seq' | 'part' | 'source' | 'toolName' | 'toolKinds' | 'isError' | 'turnId'
>

/** A large record's decoded copy in the index. */
export interface Spill {
  readonly manifestHash: string
  readonly size: number
  /** A spill starts with the skeleton: the record without its large texts. */
  readonly skeletonLength: number
  /** A checksum of both ends of the record in the log, which is too large to check whole. */
  readonly edges: number
}

/** In a spilled record, a large part's text is empty, and `inSpill` says where that text is after the skeleton. */
export type StoredPart = PlacedPart & {
  readonly inSpill?: { readonly offset: number; readonly length: number }
  /** In a spilled record: the byte ranges of the credentials that the part's text alone does not show. */
  readonly namedRanges?: readonly Hit[]
}

export type StoredLine = Omit<DecodedLine, 'parts' | 'mirrors'> & {
  readonly parts: readonly StoredPart[]
  readonly mirrors?: readonly StoredPart[]
}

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
  const needsSideFile = part.sideFile !== undefined && part.wholeSeq === undefined
  return !large?.isSideFile && (part.truncated || needsSideFile) ? 'preview' : 'full'
}
