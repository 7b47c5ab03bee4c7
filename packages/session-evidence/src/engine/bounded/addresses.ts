import { crc32 } from 'node:zlib'
import type { LargeText } from '../log/large-text.js'
import { hashOfLine, type StoredLine, type StoredPart } from '../log/parts.js'
import type { Found } from '../scan/search.js'
import type { Address } from './tokens.js'

const lineHashes = new WeakMap<StoredLine, string>()

/** Whether the scope is closed is filled in once the page knows it. */
export function addressOf(
  { part, line, loaded, large }: Found,
  logSize: number,
): (isClosed: boolean) => Address {
  const { spill, at } = loaded.block
  if (!spill && !lineHashes.has(line)) {
    const start = line.offset - at.offset
    lineHashes.set(line, hashOfLine((loaded.bytes as Buffer).subarray(start, start + line.length)))
  }
  const check: Address[5] = spill
    ? [spill.manifestHash, spill.size, spill.skeletonLength, spill.edges]
    : (lineHashes.get(line) as string)
  const { seq, offset, length } = line
  const { part: number, toolName = '', isError } = part
  const version = sideVersionOf(large)
  return (isClosed) => [
    logSize,
    seq,
    offset,
    length,
    number,
    check,
    toolName,
    Number(isError === true),
    version,
    Number(isClosed),
  ]
}

/** By size and time of change, so it is 0 only where there is no side file. */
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
