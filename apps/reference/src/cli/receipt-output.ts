import type { Receipt } from '@verbatim/retention/erasure'
import { counted, sizeText } from '@verbatim/text-evidence/display'

export const LISTED = 8
/** Enough for all that one session can have. */
const LISTED_STORES = 32

function listed(label: string, items: readonly string[], limit = LISTED): string[] {
  return [
    ...items.slice(0, limit).map((item) => `  ${label} ${item}`),
    ...(items.length > limit ? [`  and ${items.length - limit} more (--json lists them)`] : []),
  ]
}

export function sparedLinesOf({ spared }: Receipt): string[] {
  if (spared.length === 0) return []
  return [
    `Spared ${counted(spared.length, 'old session')}. To erase one all the same: verbatim forget SESSION`,
    ...listed(
      'session',
      spared.map(({ sessionId, reason }) => `${sessionId}: ${reason}`),
    ),
  ]
}

/** What an erasure takes, and what it leaves. */
export function linesOf({ sessions, erased, remains }: Receipt, verb: string, isPostgres: boolean): string[] {
  const left = [
    ...listed("the agent's own log:", remains.agentLogs),
    ...listed('a fork of it, or its parent:', remains.forks),
    ...listed('WARNING: this fork only points to that history, and loses it:', remains.forksLosingHistory),
    ...listed(
      'a session made from it, which holds some of its text, and whose refs into it stop working:',
      remains.handoffs,
    ),
    ...listed(
      "another file of the agent's, which may hold some of its text:",
      remains.agentStores ?? [],
      LISTED_STORES,
    ),
    ...(erased.nativeLogs.length > 0
      ? ["  the pursuit's agenda, with the summaries and wakes that you gave it"]
      : []),
    ...(isPostgres ? ["  deleted rows, until PostgreSQL's vacuum and your backups let go of them"] : []),
    "  the session's id, so that what was erased is not found again (forget --undo lifts that)",
  ]
  return [
    `${verb} ${counted(sessions.length, 'session')}:`,
    ...listed('session', sessions),
    `  all catalog rows, and the index of ${counted(erased.indexedLogs, 'log')}`,
    ...(erased.archivedCopies > 0
      ? [`  ${counted(erased.archivedCopies, 'archived log')} (${sizeText(erased.archivedBytes)})`]
      : []),
    ...listed(
      'the uploads in',
      erased.uploads.map(({ tenantId, projectId, bytes }) => `${tenantId}/${projectId} (${sizeText(bytes)})`),
    ),
    ...listed('the side files, and the log', [...erased.nativeLogs, ...erased.agentLogs]),
    ...listed('the draft of a killed handoff or compaction:', erased.drafts),
    'What remains:',
    ...left,
  ]
}
