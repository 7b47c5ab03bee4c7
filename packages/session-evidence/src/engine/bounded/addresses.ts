import { crc32 } from 'node:zlib'
import type { LargeText } from '../log/large-text.js'
import { hashOfLine, type LoadedBlock, type StoredLine, type StoredPart } from '../log/parts.js'
import type { Found } from '../scan/search.js'
import type { Address } from './address-codec.js'

/** An address without the fields that a page knows only at its end. */
export type PartAddress = Omit<Address, 'isClosed' | 'refHash'>

/** A line can have many matches, and is hashed once. */
const lineHashes = new WeakMap<StoredLine, string>()

export function addressOf({ part, line, loaded, large }: Found, logSize: number): PartAddress {
  return {
    logSize,
    seq: line.seq,
    offset: line.offset,
    length: line.length,
    part: part.part,
    check: loaded.block.spill ?? lineHashOf(line, loaded),
    toolName: part.toolName ?? '',
    isError: part.isError === true,
    sideVersion: sideVersionOf(large),
  }
}

function lineHashOf(line: StoredLine, { block, bytes }: LoadedBlock): string {
  const start = line.offset - block.at.offset
  const hash = lineHashes.get(line) ?? hashOfLine((bytes as Buffer).subarray(start, start + line.length))
  lineHashes.set(line, hash)
  return hash
}

/** A side file's version as a number above 0, or 0 for a text that is not in a side file. */
export function sideVersionOf(large: LargeText | undefined): number {
  return large?.isSideFile ? crc32(large.reader.stamp.version) + 1 : 0
}

/** What a match and a read both say of a part. A fact that is not known has no key. */
export function factsOf({ seq, part, source, recordedAt, toolName, isError }: StoredPart) {
  return {
    seq,
    part,
    source,
    ...(recordedAt !== undefined && { recordedAt }),
    ...(toolName ? { toolName } : undefined),
    ...(source === 'tool_result' && { isError: isError === true }),
  }
}
