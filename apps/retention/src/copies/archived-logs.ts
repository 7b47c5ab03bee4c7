import { statSync } from 'node:fs'
import { sep } from 'node:path'
import { openFile } from '@verbatim/log-format'
import { edgesOf } from '@verbatim/session-evidence/engine'
import { messageOf } from '../app-error.js'
import { type LogFile, logFileOf, type Problem } from '../sessions/discover.js'
import { sourceOf } from '../sessions/log-sources.js'
import type { ScopedLog } from '../sessions/scope.js'
import { agree, reading } from './compare.js'
import { copiesIn, logPathOf, type Originals, readOriginals, sideFolderOf } from './layout.js'

interface Joined {
  readonly live: readonly ScopedLog[]
  /** They stand in for originals that are gone. */
  readonly copies: LogFile[]
  /** They hold what an original held before it was rewritten or shortened, which may be a secret that was scrubbed. */
  readonly superseded: LogFile[]
}

/**
 * Joins the archive to the logs that are still in place. While an original exists, it alone says what its log holds,
 * and its copy only lends it the side files that it has lost.
 */
export async function withArchive(
  archive: string,
  live: readonly ScopedLog[],
  problems: Problem[],
): Promise<Joined> {
  const all = copiesIn(archive)
  if (all.size === 0) return { live, copies: [], superseded: [] }
  const originals = readOriginals(archive)
  const covered = new Set<string>()
  const joined: ScopedLog[] = []
  for (const log of live) {
    const names = all.get(log.summary.key) ?? []
    let name = names.find((each) => originals[each] === log.file.version)
    const newest = names.find((each) => originals[each] !== '')
    if (!name && newest && (await holdsAllOf(log.file, archive + sep + newest))) name = newest
    if (name) covered.add(name)
    const lender = name ?? newest ?? names[0]
    const keptSides = lender && sideFolderOf(archive + sep + lender)
    joined.push(keptSides ? { ...log, file: { ...log.file, keptSides } } : log)
  }

  const liveKeys = new Set(live.map(({ summary }) => summary.key))
  const copies: LogFile[] = []
  const superseded: LogFile[] = []
  for (const [key, names] of all) {
    const standIns = liveKeys.has(key) ? [] : standInsAmong(names, originals)
    for (const name of names) {
      const file = covered.has(name) ? undefined : fileOfCopy(archive + sep + name, problems)
      if (file) (standIns.includes(name) ? copies : superseded).push(file)
    }
  }
  return { live: joined, copies, superseded }
}

/** The copies that equal an original as it was last archived. If that is not known, the newest. */
function standInsAmong(names: readonly string[], originals: Originals): string[] {
  const current = names.filter((name) => originals[name])
  return current.length > 0 ? current : names.slice(0, 1)
}

function fileOfCopy(copy: string, problems: Problem[]): LogFile | undefined {
  try {
    const path = logPathOf(copy)
    return { ...logFileOf(path, statSync(path)), keptSides: sideFolderOf(copy), isCopy: true }
  } catch (error) {
    problems.push({
      path: copy,
      message: `The archived copy ${copy} cannot be read (${messageOf(error)}). Restore it, or delete it.`,
    })
    return undefined
  }
}

/** A log that has grown is trusted by its edges, as the index trusts it. */
async function holdsAllOf(file: LogFile, copy: string): Promise<boolean> {
  try {
    return await reading(openFile(logPathOf(copy)), (kept) =>
      reading(sourceOf(file.path).open(), async (original) => {
        const { size } = kept.stamp
        if (original.stamp.size <= size) return original.stamp.size === size && agree(original, kept)
        return (await edgesOf(original, size)) === (await edgesOf(kept, size))
      }),
    )
  } catch {
    // Then the copy is opened in its own right, and that reports what is wrong with it.
    return false
  }
}
