import { LF, linesOf, trimmed } from '../../framing/lines.js'
import { recordsOf } from '../../framing/records.js'
import type { ByteReader } from '../../source/log-source.js'
import { linkTo } from './chain.js'
import { native } from './index.js'

/** Where a writer goes on from. */
export interface Tail {
  /** The number of the last line that stays. */
  readonly seq: number
  /** What the next record gives as `prev`. */
  readonly prev: string | null
  /** Where the log ends once a torn line is cut off. */
  readonly endOffset: number
  /** The last record is whole but for its line feed. */
  readonly lacksLineFeed: boolean
  /** The start of a record that was never finished. */
  readonly torn: Buffer
}

/** Reads backward only as far as the last whole record. */
export async function readTail(reader: ByteReader): Promise<Tail> {
  const { size } = reader.stamp
  for (let window = 64 * 1024; ; window *= 4) {
    const start = Math.max(0, size - window)
    const bytes = await reader.read(start, size - start)
    const lines = linesOf(bytes).slice(start > 0 ? 1 : 0)
    const seqs = lines.map((line) => recordsOf(line.bytes.toString(), native.detect).records.at(-1)?.seq)
    const last = seqs.findLastIndex((seq) => typeof seq === 'number')
    if (last < 0 && start > 0) continue

    const isTorn = bytes.length > 0 && bytes.at(-1) !== LF && last !== lines.length - 1
    const torn = (isTorn ? lines.pop()?.bytes : undefined) ?? Buffer.alloc(0)
    const previous = lines.map((line) => trimmed(line.bytes)).findLast((content) => content.length > 0)
    return {
      seq: ((seqs[last] as number | undefined) ?? 0) + lines.length - 1 - last,
      prev: previous ? linkTo(previous) : null,
      endOffset: size - torn.length,
      lacksLineFeed: lines.at(-1)?.isFinished === false,
      torn,
    }
  }
}
