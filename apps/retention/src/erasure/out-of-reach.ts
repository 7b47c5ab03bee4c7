import { readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Logs } from '../sessions/logs.js'
import { foldersOfHome, isWithin, readRemembered } from '../sessions/remembered-folders.js'
import type { Inventory } from './inventory.js'

/** Tells a log that its agent has deleted from one that cannot be seen from here, and may still be in use. */
export class OutOfReach {
  readonly #folders: readonly string[]
  readonly #damagedNote: string | undefined
  readonly #agentsInSight: ReadonlySet<string>

  constructor(
    private readonly logs: Logs,
    private readonly inventory: Inventory,
  ) {
    const { folders, awaited, damaged } = readRemembered(logs.places)
    const seen = folders.filter((folder) => !awaited.includes(folder))
    this.#folders = [...seen, ...logs.config.homes].filter(isMissingOrEmpty)
    this.#damagedNote = damaged[0]?.path
    const originals = inventory.known.filter(({ file }) => !file.isCopy)
    this.#agentsInSight = new Set(originals.map(({ summary }) => summary.format))
  }

  /** What may hide a log that was at this path. Undefined if the log is plainly gone. */
  hiding(path: string): string | undefined {
    const unreadable = this.inventory.problems.map((problem) => problem.path)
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
    const usual = format.homes?.({ home: homedir(), env: process.env }) ?? []
    const others = this.logs.homes().flatMap((home) => foldersOfHome(format, home))
    return [...usual, ...others].every(isMissingOrEmpty) ? usual[0] : undefined
  }
}

/** A mount point with nothing mounted on it is an empty folder. */
export function isMissingOrEmpty(folder: string): boolean {
  try {
    return readdirSync(folder).length === 0
  } catch {
    return true
  }
}
