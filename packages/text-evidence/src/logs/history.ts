import { basename } from 'node:path'
import { LogError, reading } from '@verbatim/log-format'
import type { IndexView, LogFile, Scope, ScopedLog } from './log-set.js'

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi

/** Which logs a log points to. The tables are made at first use, since most logs point to none. */
export class Pointers<Log extends ScopedLog> {
  #byName: Map<string, Log[]> | undefined

  constructor(private readonly known: readonly Log[]) {}

  /** What it was handed off or compacted from. */
  originsOf({ summary: { session } }: ScopedLog): readonly Log[] {
    return session.origin ? this.#named(session.origin.logKey) : []
  }

  /** Those that bear the id of the history that it goes on from, as their session's or in their file's name. */
  basesOf({ file, summary: { session } }: ScopedLog): readonly Log[] {
    return session.historyBase
      ? this.#named(session.historyBase.logId).filter((log) => log.file.name !== file.name)
      : []
  }

  #named(name: string): readonly Log[] {
    if (!this.#byName) {
      const byName = new Map<string, Log[]>()
      for (const log of this.known) {
        const { key, session } = log.summary
        for (const each of new Set([key, session.sessionId, ...(basename(log.file.name).match(UUIDS) ?? [])]))
          if (!byName.get(each)?.push(log)) byName.set(each, [log])
      }
      this.#byName = byName
    }
    return this.#byName.get(name) ?? []
  }
}

/** Adds the history that forks only point to, and that handoffs and compactions have refs into, up to where each left it. */
export async function withHistory<File extends LogFile>(
  index: Pick<IndexView<File>, 'sourceOf'>,
  scope: Scope<File>,
  known: readonly ScopedLog<File>[],
): Promise<Scope<File>> {
  const found = new Map(scope.logs.map((log) => [log.file.name, log]))
  const problems = [...scope.problems]
  const pointers = new Pointers(known)
  function add(base: ScopedLog<File>, endOffset: number, isOrigin: boolean | undefined): void {
    const had = found.get(base.file.name)
    if (!had || (had.end ?? Infinity) < endOffset)
      found.set(base.file.name, { ...base, end: Math.min(base.end ?? Infinity, endOffset), isOrigin })
  }
  for (const log of found.values()) {
    const { historyBase, origin } = log.summary.session
    for (const source of pointers.originsOf(log)) add(source, origin?.endOffset ?? 0, true)
    if (!historyBase) continue
    const { name } = log.file
    const base = await baseAmong(index, pointers.basesOf(log), historyBase.endOffset)
    if (base) add(base, historyBase.endOffset, log.isOrigin)
    else
      problems.push({
        name,
        code: 'lost_history',
        sessionId: historyBase.logId,
        message: `${name} goes on from session ${historyBase.logId}, whose log is gone or was rewritten. Its earlier history is not searched.`,
      })
  }
  return { ...scope, logs: [...found.values()], problems }
}

/** Several logs can bear the id. The one meant has a line that ends where the fork says. */
async function baseAmong<File extends LogFile>(
  index: Pick<IndexView<File>, 'sourceOf'>,
  candidates: readonly ScopedLog<File>[],
  endOffset: number,
): Promise<ScopedLog<File> | undefined> {
  if (!Number.isInteger(endOffset) || endOffset <= 0) return undefined
  for (const log of candidates) {
    try {
      const lastByte = await reading(index.sourceOf(log.file, endOffset).open(), async (reader) =>
        endOffset <= reader.stamp.size ? String(await reader.read(endOffset - 1, 1)) : undefined,
      )
      if (lastByte === '\n') return log
    } catch (error) {
      if (!(error instanceof LogError)) throw error
    }
  }
  return undefined
}
