import { statSync } from 'node:fs'
import { sep } from 'node:path'
import { agree, edgesOf, expandingSource, openFile, reading } from '@verbatim/log-format'
import { logFileOf, type Problem } from '@verbatim/text-evidence'
import { messageOf } from '../errors.js'
import type { KeptFile, KeptLog } from './kept-file.js'
import { copiesIn, logPathOf, type Originals, readOriginals, sideFolderOf } from './layout.js'

interface Joined {
  readonly live: readonly KeptLog[]
  /** They stand in for originals that are gone. */
  readonly copies: KeptFile[]
  /** They hold what an original held before it was rewritten or shortened, which may be a secret that was scrubbed. */
  readonly superseded: KeptFile[]
}

/**
 * Joins the archive to the logs that are still in place. While an original exists, it alone says what its log holds,
 * and its copy only lends it the side files that it has lost.
 */
export async function withArchive(
  archive: string,
  live: readonly KeptLog[],
  problems: Problem[],
): Promise<Joined> {
  const all = copiesIn(archive)
  if (all.size === 0) return { live, copies: [], superseded: [] }
  const originals = readOriginals(archive)
  const covered = new Set<string>()
  const joined: KeptLog[] = []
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
  const copies: KeptFile[] = []
  const superseded: KeptFile[] = []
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

function fileOfCopy(copy: string, problems: Problem[]): KeptFile | undefined {
  try {
    const path = logPathOf(copy)
    return { ...logFileOf(path, statSync(path)), keptSides: sideFolderOf(copy), isCopy: true }
  } catch (error) {
    problems.push({
      name: copy,
      message: `The archived copy ${copy} cannot be read (${messageOf(error)}). Restore it, or delete it.`,
    })
    return undefined
  }
}

/** A log that has grown is trusted by its edges, as the index trusts it. */
async function holdsAllOf(file: KeptFile, copy: string): Promise<boolean> {
  try {
    return await reading(openFile(logPathOf(copy)), (kept) =>
      reading(expandingSource(file.name).open(), async (original) => {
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
