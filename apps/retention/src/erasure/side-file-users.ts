import type { Erasing } from './erasing.js'
import { indexFor, type ListedLog } from './inventory.js'

interface Use {
  readonly log: ListedLog
  /** Of the file that the log finds under that name. Empty if it finds none. */
  readonly version: string
}

/** Which logs name each side file. A fork copies its parent's records, and so names files that only the parent has. */
export class SideFileUsers {
  readonly #byName = new Map<string, Use[]>()

  /** The index must be up to date for the `current` logs. */
  constructor(
    private readonly logs: Erasing,
    current: readonly ListedLog[],
  ) {
    for (const log of current) {
      for (const { name, version } of indexFor(logs, log).sideFilesOf(log.file.name)) {
        const uses = this.#byName.get(name) ?? []
        uses.push({ log, version })
        this.#byName.set(name, uses)
      }
    }
  }

  /** The logs that have a side file which this log names, and of which it has no copy of its own. */
  lendersTo(borrower: ListedLog): ListedLog[] {
    const named = indexFor(this.logs, borrower).sideFilesOf(borrower.file.name)
    return named.flatMap(({ name, version: ownVersion }) =>
      (this.#byName.get(name) ?? [])
        .filter(({ version }) => version !== '' && (ownVersion === '' || ownVersion === version))
        .map(({ log }) => log),
    )
  }
}
