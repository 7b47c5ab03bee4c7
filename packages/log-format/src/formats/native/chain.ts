import { recordsOf } from '../../framing/records.js'
import { sha256 } from '../../source/chunk-hashes.js'

const ENVELOPE_BYTES = 2048
const PREV = /"prev"\s*:\s*"([\da-f]{64})"/

/** What the next record gives as its `prev`. */
export function linkTo(line: Buffer): string {
  return sha256(line).toString('hex')
}

/** Whether the next line's `prev` denies this line. The envelope comes first, so the start of `next` is enough. */
export function disowns(line: Buffer, next: Buffer): boolean {
  const claimed = PREV.exec(next.toString('latin1', 0, ENVELOPE_BYTES))?.[1]
  if (claimed === undefined || claimed === linkTo(line)) return false
  // Both copies of a record that was written twice give the same `prev`, so the second does not deny the first.
  if (line.subarray(0, next.length).equals(next)) return false
  // On a damaged line, each whole record must be vouched for by the one after it.
  const { records } = recordsOf(line.toString(), (value) => 'prev' in value)
  return records.some(
    (record, at) => linkTo(Buffer.from(JSON.stringify(record))) !== (records[at + 1]?.prev ?? claimed),
  )
}
