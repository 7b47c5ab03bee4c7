import { loadLine, passOver } from './decoding.js'
import type { LargeText } from './large-text.js'
import type { OpenLog } from './open-log.js'
import type { Block, StoredLine, StoredPart } from './parts.js'

export interface LinesOfBlock {
  readonly lines: readonly StoredLine[]
  largeText(part: StoredPart): Promise<LargeText | undefined>
}

/** The block that holds a line, or the last block if the log is shorter. */
export async function blockAround(log: OpenLog, seq: number): Promise<LinesOfBlock | undefined> {
  for await (const block of log.blocks(seq))
    return { lines: await linesIn(log, block), largeText: (part) => log.texts.of(part, block) }
  return undefined
}

export async function lineAt(
  log: OpenLog,
  seq: number,
): Promise<(Pick<LinesOfBlock, 'largeText'> & { line: StoredLine }) | undefined> {
  for await (const block of log.blocks(seq)) {
    const line = await lineIn(log, block, seq)
    return line && { line, largeText: (part) => log.texts.of(part, block) }
  }
  return undefined
}

export async function lineIn(log: OpenLog, block: Block, seq: number): Promise<StoredLine | undefined> {
  if (block.checksum !== undefined && !block.spill) return loadLine(log, block, seq)
  return (await linesIn(log, block)).find((each) => each.seq === seq)
}

async function linesIn(log: OpenLog, block: Block): Promise<readonly StoredLine[]> {
  const isPassedOver = block.checksum === undefined && !block.spill
  return (isPassedOver ? passOver(log, block.at, block.length) : await log.load(block)).lines
}
