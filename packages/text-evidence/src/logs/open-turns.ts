import type { LogFile, LogSummary } from './log-set.js'

const DAY_MS = 24 * 60 * 60 * 1000
/** A log that was copied or restored has a new file, and only its records show its age. */
const OLDEST_RECORD_MS = 30 * DAY_MS

/** Whether a log's last turn may still be running. Nothing marks one that was killed, so its age has to tell. */
export function mayBeRunning(
  { isTurnOpen, lastAt }: Pick<LogSummary, 'isTurnOpen' | 'lastAt'>,
  { modifiedAt }: LogFile,
): boolean {
  if (!isTurnOpen || !hasChangedToday(Math.max(modifiedAt, lastAt ?? 0))) return false
  return lastAt === undefined || Date.now() - lastAt < OLDEST_RECORD_MS
}

export function hasChangedToday(changedAt: number): boolean {
  return Date.now() - changedAt < DAY_MS
}
