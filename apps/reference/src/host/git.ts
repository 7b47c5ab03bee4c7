// What is known of a git repository from its files. Reading them takes microseconds, and starting git milliseconds.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { remoteOf } from '@verbatim/log-format'
import { isWithin } from '@verbatim/retention/store'

const REMOTE_URL = /^\s*url\s*=\s*"?([^"\s]+)/m

/** Resolves links in as much of the path as exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
  }
}

/**
 * The git folder that all worktrees share.
 * A repository at the home, or above it, keeps dotfiles or a whole system, and does not make one project of all below it.
 */
export function repositoryAround(folder: string, home: string): string | undefined {
  if (isWithin(home, folder) || dirname(folder) === folder) return undefined
  const dotGit = join(folder, '.git')
  if (!existsSync(dotGit)) return repositoryAround(dirname(folder), home)
  const own = statSync(dotGit).isDirectory() ? dotGit : (pathIn(dotGit) ?? dotGit)
  return realPathOf(pathIn(join(own, 'commondir')) ?? own)
}

export function worktreesOf(repository: string): string[] {
  const folder = join(repository, 'worktrees')
  const dotGits = existsSync(folder)
    ? readdirSync(folder).flatMap((name) => pathIn(join(folder, name, 'gitdir')) ?? [])
    : []
  return dotGits.map((dotGit) => realPathOf(dirname(dotGit)))
}

/** The remotes in a repository's config, as logs give them. */
export function remotesOf(repository: string): string[] {
  const config = join(repository, 'config')
  const sections = existsSync(config) ? readFileSync(config, 'utf8').split(/^\s*\[/m) : []
  const remotes = sections.filter((section) => section.startsWith('remote '))
  return remotes.flatMap((section) => remoteOf(REMOTE_URL.exec(section)?.[1]) ?? [])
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
