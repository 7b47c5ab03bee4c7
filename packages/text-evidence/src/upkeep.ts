import type { IndexedLogs } from './indexing/indexed-logs.js'
import type { Problem } from './logs/log-set.js'
import { sessionLogs } from './logs/sessions.js'
import { remarksOn, type SetScope } from './scopes.js'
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
  for (const { logs, scoped } of sets) {
    if (rebuild) {
      for (const { file } of scoped) logs.drop(file.name)
      await logs.save()
    }
    for await (const { file } of logs.upToDate(scoped, problems)) {
      if (mayLackSomething(logs, file.name)) await logs.reindex(file, problems)
      doneBytes += file.size
      await onProgress?.({ doneBytes, totalBytes })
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
  return summary?.needsVisit === true && index.logs.entry(name)?.retryAt !== undefined
}

/** The index may still know a session whose logs the host has already taken out of the set. */
export async function forgetSession(sets: readonly SetScope[], session: string): Promise<string[]> {
  const indexed = sets.flatMap(({ logs, scoped }) => {
    const listed = new Set(scoped.map(({ file }) => file.name))
    const unlisted = logs.names().filter((name) => !listed.has(name))
    // A prefix could fit a session of another set under the same index, so an unlisted one needs its whole id.
    return [...scoped, ...unlisted.flatMap((name) => unlistedLog(logs, name, session))]
  })
  try {
    const erased = sessionLogs(indexed, session)
    for (const { logs } of sets)
      for (const { summary } of erased) logs.indexing.shared.forgottenKeys.add(summary.key)
    return erased.map(({ file }) => file.name)
  } finally {
    // Also for a session that is not known: the signatures of a deleted log can outlast its entry.
    for (const { logs } of sets) await logs.purge(({ key }) => logs.indexing.shared.forgottenKeys.has(key))
  }
}

function unlistedLog(logs: IndexedLogs, name: string, sessionId: string): SetScope['scoped'] {
  const summary = logs.summaryOf(name)
  const isOwn = summary && [summary.session.sessionId, summary.session.parentSessionId].includes(sessionId)
  return isOwn
    ? [{ file: { name, size: summary.indexedBytes, version: summary.version, modifiedAt: 0 }, summary }]
    : []
}
