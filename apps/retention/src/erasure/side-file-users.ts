import type { ScopedLog } from '../sessions/scope.js'

interface Use {
  readonly log: ScopedLog
  /** Of the file that the log finds under that name. Empty if it finds none. */
  readonly version: string
}

/** Which logs name each side file. A fork copies its parent's records, and so names files that only the parent has. */
export class SideFileUsers {
  readonly #byName = new Map<string, Use[]>()

  /** The logs' summaries must be up to date. */
  constructor(logs: readonly ScopedLog[]) {
    for (const log of logs) {
      for (const [name, version] of log.summary.more?.sideFiles ?? []) {
        const uses = this.#byName.get(name) ?? []
        uses.push({ log, version })
        this.#byName.set(name, uses)
      }
    }
  }

  /** The logs that have a side file which this log names, and of which it has no copy of its own. */
  lendersTo({ summary }: ScopedLog): ScopedLog[] {
    return (summary.more?.sideFiles ?? []).flatMap(([name, ownVersion]) =>
      (this.#byName.get(name) ?? [])
        .filter(({ version }) => version !== '' && (ownVersion === '' || ownVersion === version))
        .map(({ log }) => log),
    )
  }
}
