// Looks up in the index where a log's blocks are. Nothing here reads the log.
import type { BlockIndex } from '../block-index/block-index.js'
import type { Run } from '../block-index/entry.js'
import type { OpenLog } from './open-log.js'
import type { Block } from './parts.js'

export async function* indexedBlocks(
  { entry, index }: OpenLog,
  first: number,
  last: number,
): AsyncGenerator<Block> {
  const firstRun = entry.runs.findLastIndex((run) => run.seq <= first)
  if (firstRun < 0) return
  for (const run of entry.runs.slice(firstRun)) {
    if (run.seq > last) return
    const seqs = await seqsOf(index, run)
    for (const [at, start] of seqs.entries()) {
      // A block with much text has several columns, and its last one stands for it.
      const nextStart = seqs[at + 1] ?? Infinity
      if (start <= last && first < nextStart && start !== nextStart)
        yield await blockAt(index, run.segment, run.firstColumn + at)
    }
  }
}

export async function blockAt(index: BlockIndex, segmentName: string, column: number): Promise<Block> {
  const segment = await index.segment(segmentName)
  return JSON.parse(await segment.block(column))
}

/** The first line of each column of a run. */
export async function seqsOf(index: BlockIndex, run: Run): Promise<number[]> {
  const segment = await index.segment(run.segment)
  const { seqAt } = await segment.heads(run.firstColumn, run.columns)
  return Array.from({ length: run.columns }, (_, at) => seqAt(at))
}
