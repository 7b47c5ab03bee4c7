import { chunksOf, LogError, reading } from '@verbatim/log-format'
import { logKeyInRefs, REF_PATTERN } from '@verbatim/session-evidence/refs'
import type { LogFile, ScopedLog } from '@verbatim/text-evidence'
import type { Erasing } from './erasing.js'
import { idOf } from './inventory.js'

// An agent that forks a handed-off or compacted session copies its text, and may leave out the field that names its
// source. The text still points there: by its refs, and by its note that it came from "session <id>".

const MENTION = new RegExp(`session ([\\w-]{16,128})|${REF_PATTERN.source}`, 'g')
/** Longer than any mention, so that one that lies across two chunks is seen whole. */
const OVERLAP_CHARS = 256

/** A prune asks twice, and the second time is under the lock. So only the logs that have changed are read again. */
const alreadyRead = new WeakMap<Erasing, Map<string, ReadonlySet<string>>>()

/** Which of `sources` a log mentions. Undefined if it cannot be read. */
export async function mentionedBy(
  logs: Erasing,
  { file }: ScopedLog,
  sources: readonly ScopedLog[],
): Promise<ScopedLog[] | undefined> {
  if (sources.length === 0) return []
  const byFile = alreadyRead.get(logs) ?? new Map<string, ReadonlySet<string>>()
  alreadyRead.set(logs, byFile)
  const fileId = `${file.name} ${file.version}`
  const names = byFile.get(fileId) ?? (await namesIn(logs, file))
  if (!names) return undefined
  byFile.set(fileId, names)
  return sources.filter((source) => names.has(idOf(source)) || names.has(logKeyInRefs(source.summary.key)))
}

/** The session ids, and the log keys of refs, anywhere in a log's bytes. */
async function namesIn(logs: Erasing, file: LogFile): Promise<Set<string> | undefined> {
  const names = new Set<string>()
  try {
    await reading(logs.index.sourceOf(file).open(), async (reader) => {
      let overlap = ''
      for await (const chunk of chunksOf(reader)) {
        const text = overlap + chunk.toString('latin1')
        for (const [, sessionId, logKey] of text.matchAll(MENTION)) {
          // A slice of a string would keep the whole chunk in memory.
          names.add(Buffer.from(sessionId ?? logKey ?? '').toString())
        }
        overlap = text.slice(-OVERLAP_CHARS)
      }
    })
    return names
  } catch (error) {
    if (error instanceof LogError) return undefined
    throw error
  }
}
