// A session belongs to each project that it worked in. Where its folder is gone, only evidence places it.
import { existsSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import { holdsRandomId, type LogFormat } from '@verbatim/log-format'
import { type KeptLog, type KeptScope, type Logs, scopeAmongKnown } from '@verbatim/retention/machine'
import { withHistory, withSubAgents } from '@verbatim/text-evidence/lineage'
import { remotesOf } from './git.js'
import { type Project, projectAround } from './project.js'
import { SeenFolders } from './seen-folders.js'

export interface ProjectScope extends KeptScope {
  /** The logs outside it whose folder is gone. Nothing says whose they are, so they may be this project's. */
  strays?(): KeptLog[]
}

function foldersOf({ summary: { session } }: KeptLog): readonly string[] {
  return session.cwd === undefined ? [] : [session.cwd, ...(session.otherFolders ?? [])]
}

/** Notes which repository each folder of these logs is in, while that can be seen. */
export function noteFolders({ places }: Logs, logs: readonly KeptLog[]): void {
  const seen = new SeenFolders(places.seenFolders)
  seen.noteNew(new Set(logs.flatMap(foldersOf)))
  seen.save()
}

/** The sessions that worked in the project around the current folder, and the history that they point to. */
export function projectScope(logs: Logs): Promise<ProjectScope> {
  const { index } = logs
  return scopeAmongKnown(logs, async ({ known, problems }): Promise<ProjectScope> => {
    const project = projectAround(process.cwd())
    const startedHere = ({ summary: { session } }: KeptLog): boolean =>
      session.cwd !== undefined && project.holds(session.cwd)
    const others = await index.withFolders(
      known.filter((log) => !startedHere(log)),
      problems,
    )
    const all = [...known.filter(startedHere), ...others]
    const placing = new Placing(project, new SeenFolders(logs.places.seenFolders))
    const own = withTheirSessions(
      all.filter((log) => placing.holds(log, index.formatOf(log.summary))),
      all,
    )
    placing.remember(new Set(all.flatMap(foldersOf)))
    const scope = await withHistory(index, { name: `the project ${project.root}`, logs: own, problems }, all)
    function strays(): KeptLog[] {
      const inScope = new Set(own)
      return others.filter(
        (log) => !inScope.has(log) && foldersOf(log).some((folder) => placing.isGone(folder)),
      )
    }
    return { ...scope, strays }
  })
}

/** A session's other logs go with it, wherever they ran: its sub-agents', and a stub that holds its title. */
function withTheirSessions(own: readonly KeptLog[], all: readonly KeptLog[]): KeptLog[] {
  const mains = own.filter(({ summary: { session } }) => session.logId === undefined)
  const ids = new Set(mains.map(({ summary }) => summary.session.sessionId))
  const placed = new Set(own)
  // Short ids repeat among sessions that have nothing to do with each other.
  const isOurs = (id: string | undefined): boolean => id !== undefined && ids.has(id) && holdsRandomId(id)
  const kin = all.filter((log) => {
    const { sessionId, parentSessionId } = log.summary.session
    return !placed.has(log) && (isOurs(sessionId) || isOurs(parentSessionId))
  })
  return kin.length === 0 ? [...own] : [...new Set([...own, ...withSubAgents(kin, all)])]
}

class Placing {
  readonly #isGone = new Map<string, boolean>()
  readonly #wasSeenHere = new Map<string, boolean>()
  /** The folders that are gone, and that the agent's own folder of logs has shown to be this project's. */
  readonly #renamed = new Set<string>()
  #remotes: readonly string[] | undefined

  constructor(
    private readonly project: Project,
    private readonly seen: SeenFolders,
  ) {}

  isGone(folder: string): boolean {
    if (!this.#isGone.has(folder)) this.#isGone.set(folder, isAbsolute(folder) && !existsSync(folder))
    return this.#isGone.get(folder) as boolean
  }

  holds(log: KeptLog, format: LogFormat | undefined): boolean {
    const { cwd, remote, otherFolders } = log.summary.session
    if (cwd === undefined) return false
    if (this.#holdsFolder(cwd) || otherFolders?.some((folder) => this.#holdsFolder(folder))) return true
    return this.isGone(cwd) && (this.#hasRemote(remote) || this.#isFiledHere(log.file.name, cwd, format))
  }

  /** Saves what is seen now, for the day when one of these folders is gone. */
  remember(folders: ReadonlySet<string>): void {
    const { root, repository, worktrees, holds } = this.project
    const existing = [...folders].filter((folder) => !this.isGone(folder))
    this.seen.noteNew(existing)
    if (repository !== undefined && existing.concat([...this.#renamed]).length > 0)
      this.seen.note([root, ...worktrees, ...existing.filter(holds), ...this.#renamed], repository)
    this.seen.save()
  }

  #holdsFolder(folder: string): boolean {
    const { repository, holds } = this.project
    if (holds(folder)) return true
    if (repository === undefined || !this.isGone(folder)) return false
    if (!this.#wasSeenHere.has(folder)) this.#wasSeenHere.set(folder, this.seen.wasIn(folder, repository))
    return this.#wasSeenHere.get(folder) as boolean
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
    const { root, worktrees, holds } = this.project
    const names = cwd.split(sep)
    const candidates = [root, ...worktrees].flatMap((top) =>
      names.map((_, at) => join(top, ...names.slice(at + 1))),
    )
    const isHere = candidates.some((folder) => isFiledUnder(folder) && existsSync(folder) && holds(folder))
    if (isHere) this.#renamed.add(cwd)
    return isHere
  }
}
