import { statSync } from 'node:fs'
import { sep } from 'node:path'
import { openFile } from '@verbatim/log-format'
import { edgesOf } from '@verbatim/session-evidence/engine'
import { messageOf } from '../app-error.js'
import { type LogFile, logFileOf, type Problem } from '../sessions/discover.js'
import { sourceOf } from '../sessions/log-sources.js'
import type { ScopedLog } from '../sessions/scope.js'
import { agree, reading } from './compare.js'
import { copiesIn, logPathOf, readOriginals, sideFolderOf } from './layout.js'

/**
 * Joins the archive to the logs that are still in place. A copy that its original wholly holds is not searched,
 * and only lends that original the side files that it has lost. The other copies are logs in their own right.
 */
export async function withArchive(
  archive: string,
  live: readonly ScopedLog[],
  problems: Problem[],
): Promise<{ live: readonly ScopedLog[]; copies: LogFile[] }> {
  const all = copiesIn(archive)
  if (all.size === 0) return { live, copies: [] }
  const originals = readOriginals(archive)
  const covered = new Set<string>()
  const joined: ScopedLog[] = []
  for (const log of live) {
    const names = all.get(log.summary.key) ?? []
    let name = names.find((each) => originals[each] === log.file.version)
    const newest = names.find((each) => originals[each] !== '')
    if (!name && newest && (await holdsAllOf(log.file, archive + sep + newest))) name = newest
    if (name) covered.add(name)
    joined.push(name ? { ...log, file: { ...log.file, keptSides: sideFolderOf(archive + sep + name) } } : log)
  }
  const copies: LogFile[] = []
  for (const name of [...all.values()].flat()) {
    if (covered.has(name)) continue
    const copy = archive + sep + name
    try {
      const path = logPathOf(copy)
      copies.push({ ...logFileOf(path, statSync(path)), keptSides: sideFolderOf(copy), isCopy: true })
    } catch (error) {
      problems.push({
        path: copy,
        message: `The archived copy ${copy} cannot be read (${messageOf(error)}). Restore it, or delete it.`,
      })
    }
  }
  return { live: joined, copies }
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
    // Then the copy is searched, and that reports what is wrong with it.
    return false
  }
}
