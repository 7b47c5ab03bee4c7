import { passOver } from './decoding.js'
import type { LargeText } from './large-text.js'
import type { OpenLog } from './open-log.js'
import type { StoredLine, StoredPart } from './parts.js'

export interface LinesOfBlock {
  readonly lines: readonly StoredLine[]
  largeText(part: StoredPart): Promise<LargeText | undefined>
}

/** The block that holds a line, or the last block if the log is shorter. */
export async function blockAround(log: OpenLog, seq: number): Promise<LinesOfBlock | undefined> {
  for await (const block of log.blocks(seq)) {
    const { lines } =
      block.checksum === undefined && !block.spill
        ? passOver(log, block.at, block.length)
        : await log.load(block)
    return { lines, largeText: (part) => log.texts.of(part, block) }
  }
  return undefined
}

export async function lineAt(
  log: OpenLog,
  seq: number,
): Promise<(LinesOfBlock & { line: StoredLine }) | undefined> {
  const block = await blockAround(log, seq)
  const line = block?.lines.find((candidate) => candidate.seq === seq)
  return block && line && { ...block, line }
}
