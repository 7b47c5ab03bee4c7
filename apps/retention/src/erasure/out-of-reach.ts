import { homesOf, isMissingOrEmpty, usualFoldersOf } from '../machine/homes.js'
import { foldersOfHome, isWithin, readRemembered } from '../store/remembered-folders.js'
import type { Erasing } from './erasing.js'
import type { Inventory } from './inventory.js'

/** Tells a log that its agent has deleted from one that cannot be seen from here, and may still be in use. */
export class OutOfReach {
  readonly #folders: readonly string[]
  readonly #damagedNote: string | undefined
  readonly #agentsInSight: ReadonlySet<string>

  constructor(
    private readonly logs: Erasing,
    private readonly inventory: Inventory,
  ) {
    const { folders, awaited, damaged } = readRemembered(logs.places)
    const seen = folders.filter((folder) => !awaited.includes(folder))
    this.#folders = [...seen, ...logs.configuredHomes].filter(isMissingOrEmpty)
    this.#damagedNote = damaged[0]?.name
    const originals = inventory.known.filter(({ file }) => !file.isCopy)
    this.#agentsInSight = new Set(originals.map(({ summary }) => summary.format))
  }

  /** What may hide a log that was at this path. Undefined if the log is plainly gone. */
  hiding(path: string): string | undefined {
    const unreadable = this.inventory.problems.flatMap(({ name }) => name ?? [])
    return [...this.#folders, ...unreadable].find((folder) => isWithin(path, folder)) ?? this.#damagedNote
  }

  /** The same, for a log of which only the agent is known. */
  hidingAnyOf(agent: string): string | undefined {
    return this.#folders[0] ?? this.#damagedNote ?? this.#absentHomeOf(agent)
  }

  #absentHomeOf(agent: string): string | undefined {
    if (this.#agentsInSight.has(agent)) return undefined
    const format = this.logs.formats.find(({ name }) => name === agent)
    if (!format) return undefined
    const usual = usualFoldersOf(this.logs, format)
    const others = homesOf(this.logs).flatMap((home) => foldersOfHome(format, home))
    return [...usual, ...others].every(isMissingOrEmpty) ? usual[0] : undefined
  }
}
