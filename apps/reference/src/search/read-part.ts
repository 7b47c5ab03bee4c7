import type { LargeText, OpenLog, StoredLine, StoredPart } from '@verbatim/session-evidence/engine'
import { NotFound } from '../app-error.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Scope, ScopedLog } from '../sessions/scope.js'
import { factsOf, type PartFacts } from './part-facts.js'
import { formatRef, isHashOf, parseRef, shortened } from './refs.js'
import { type RetainedText, retainedTextOf } from './retained-text.js'

export interface OpenPart {
  readonly facts: PartFacts
  readonly log: ScopedLog
  readonly text: RetainedText
  /** The user kept it from the model. */
  readonly isPrivate?: boolean
}

/** Finds the part that a ref names within a scope. If its text is not what it was, that is an error. */
export async function withPart<Result>(
  logs: IndexedLogs,
  scope: Pick<Scope, 'name' | 'logs' | 'superseded'>,
  refText: string,
  work: (part: OpenPart) => Promise<Result>,
  allows: (part: StoredPart) => boolean = () => true,
): Promise<Result> {
  const ref = parseRef(refText)
  const readable = [...scope.logs, ...(scope.superseded ?? [])]
  const holders = readable.filter(({ summary }) => shortened(summary.key) === ref.logKey)

  for (const scoped of holders) {
    const done = await logs.open(
      scoped.file,
      async (log) => {
        const found = await lineAt(log, ref.seq)
        const stored = found?.line.parts[ref.part]
        const isAllowed = found && stored && found.line.offset < (scoped.end ?? Infinity) && allows(stored)
        if (!isAllowed) return undefined
        // The ref may be of the preview, made while the side file was away.
        for (const part of [stored, { ...stored, sideFile: undefined, truncated: true }]) {
          const large = await found.largeText(part)
          const text = retainedTextOf(part, large)
          try {
            if (!(await isHashOf(ref.hash, part, text))) continue
            const facts = await factsOf(log, part, large, formatRef(ref))
            return { result: await work({ facts, log: scoped, text, isPrivate: part.isPrivate }) }
          } finally {
            await text.reader.close()
          }
        }
        return undefined
      },
      { readsOnly: true },
    )
    if (done) return done.result
  }
  // One answer for a ref that is stale and one that is out of scope, so that it tells nothing of what is outside.
  const cause =
    holders.length === 0
      ? 'its log is gone or forgotten, or is outside them'
      : 'its text has changed since, or is outside them'
  throw new NotFound(
    `That ref cannot be read from the logs of ${scope.name}: ${cause}. Search again for a new ref.`,
  )
}

export interface LinesOfBlock {
  readonly lines: readonly StoredLine[]
  largeText(part: StoredPart): Promise<LargeText | undefined>
}

/** The block that holds a line, or the last block if the log is shorter. */
export async function blockAround(log: OpenLog, seq: number): Promise<LinesOfBlock | undefined> {
  for await (const block of log.blocks(seq)) {
    const { lines } =
      block.checksum === undefined && !block.spill
        ? log.passOver(block.at, block.length)
        : await log.load(block)
    return { lines, largeText: (part) => log.texts.of(part, block) }
  }
  return undefined
}

export async function lineAt(
  log: OpenLog,
  seq: number,
): Promise<(LinesOfBlock & { line: StoredLine }) | undefined> {
  const block = await blockAround(log, seq)
  const line = block?.lines.find((candidate) => candidate.seq === seq)
  return block && line && { ...block, line }
}
