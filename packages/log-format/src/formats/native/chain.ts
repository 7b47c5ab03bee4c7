import { sha256 } from '../../source/chunk-hashes.js'

const ENVELOPE_BYTES = 2048
const PREV = /"prev"\s*:\s*"([\da-f]{64})"/

/** What the next record gives as its `prev`. */
export function linkTo(line: Buffer): string {
  return sha256(line).toString('hex')
}

/** The envelope comes first in a record, so the start of the next line is enough. */
export function disowns(line: Buffer, next: Buffer): boolean {
  const claimed = prevOf(next)
  // A record that was written twice has its twin's predecessor. If the twins differ, the line after tells.
  const isTwin = line.subarray(0, next.length).equals(next)
  return claimed !== undefined && !isTwin && claimed !== linkTo(line.subarray(lastRecordStart(line)))
}

function prevOf(line: Buffer): string | undefined {
  return PREV.exec(line.toString('latin1', 0, ENVELOPE_BYTES))?.[1]
}

/** Where records were joined on a line, the next one follows the last. Text in a string cannot look like this. */
function lastRecordStart(line: Buffer): number {
  const start = line.lastIndexOf('{"v":1,"type":"')
  return start > 0 && !':,['.includes(line.toString('latin1', start - 1, start)) ? start : 0
}
