import type { LogRecord } from '../../format.js'

/** A revert starts a new log. Some versions instead noted, in the same log, how many turns were taken back. */
export function liveBranch(records: readonly LogRecord[]): LogRecord[] {
  const live: LogRecord[] = []
  const turnStarts: number[] = []
  for (const record of records) {
    if (record.startsTurn) turnStarts.push(live.length)
    if (record.undoesTurns === undefined) live.push(record)
    else if (record.undoesTurns > 0) live.length = turnStarts.splice(-record.undoesTurns)[0] ?? live.length
  }
  return live
}
