import { basename } from 'node:path'
import { COMPRESSED } from '@verbatim/log-format'
import type { ScopedLog } from './log-set.js'

/** Which logs were forked from one another. The tables are made at first use, since most searches meet no fork. */
export class Lineages {
  #byName: Map<string, ScopedLog> | undefined
  #forked: Set<string> | undefined

  constructor(private readonly logs: () => readonly ScopedLog[]) {}

  /** A name that a log shares with the logs that it was forked from, and with all their other forks. */
  of(log: ScopedLog): string {
    const visited = new Set([log])
    let root = log
    // A loop over a set also visits what is added to it meanwhile.
    for (const { summary } of visited) {
      if (summary.session.forkedFrom === undefined) break
      const name = basename(summary.session.forkedFrom, COMPRESSED)
      const parent = this.#named(name)
      if (!parent) return name
      root = parent
      visited.add(parent)
    }
    return root.summary.key
  }

  /** Whether the log is a fork, or has one. */
  isForked(log: ScopedLog): boolean {
    if (!this.#forked) {
      const forks = this.logs().filter(({ summary }) => summary.session.forkedFrom !== undefined)
      this.#forked = new Set(forks.map((fork) => this.of(fork)))
    }
    return this.#forked.size > 0 && this.#forked.has(this.of(log))
  }

  /** A fork knows its parent by its file's name, or by its session's id. */
  #named(name: string): ScopedLog | undefined {
    if (!this.#byName) {
      this.#byName = new Map()
      for (const log of this.logs()) {
        const { sessionId, logId } = log.summary.session
        this.#byName.set(basename(log.file.name, COMPRESSED), log)
        if (logId === undefined) this.#byName.set(sessionId, log)
      }
    }
    return this.#byName.get(name)
  }
}
