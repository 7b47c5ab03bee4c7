import { basename } from 'node:path'
import { Unavailable } from '../app-error.js'
import type { IndexedLogs } from './indexed-logs.js'
import type { Scope, ScopedLog } from './scope.js'

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi

/** Which logs a log points to. The tables are made at first use, since most logs point to none. */
export class Pointers {
  #byName: Map<string, ScopedLog[]> | undefined

  constructor(private readonly known: readonly ScopedLog[]) {}

  /** What it was handed off or compacted from. */
  originsOf({ summary: { session } }: ScopedLog): readonly ScopedLog[] {
    return session.origin ? this.#named(session.origin.logKey) : []
  }

  /** Those that bear the id of the history that it goes on from, as their session's or in their file's name. */
  basesOf({ file, summary: { session } }: ScopedLog): readonly ScopedLog[] {
    return session.historyBase
      ? this.#named(session.historyBase.logId).filter((log) => log.file.path !== file.path)
      : []
  }

  #named(name: string): readonly ScopedLog[] {
    if (!this.#byName) {
      const byName = new Map<string, ScopedLog[]>()
      for (const log of this.known) {
        const { key, session } = log.summary
        for (const each of new Set([key, session.sessionId, ...(basename(log.file.path).match(UUIDS) ?? [])]))
          if (!byName.get(each)?.push(log)) byName.set(each, [log])
      }
      this.#byName = byName
    }
    return this.#byName.get(name) ?? []
  }
}

/** Adds the history that forks only point to, and that handoffs and compactions have refs into, up to where each left it. */
export async function withHistory(
  logs: IndexedLogs,
  scope: Scope,
  known: readonly ScopedLog[],
): Promise<Scope> {
  const found = new Map(scope.logs.map((log) => [log.file.path, log]))
  const problems = [...scope.problems]
  const pointers = new Pointers(known)
  function add(base: ScopedLog, endOffset: number, isOrigin: boolean | undefined): void {
    const had = found.get(base.file.path)
    if (!had || (had.end ?? Infinity) < endOffset)
      found.set(base.file.path, { ...base, end: Math.min(base.end ?? Infinity, endOffset), isOrigin })
  }
  for (const log of found.values()) {
    const { historyBase, origin } = log.summary.session
    for (const source of pointers.originsOf(log)) add(source, origin?.endOffset ?? 0, true)
    if (!historyBase) continue
    const { path } = log.file
    const base = await baseAmong(logs, pointers.basesOf(log), historyBase.endOffset)
    if (base) add(base, historyBase.endOffset, log.isOrigin)
    else
      problems.push({
        path,
        message: `${path} goes on from session ${historyBase.logId}, whose log is gone or was rewritten. Its earlier history is not searched. If it was forgotten or pruned: verbatim forget --undo ${historyBase.logId}`,
      })
  }
  return { ...scope, logs: [...found.values()], problems }
}

/** Several logs can bear the id. The one meant has a line that ends where the fork says. */
async function baseAmong(
  logs: IndexedLogs,
  candidates: readonly ScopedLog[],
  endOffset: number,
): Promise<ScopedLog | undefined> {
  for (const log of Number.isInteger(endOffset) && endOffset > 0 ? candidates : []) {
    const reader = await logs
      .sourceOf(log.file, endOffset)
      .open()
      .catch(() => undefined)
    const last =
      reader && endOffset <= reader.stamp.size
        ? await reader.read(endOffset - 1, 1).catch(unlessUnavailable)
        : undefined
    await reader?.close()
    if (last?.toString() === '\n') return log
  }
  return undefined
}

function unlessUnavailable(error: unknown): undefined {
  if (error instanceof Unavailable) throw error
}
