import { crc32 } from 'node:zlib'
import type { ByteReader } from '@verbatim/log-format'
import type { LogEntry, Stretch } from '../block-index/entry.js'
import type { OpenLog } from './open-log.js'
import { dropEntry, unlessDamaged } from './recovery.js'

// A log that has grown is taken to be the same log by its first and last bytes. Something may have edited its middle
// as well, so each growth leaves a debt of bytes to compare with the checksums in the index.

/** A log of up to this size is checked whole after each growth. A larger one is checked this much at a time, in rotation. */
const CHECKED_BYTES = 16 * 1024 * 1024
const READ_BYTES = 1024 * 1024

export function noteGrowth(entry: LogEntry): void {
  entry.uncheckedBytes = Math.min(CHECKED_BYTES, entry.end.offset)
  if (entry.spills) entry.hasUncheckedSpills = true
}

/** After the log has grown, compares up to `allowance` of its older bytes with the index, and drops that if they differ. */
export async function checkGrowth(log: OpenLog, allowance: number): Promise<void> {
  const { uncheckedBytes, hasUncheckedSpills, spilledRecords = [] } = log.entry
  if (!uncheckedBytes && !hasUncheckedSpills) return
  const spilledBytes = spilledRecords.reduce((sum, { length }) => sum + length, 0)
  const checksSpills = log.options.spillOver !== undefined && spilledBytes <= allowance
  await unlessDamaged(log, async () => {
    let edited = await editedBlock(log, allowance)
    if (!edited && checksSpills) edited = await editedSpill(log)
    if (edited) dropEntry(log, edited)
    else log.noteChange()
  })
}

/**
 * Checks the blocks that are due, reading at most `allowance` bytes of the log.
 * @returns The first that is not what was indexed.
 */
async function editedBlock(log: OpenLog, allowance: number): Promise<Stretch | undefined> {
  const { entry, reader } = log
  let left = allowance
  while (entry.uncheckedBytes && entry.runs.length > 0) {
    const { checkFromSeq = 1 } = entry
    for await (const block of log.blocks(checkFromSeq < entry.end.seq ? checkFromSeq : 1, Infinity)) {
      const { at, length, checksum } = block
      // A block that no call of this size could read is passed over, so that it does not hold up the others.
      if (checksum !== undefined && length <= allowance) {
        if (length > left) return undefined
        const stretch = { seq: at.seq, offset: at.offset, length, checksum }
        if (!(await holds(reader, stretch))) return stretch
        left -= length
      }
      entry.checkFromSeq = at.seq + block.lines
      entry.uncheckedBytes = Math.max(0, entry.uncheckedBytes - length)
      if (entry.uncheckedBytes === 0) break
    }
  }
  return undefined
}

/**
 * A spill is served in its record's place, so an edit there would give wrong text, and not only a miss. Every spilled
 * record is therefore checked after each growth.
 * @returns The first that is not what was spilled.
 */
async function editedSpill({ entry, reader }: OpenLog): Promise<Stretch | undefined> {
  if (!entry.hasUncheckedSpills) return undefined
  for (const record of entry.spilledRecords ?? []) if (!(await holds(reader, record))) return record
  entry.hasUncheckedSpills = undefined
  return undefined
}

async function holds(reader: ByteReader, { offset, length, checksum }: Stretch): Promise<boolean> {
  let found = 0
  for (let done = 0; done < length; done += READ_BYTES)
    found = crc32(await reader.read(offset + done, Math.min(READ_BYTES, length - done)), found)
  return found === checksum
}
