import type { LogSet, LogSummary, ScopedLog } from '../logs/log-set.js'

interface ForgottenInSet {
  readonly sessionIds: Set<string>
  readonly logKeys: Set<string>
}

/**
 * What `forget` has erased from one index in this process. A set forgets only its own logs: another set's copy of the
 * same session is that set's to keep.
 */
export class Forgotten {
  readonly #bySet = new Map<string | undefined, ForgottenInSet>()
  /** The key of the log that was forgotten under each name. A new log may take the name. */
  readonly #keyByName = new Map<string, string>()

  get isEmpty(): boolean {
    return this.#keyByName.size === 0
  }

  add(set: LogSet, { file, summary }: ScopedLog): void {
    const own = this.#of(set) ?? { sessionIds: new Set(), logKeys: new Set() }
    own.sessionIds.add(summary.session.sessionId)
    own.logKeys.add(summary.key)
    this.#bySet.set(set.id ?? set.name, own)
    this.#keyByName.set(file.name, summary.key)
  }

  hasSession(set: LogSet, sessionId: string): boolean {
    return this.#of(set)?.sessionIds.has(sessionId) === true
  }

  /** Whether a log that the set lists was forgotten, under this name or another. */
  hides(set: LogSet, { file, summary }: ScopedLog): boolean {
    return this.covers(summary, file.name) || this.#of(set)?.logKeys.has(summary.key) === true
  }

  /** Whether the index must hold nothing of this entry. */
  covers({ key }: LogSummary, name: string): boolean {
    return this.#keyByName.get(name) === key
  }

  #of({ id, name }: LogSet): ForgottenInSet | undefined {
    return this.#bySet.get(id ?? name)
  }
}
