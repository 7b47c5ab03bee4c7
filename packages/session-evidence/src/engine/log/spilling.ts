// Puts a spill in the place of a large record of an open log. `spill.ts` has a spill's stored form.
import { type DecodedLine, edgesOf } from '@verbatim/log-format'
import { decodeBlock, loadBlock } from './decoding.js'
import type { OpenLog } from './open-log.js'
import type { Block, LoadedBlock, StoredLine } from './parts.js'
import { dropEntry } from './recovery.js'
import { spillName, writeSpill } from './spill.js'

/** Spills the one record of a block, and gives the block as later operations will load it. */
export async function spillRecord(log: OpenLog, { block, lines }: LoadedBlock): Promise<LoadedBlock> {
  const { entry, index, reader } = log
  const line = lines[0] as StoredLine
  const spill = await writeSpill(index, line, await edgesOf(reader, line.length, line.offset))
  const record = {
    seq: line.seq,
    offset: block.at.offset,
    length: block.length,
    checksum: block.checksum as number,
  }
  entry.spills = [...(entry.spills ?? []), spillName(spill)]
  entry.spilledRecords = [...(entry.spilledRecords ?? []), record]
  return loadBlock(log, { ...block, checksum: undefined, spill })
}

export async function spillAgain(log: OpenLog, { at, length, spill }: Block): Promise<boolean> {
  const { lines } = await decodeBlock(log, at, { offset: at.offset, length })
  const written = await writeSpill(log.index, lines[0] as DecodedLine, spill?.edges ?? 0)
  const isSame = written.manifestHash === spill?.manifestHash
  if (!isSame) dropEntry(log, at)
  return isSame
}
