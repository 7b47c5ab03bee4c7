import { createMatcher, parseQuery } from '@verbatim/matcher'
import { type Found, factsOf, retainedTextOf, Search } from '@verbatim/session-evidence/engine'
import type { SetLogs } from '../indexing/queue.js'
import { Lineages } from '../logs/lineages.js'
import type { Problem, ScopedLog } from '../logs/log-set.js'
import { isInSteps } from '../logs/steps.js'
import { Copies, likenessOf } from '../search/copies.js'
import { scanLog } from '../search/scan-log.js'
import { type OpenPart, openPartOf } from './read-part.js'

export interface TranscriptOptions {
  readonly turnId?: string
  readonly seq?: number
  /** Of the copies of its event, this part is the one that is given. */
  readonly around?: { readonly seq: number; readonly part: number }
  readonly reveal?: boolean
}

/** Gives the parts of some logs in reading order, each event once. @returns What could not be read. */
export async function readTranscript(
  { logs, scoped }: SetLogs,
  { turnId, seq, around, reveal = false }: TranscriptOptions,
  onPart: (part: OpenPart) => Promise<void> | void,
): Promise<Problem[]> {
  const everything = createMatcher(parseQuery({}))
  const lineages = new Lineages(() => scoped)
  const copies = new Copies()
  const gaps: Problem[] = []
  const isAskedFor = ({ part }: Found): boolean => part.seq === around?.seq && part.part === around.part
  for (const each of scoped.toSorted(inReadingOrder)) {
    logs.set.onServed?.(each.summary.session.sessionId, 'read')
    await logs.open(each.file, async (log) => {
      async function scanParts(
        filter: Pick<TranscriptOptions, 'turnId' | 'seq'>,
        problems: Problem[],
        onFound: (found: Found) => Promise<void>,
      ): Promise<void> {
        const search = new Search(everything, filter, 'oldest')
        const position = search.start()
        const take = (found: Found): Promise<boolean> => onFound(found).then(() => true)
        const scan = { end: each.end ?? log.reader.stamp.size, take, gaps: problems }
        // A scan stops whenever it has met a hundred gaps.
        for (let isFinished = false; !isFinished;) isFinished = await scanLog(log, search, position, scan)
      }

      // The part that is asked for is noted first, so that the others of its event count as the copies.
      if (around)
        await scanParts({ seq: around.seq }, [], async (found) => {
          if (isAskedFor(found)) copies.note(await likenessOf(found, each, lineages))
        })
      await scanParts({ turnId, seq }, gaps, async (found) => {
        const { part, large, loaded } = found
        if (!isInSteps(each, part)) return
        const likeness = await likenessOf(found, each, lineages)
        if (isAskedFor(found) || copies.isNew(likeness))
          await onPart(
            openPartOf(
              await factsOf(log, part, large, { reveal, near: loaded.lines }),
              retainedTextOf(part, large),
              reveal,
              part.isPrivate,
            ),
          )
        copies.note(likeness)
      })
    })
  }
  return gaps
}

/** Inherited history, then the session, then its sub-agents. */
function inReadingOrder(a: ScopedLog, b: ScopedLog): number {
  function groupOf({ end, summary }: ScopedLog): number {
    if (end !== undefined) return 0
    return summary.session.parentSessionId === undefined ? 1 : 2
  }
  return groupOf(a) - groupOf(b) || a.file.modifiedAt - b.file.modifiedAt
}
