import type { ScopedLog } from '@verbatim/text-evidence'
import type { Copy } from '../copies/copy.js'
import { copyAround } from '../copies/layout.js'
import type { Erasing } from './erasing.js'
import { type Inventory, idOf, type Lineage } from './inventory.js'
import { OutOfReach } from './out-of-reach.js'
import type { Family } from './targets.js'

/** The reasons to think that a session is still in use, though its records are all older than a prune's cutoff. */
export class Doubts {
  readonly #outOfReach: OutOfReach
  readonly #copies: ReadonlyMap<string, Copy | undefined>
  /** The handoffs and compactions whose new session has no log in sight. */
  readonly #unseen: readonly Lineage[]

  constructor(
    logs: Erasing,
    private readonly inventory: Inventory,
    private readonly before: number,
  ) {
    this.#outOfReach = new OutOfReach(logs, inventory)
    this.#copies = new Map(inventory.copies.map(({ folder, copy }) => [folder, copy]))
    const inSight = new Set(inventory.known.map(idOf))
    const erased = new Set(logs.tombstones.all.map(({ sessionId }) => sessionId))
    // A fork may outlive an erased session, in the same home. If that home is not known, erasing ends the doubt.
    this.#unseen = inventory.lineage.filter(
      ({ to, logPath }) => !inSight.has(to) && (logPath !== undefined || !erased.has(to)),
    )
  }

  /** Why a family must stay. Undefined if there is no doubt. */
  about({ logs }: Family): string | undefined {
    // A record's time comes from the clock of the agent that wrote it, which may have been wrong.
    if (logs.some((log) => this.#writtenAt(log) >= this.before))
      return 'its file was written after the cutoff, though its records are older'

    const keysInPlace = new Set(logs.flatMap(({ file, summary }) => (file.isCopy ? [] : summary.key)))
    for (const log of logs) {
      const folder = keysInPlace.has(log.summary.key) ? undefined : this.#hidingOriginalOf(log)
      if (folder) return outOfReachText(folder)
    }
    for (const id of new Set(logs.map(idOf))) {
      const doubt = this.#aboutUnreadable(id) ?? this.#aboutHandoffsFrom(id)
      if (doubt) return doubt
    }
    return undefined
  }

  /** The same, for a session that only the catalog knows. */
  aboutUnseen(sessionId: string, agent: string): string | undefined {
    const making = this.#unseen.find(({ to }) => to === sessionId)
    if (making && making.logPath === undefined) return 'its log was written to a home that is not known'
    const folder = making?.logPath
      ? this.#outOfReach.hiding(making.logPath)
      : this.#outOfReach.hidingAnyOf(agent)
    return folder ? outOfReachText(folder) : this.#aboutUnreadable(sessionId)
  }

  /** A copy's own time is that of its archiving, so its original's counts. */
  #writtenAt({ file }: ScopedLog): number {
    if (!file.isCopy) return file.modifiedAt
    return this.#copies.get(copyAround(file.name))?.originalModifiedAt ?? file.modifiedAt
  }

  #hidingOriginalOf({ file, summary }: ScopedLog): string | undefined {
    const path = this.#copies.get(copyAround(file.name))?.record.originalPath
    return path === undefined ? this.#outOfReach.hidingAnyOf(summary.format) : this.#outOfReach.hiding(path)
  }

  #aboutUnreadable(sessionId: string): string | undefined {
    const problem = this.inventory.problems.find(({ name }) => name?.includes(sessionId))
    return problem && `${problem.name} cannot be read`
  }

  #aboutHandoffsFrom(sessionId: string): string | undefined {
    for (const { from, to, logPath } of this.#unseen) {
      if (from !== sessionId) continue
      const place = logPath === undefined ? 'a home that is not known' : this.#outOfReach.hiding(logPath)
      if (place) return `session ${to} was made from it, and may be in use in ${place}`
    }
    return undefined
  }
}

function outOfReachText(folder: string): string {
  return `its log may be in use in ${folder}, which is missing, empty or unreadable`
}
