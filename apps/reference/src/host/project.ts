import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { isWithin } from '@verbatim/retention/store'

export interface Project {
  /** The main work tree; outside git, the folder itself. */
  readonly root: string
  /** Whether a session that ran in this folder belongs to the project. The folder may be gone. */
  holds(folder: string): boolean
}

/** The git repository around a folder, with its worktrees, subfolders and submodules; outside git, that folder alone. */
export function projectAround(folder: string): Project {
  const here = realPathOf(folder)
  const home = realPathOf(homedir())
  const repository = repositoryAround(here, home)
  const worktrees = repository === undefined ? [] : worktreesOf(repository)
  const known = new Map<string, boolean>()

  function belongs(other: string): boolean {
    if (repository === undefined) return other === here
    const isRemovedWorktree = !existsSync(other) && worktrees.some((worktree) => isWithin(other, worktree))
    return isRemovedWorktree || isWithin(repositoryAround(other, home) ?? '', repository)
  }
  return {
    root:
      repository === undefined ? here : basename(repository) === '.git' ? dirname(repository) : repository,
    holds(other) {
      if (!known.has(other)) known.set(other, isAbsolute(other) && belongs(realPathOf(other)))
      return known.get(other) as boolean
    },
  }
}

/** Resolves links in as much of the path as exists. */
function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
  }
}

/**
 * The git folder that all worktrees share. Reading git's files takes microseconds, and starting git milliseconds.
 * A repository at the home, or above it, keeps dotfiles or a whole system, and does not make one project of all below it.
 */
function repositoryAround(folder: string, home: string): string | undefined {
  if (isWithin(home, folder) || dirname(folder) === folder) return undefined
  const dotGit = join(folder, '.git')
  if (!existsSync(dotGit)) return repositoryAround(dirname(folder), home)
  const own = statSync(dotGit).isDirectory() ? dotGit : (pathIn(dotGit) ?? dotGit)
  return realPathOf(pathIn(join(own, 'commondir')) ?? own)
}

function worktreesOf(repository: string): string[] {
  const folder = join(repository, 'worktrees')
  const dotGits = existsSync(folder)
    ? readdirSync(folder).flatMap((name) => pathIn(join(folder, name, 'gitdir')) ?? [])
    : []
  return dotGits.map((dotGit) => realPathOf(dirname(dotGit)))
}

/** The path that one of git's pointer files holds. */
function pathIn(file: string): string | undefined {
  try {
    return resolve(
      dirname(file),
      readFileSync(file, 'utf8')
        .replace(/^gitdir:/, '')
        .trim(),
    )
  } catch {
    return undefined
  }
}
