import { type FoldState, sideFolderRuleOf } from '@verbatim/log-format'
import { lineAt, type OpenLog, sideFilesOf } from '@verbatim/session-evidence/engine'
import type { HeldLog } from '../logs/log-set.js'

/** What a host may know of an open log. */
export function heldLogOf(log: OpenLog): HeldLog {
  const { head, reader, entry, source } = log
  const lastState: FoldState = JSON.parse(entry.end.state)
  return {
    head,
    reader,
    lastSeq: entry.end.seq - 1,
    latestTurnId: lastState.turnId,
    firstTurnId: async () => (await lineAt(log, entry.promptSeq ?? 1))?.line.turnId,
    sideFileNames: sideFilesOf(entry).flatMap(({ name, manifestHash }) =>
      manifestHash === undefined ? [name] : [name, `${name}.manifest`],
    ),
    get sideFiles() {
      return source.sideFiles?.(sideFolderRuleOf(head.format))
    },
  }
}
