// Whether a log belongs to a project. Where its folder is gone or is another's now, only evidence places it.
import { existsSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import type { LogFormat } from '@verbatim/log-format'
import type { KeptLog } from '@verbatim/retention/machine'
import { remotesOf } from './git.js'
import type { Project } from './project.js'
import type { SeenFolders, Verdict } from './seen-folders.js'

export function foldersOf({ summary: { session } }: KeptLog): readonly string[] {
  return session.cwd === undefined ? [] : [session.cwd, ...(session.otherFolders ?? [])]
}

export class Placing {
  readonly #isGone = new Map<string, boolean>()
  readonly #verdicts = new Map<string, Verdict>()
  #remotes: readonly string[] | undefined

  /** Takes note of the logs' folders as they are now. */
  constructor(
    private readonly project: Project,
    private readonly seen: SeenFolders,
    folders: ReadonlySet<string>,
  ) {
    const { root, repository, worktrees, holds } = project
    seen.see(folders)
    const own = [...folders].filter((folder) => holds(folder) && !this.isGone(folder))
    if (repository === undefined || own.length === 0) return
    for (const folder of new Set([root, ...worktrees, ...own])) seen.note(folder, repository)
  }

  readonly isGone = (folder: string): boolean =>
    this.#isGone.getOrInsertComputed(folder, () => isAbsolute(folder) && !existsSync(folder))

  /** Its folder has been in several repositories, so it takes the time of its first record to place it. */
  needsTime(log: KeptLog): boolean {
    return foldersOf(log).some((folder) => this.#verdictOn(folder).isAt)
  }

  holds(log: KeptLog, format: LogFormat | undefined): boolean {
    const { session, firstAt = log.file.modifiedAt } = log.summary
    const { cwd, remote } = session
    const wasHere = (folder: string): boolean => {
      const { isEver, isAt } = this.#verdictOn(folder)
      return isAt?.(firstAt) ?? isEver
    }
    if (foldersOf(log).some(wasHere)) return true
    if (cwd === undefined || !this.isGone(cwd)) return false
    return this.#hasRemote(remote) || this.#isFiledHere(log.file.name, cwd, format)
  }

  #verdictOn(folder: string): Verdict {
    const { repository, holds } = this.project
    return this.#verdicts.getOrInsertComputed(folder, () => {
      const isEver = holds(folder)
      return isEver || repository === undefined
        ? { isEver }
        : this.seen.verdictOn(folder, repository, this.isGone)
    })
  }

  #hasRemote(remote: string | undefined): boolean {
    const { repository } = this.project
    if (remote === undefined || repository === undefined) return false
    this.#remotes ??= remotesOf(repository)
    return this.#remotes.includes(remote)
  }

  /** Whether the log was moved to the agent's folder for this project, or for the same subfolder of it. */
  #isFiledHere(logPath: string, cwd: string, format: LogFormat | undefined): boolean {
    const nameOf = format?.projectFolderName
    const isFiledUnder = (folder: string): boolean => logPath.includes(`${sep}${nameOf?.(folder)}${sep}`)
    // Several folders can have one such name, so a log that lies where it was written shows nothing.
    if (!nameOf || isFiledUnder(cwd)) return false
    const { root, repository, worktrees, holds } = this.project
    const names = cwd.split(sep)
    const candidates = [root, ...worktrees].flatMap((top) =>
      names.map((_, at) => join(top, ...names.slice(at + 1))),
    )
    const isHere = candidates.some((folder) => isFiledUnder(folder) && existsSync(folder) && holds(folder))
    // The archive's copy of the log is not in that folder, and will need the note.
    if (isHere && repository !== undefined) this.seen.note(cwd, repository)
    return isHere
  }
}
