import {
  describeGap,
  type Found,
  type OpenLog,
  type Position,
  Scan,
  type Search,
} from '@verbatim/session-evidence/engine'
import type { Problem } from '../logs/log-set.js'

export interface LogScan {
  /** Lines that end after this byte are not searched. */
  readonly end: number
  /** Takes a hit, or says false to leave it for the next scan. */
  take(found: Found): boolean | Promise<boolean>
  /** What could not be searched is added here, also if the scan is interrupted. */
  readonly gaps: Problem[]
  onStep?(): void
  /** Whether the block at this offset has been sifted already, and has no hit. */
  isCleared?(offset: number): boolean
}

/** Says whether it came to the log's end. A record that is too large for the call's budget is passed over, as a gap. */
export async function scanLog(
  log: OpenLog,
  search: Search,
  position: Position,
  { end, take, gaps, onStep, isCleared }: LogScan,
): Promise<boolean> {
  const { name } = log.source
  const admits = (_seq: number, length: number): boolean => log.index.budget.affords(length)
  const scan = new Scan(log, search, position, { end, take, admits, onStep, isCleared })
  try {
    return await scan.run()
  } finally {
    gaps.push(...scan.gaps.map((gap) => ({ name, message: `${name}, ${describeGap(gap)}` })))
  }
}
