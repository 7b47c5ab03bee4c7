import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute } from 'node:path'
import { isWithin } from '@verbatim/retention/store'
import { realPathOf, repositoryAround, worktreesOf } from './git.js'

export interface Project {
  /** The main work tree; outside git, the folder itself. */
  readonly root: string
  /** The git folder that all its worktrees share. */
  readonly repository: string | undefined
  /** The worktrees that git lists, beside the main one. */
  readonly worktrees: readonly string[]
  /** Whether a folder is in the project by its path. The folder may be gone. */
  holds(folder: string): boolean
}

export function repositoryOf(folder: string, home = realPathOf(homedir())): string | undefined {
  return repositoryAround(realPathOf(folder), home)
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
    repository,
    worktrees,
    holds(other) {
      if (!known.has(other)) known.set(other, isAbsolute(other) && belongs(realPathOf(other)))
      return known.get(other) as boolean
    },
  }
}
