import { EvidenceError } from '@verbatim/session-evidence'
import type { IndexedLogs } from './indexing/indexed-logs.js'
import { spillOverFor } from './indexing/open-log.js'
import type { Problem } from './logs/log-set.js'
import { withSubAgents } from './logs/sessions.js'
import { remarksOn, type SetScope, scopesOf } from './scopes.js'
import type { IndexStatus, PrepareRequest } from './types.js'

export function statusOf(
  sets: readonly SetScope[],
  name: string,
  problems: readonly Problem[] = [],
): IndexStatus {
  const files = sets.flatMap(({ logs, scoped }) =>
    scoped.map(({ file }) => ({ size: file.size, isIndexed: logs.freshSummaryOf(file) !== undefined })),
  )
  const remarks = remarksOn(sets, name)
  return {
    ...remarks,
    problems: [...remarks.problems, ...problems],
    logs: files.length,
    indexedLogs: files.filter(({ isIndexed }) => isIndexed).length,
    logBytes: files.reduce((sum, { size }) => sum + size, 0),
    isDurable: sets.every(({ logs }) => logs.isDurable),
  }
}

/** @returns The logs that could not be read. */
export async function prepareAll(
  sets: readonly SetScope[],
  { rebuild, onProgress }: PrepareRequest,
): Promise<Problem[]> {
  const problems: Problem[] = []
  const totalBytes = sets.flatMap(({ scoped }) => scoped).reduce((sum, { file }) => sum + file.size, 0)
  let doneBytes = 0
  let reportedBytes = 0
  // The threads' progress runs ahead of the loop below, which goes through the same logs again.
  function report(bytes: number): unknown {
    reportedBytes = Math.min(totalBytes, Math.max(reportedBytes, bytes))
    return onProgress?.({ doneBytes: reportedBytes, totalBytes })
  }
  for (const { logs, scoped } of sets) {
    if (rebuild) {
      for (const { file } of scoped) logs.drop(file.name)
      await logs.save()
    }
    await logs.indexOnThreads(scoped, (progress) => report(doneBytes + progress.doneBytes))
    for await (const { file } of logs.upToDate(scoped, problems)) {
      if (mayLackSomething(logs, file.name)) await logs.reindex(file, problems)
      doneBytes += file.size
      await report(doneBytes)
    }
    if (rebuild) await logs.purge(() => false)
    await logs.save()
  }
  return problems
}

/** A bounded call passes over the records that are too large for it, and no search notes secrets ahead of need. */
function mayLackSomething({ index, indexing }: IndexedLogs, name: string): boolean {
  const summary = index.logs.summary(name)
  if (indexing.notesSecrets && summary?.more) return true
  const spillOver = spillOverFor(indexing.preparesFor)
  if (spillOver < spillOverFor() && (index.logs.entry(name)?.largest ?? 0) > spillOver) return true
  return summary?.needsVisit === true && index.logs.entry(name)?.retryAt !== undefined
}

/**
 * It takes a whole id, since the host may delete the logs that it names, and a prefix could come to fit another session.
 * @returns The names of the logs that it has forgotten now.
 */
export async function forgetSession(views: readonly IndexedLogs[], sessionId: string): Promise<string[]> {
  // Before the sets are listed, since listing drops the logs that the host has deleted already.
  const indexed = new Set(views.flatMap((view) => indexedNamesOf(view, sessionId)))
  const names: string[] = []
  let isKnown = indexed.size > 0
  for (const { logs, scoped } of await scopesOf(views, {})) {
    const { forgotten } = logs.indexing.shared
    const own = scoped.filter(({ summary }) => summary.session.sessionId === sessionId)
    for (const log of withSubAgents(own, scoped)) {
      forgotten.add(logs.set, log)
      names.push(log.file.name)
    }
    isKnown ||= forgotten.hasSession(logs.set, sessionId)
    // Also for a session that is not known: the signatures of a deleted log can outlast its entry.
    await logs.purge((summary, name) => forgotten.covers(summary, name) || indexed.has(name))
  }
  if (isKnown) return names
  const message = `No session has the id "${sessionId}". List the sessions, and give a whole id.`
  throw new EvidenceError('unknown_session', message)
}

/** Under a shared index some may be another set's. They are purged too, and indexed again when that set lists them. */
function indexedNamesOf(logs: IndexedLogs, sessionId: string): string[] {
  return logs.names().filter((name) => {
    const session = logs.summaryOf(name)?.session
    return session?.sessionId === sessionId || session?.parentSessionId === sessionId
  })
}
