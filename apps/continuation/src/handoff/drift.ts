import { spawnSync } from 'node:child_process'
import { lstatSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { counted } from '@verbatim/text-evidence/display'
import type { SourceProvenance } from './types.js'

const LISTED_FILES = 5
/** An agent logs a change a little before or after it makes it. */
const SLACK_MS = 5000

/** How the repository differs from what the session last saw. It only ever warns. */
export function driftOf({ repo, updatedAt }: SourceProvenance, cwd: string): string[] {
  function git(...args: string[]): string | undefined {
    const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8', timeout: 5000 })
    return status === 0 ? stdout.trim() : undefined
  }
  const endedAt = Date.parse(updatedAt) + SLACK_MS
  const branch = git('rev-parse', '--abbrev-ref', 'HEAD')
  // A session records its commit only at its start, so commits are counted from its end.
  const commits = Number(
    git('rev-list', '--count', `--since=${new Date(endedAt).toISOString()}`, 'HEAD') ?? 0,
  )
  const commit = /^[\da-f]{7,64}$/.exec(repo.commit ?? '')?.[0]
  const isOffCourse = branch && commit && git('merge-base', '--is-ancestor', commit, 'HEAD') === undefined
  const files = repo.changedPaths.filter((path) => hasChanged(resolve(cwd, path), cwd, endedAt))
  return [
    branch &&
      repo.branch &&
      branch !== repo.branch &&
      `The session was on the branch ${repo.branch}, and the folder is on ${branch}.`,
    isOffCourse &&
      `The session began at commit ${commit.slice(0, 8)}, which is not in this branch's history.`,
    commits > 0 && `The repository has ${counted(commits, 'commit')} from after the session.`,
    files.length > 0 &&
      `Of the files that it changed, ${files.length} ${files.length === 1 ? 'is' : 'are'} gone or changed again: ${files.slice(-LISTED_FILES).join(', ')}`,
  ].filter((line) => typeof line === 'string' && line !== '') as string[]
}

/** The path comes from a log, so it is never opened, and is looked at only inside the session's folder. */
function hasChanged(path: string, cwd: string, since: number): boolean {
  try {
    return path.startsWith(cwd + sep) && lstatSync(path).mtimeMs > since
  } catch {
    return true
  }
}
