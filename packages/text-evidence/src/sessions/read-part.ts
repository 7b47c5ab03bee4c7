import { numberedParts } from '@verbatim/log-format'
import { EvidenceError } from '@verbatim/session-evidence'
import {
  factsOf,
  formatRef,
  isHashOf,
  type LargeText,
  lineAt,
  type OpenLog,
  type PartFacts,
  pagesOf,
  RECORD_ROOM_BYTES,
  type RetainedText,
  readPage,
  retainedTextOf,
  type StoredPart,
  textInReader,
} from '@verbatim/session-evidence/engine'
import { logKeyInRefs, parseRef, type Ref } from '@verbatim/session-evidence/refs'
import type { SetLogs } from '../indexing/queue.js'
import type { ScopedLog } from '../logs/log-set.js'
import { isInSteps, withoutHiddenCall } from '../logs/steps.js'

/** Some of a text's bytes: whole characters, changed only by masking. */
export interface TextBytes {
  readonly bytes: Buffer
  readonly nextOffset: number | null
  readonly isMasked: boolean
}

/** A part whose text can be read until the work that was given it ends. */
export interface OpenPart {
  readonly facts: PartFacts
  readonly totalBytes: number
  /** The user kept it from the model. */
  readonly isPrivate?: boolean
  /** About `maxBytes` from `offset`. A page that reaches into a credential takes all of it. */
  page(offset: number, maxBytes: number): Promise<TextBytes>
  /** All from `offset` on, a mebibyte at a time. */
  pages(offset?: number): AsyncIterable<TextBytes>
}

export function openPartOf(
  facts: PartFacts,
  text: RetainedText,
  reveal: boolean,
  isPrivate?: boolean,
): OpenPart {
  return {
    facts,
    totalBytes: text.size,
    isPrivate,
    page: (offset, maxBytes) => readPage(text, offset, maxBytes, reveal),
    pages: (offset = 0) => pagesOf(text, offset, reveal),
  }
}

/** The log that a part was found in. */
export interface Holder {
  readonly logs: SetLogs['logs']
  readonly scoped: ScopedLog
}

export interface PartRequest {
  readonly ref: string
  readonly reveal?: boolean
}

/** Finds the part that a ref names among some logs. If its text is not what it was, that is an error. */
export async function withPart<Result>(
  sets: readonly SetLogs[],
  scopeName: string,
  request: PartRequest,
  work: (part: OpenPart, holder: Holder) => Promise<Result>,
): Promise<Result> {
  const ref = parseRef(request.ref)
  const holders = sets.flatMap(({ logs, scoped }) =>
    scoped
      .filter(({ summary }) => logKeyInRefs(summary.key) === ref.logKey)
      .map((each) => ({ logs, scoped: each })),
  )
  for (const holder of holders) {
    const { logs, scoped } = holder
    function serve(part: OpenPart): Promise<Result> {
      logs.set.onServed?.(scoped.summary.session.sessionId, 'read')
      return work(part, holder)
    }
    const done = await logs.open(scoped.file, (log) => withPartIn(log, scoped, ref, request, serve), 'never')
    if (done) return done.result
  }
  // One answer for a ref that is stale and one that is out of scope, so that it tells nothing of what is outside.
  const cause =
    holders.length === 0
      ? 'its log is gone or forgotten, or is outside them'
      : 'its text has changed since, or is outside them'
  throw new EvidenceError(
    'unknown_ref',
    `That ref cannot be read from the logs of ${scopeName}: ${cause}. Search again for a new ref.`,
  )
}

async function withPartIn<Result>(
  log: OpenLog,
  scoped: ScopedLog,
  ref: Ref,
  { reveal = false }: PartRequest,
  work: (part: OpenPart) => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  const found = await lineAt(log, ref.seq)
  if (!found || found.line.offset >= (scoped.end ?? Infinity)) return undefined
  const { length, damage } = found.line
  if (damage && !log.index.budget.affords(length)) throw recordTooLarge(length)
  const stored = numberedParts(found.line)[ref.part]
  if (!stored || !isInSteps(scoped, stored)) return undefined
  for await (const { part, large, text } of textsOf(stored, log, found)) {
    try {
      if (!(await isHashOf(ref.hash, part, text))) continue
      const facts = await factsOf(log, withoutHiddenCall(scoped, part), large, {
        knownRef: formatRef(ref),
        reveal,
        near: [found.line],
      })
      return { result: await work(openPartOf(facts, text, reveal, part.isPrivate)) }
    } finally {
      await text.reader.close()
    }
  }
  return undefined
}

/** Each text that a ref to this part may have been made of. The caller closes each. */
async function* textsOf(
  stored: StoredPart,
  log: OpenLog,
  found: { largeText(part: StoredPart): Promise<LargeText | undefined> },
): AsyncGenerator<{ part: StoredPart; large: LargeText | undefined; text: RetainedText }> {
  // The preview is what there is while the side file is away.
  const preview = { ...stored, sideFile: undefined, truncated: stored.truncated || !stored.wholeSeq }
  for (const part of [stored, preview]) {
    const large = await found.largeText(part)
    yield { part, large, text: retainedTextOf(part, large) }
  }
  // Stored refs to a saved list of blocks may be of its JSON, and not of the blocks' text.
  const json = stored.sideFile?.holdsBlocks && (await log.texts.asSaved(stored.sideFile))
  if (json) yield { part: stored, large: json, text: textInReader(json) }
}

function recordTooLarge(length: number): EvidenceError {
  const requiredBytes = length + 2 * RECORD_ROOM_BYTES
  const message = `Reading this record takes a maxReadBytes of ${requiredBytes}. Raise it, or call prepare().`
  return new EvidenceError('budget_too_small', message, { requiredBytes })
}
