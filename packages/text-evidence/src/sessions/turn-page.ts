import {
  blockAround,
  factsOf,
  type LinesOfBlock,
  type OpenLog,
  type PartFacts,
  readPage,
  retainedTextOf,
  type StoredLine,
  type StoredPart,
} from '@verbatim/session-evidence/engine'
import { Lineages } from '../logs/lineages.js'
import type { ScopedLog } from '../logs/log-set.js'
import { eventOf } from '../search/copies.js'
import { withShortArguments } from '../search/short-arguments.js'

export interface ShownPart extends PartFacts {
  /** The start of the text. */
  readonly text: string
  readonly totalBytes: number
  readonly nextOffset: number | null
  readonly masked?: true
  /** The same on copies of one event, which can lie on two pages. */
  readonly event?: string
}

/** Consecutive lines of one log. Go on with `before: firstSeq` or `after: lastSeq`. */
export interface TurnPage {
  readonly turns: { readonly turnId?: string; readonly parts: ShownPart[] }[]
  readonly firstSeq: number
  readonly lastSeq: number
  readonly hasEarlier: boolean
  readonly hasLater: boolean
  readonly unavailable: string[]
}

export interface Place {
  readonly before?: number
  readonly after?: number
  readonly around?: Pick<PartFacts, 'seq' | 'part' | 'ref'>
}

type Loaded = { readonly line: StoredLine; readonly block: LinesOfBlock }

const TOOL_BYTES = 2000
const MESSAGE_BYTES = 16_000
/** A stretch of nothing but bookkeeping ends a page early, so that no page takes long. */
const MAX_BLOCKS = 64

/** About `limit` parts, in a time that does not depend on the log's size. With no place, the last ones. */
export async function readTurns(
  log: OpenLog,
  scoped: ScopedLog,
  { before, after, around }: Place,
  limit: number,
): Promise<TurnPage> {
  const endOffset = scoped.end ?? Infinity
  const end = log.entry.end.seq
  const from = around?.seq ?? (after === undefined ? Math.min(before ?? end, end) : after + 1)
  const earlier =
    after === undefined
      ? await linesFrom(log, from - 1, -1, around ? Math.ceil(limit / 4) : limit, endOffset)
      : []
  const later = around || after !== undefined ? await linesFrom(log, from, 1, limit, endOffset) : []
  const all = [...earlier.reverse(), ...later]
  const inScope = all.filter(({ line }) => line.offset < endOffset)
  const last = inScope.at(-1)?.line
  // An unfinished last line belongs to the next page, by when it may be whole.
  const lastSeq = last ? last.seq - (last.flaw === 'torn' ? 1 : 0) : from - 1
  const firstSeq = all[0]?.line.seq ?? from
  const turns: TurnPage['turns'] = []
  for (const { part, block } of withoutCopies(inScope, scoped, around)) {
    if (turns.length === 0 || turns.at(-1)?.turnId !== part.turnId)
      turns.push({ turnId: part.turnId, parts: [] })
    const isAskedFor = part.seq === around?.seq && part.part === around.part
    turns.at(-1)?.parts.push(await shown(log, block, part, isAskedFor ? around.ref : undefined))
  }
  return {
    turns,
    firstSeq,
    lastSeq,
    hasEarlier: firstSeq > 1,
    hasLater: last !== undefined && last.seq < end - 1 && last.offset + last.length + 1 < endOffset,
    unavailable: inScope.flatMap(({ line: { seq, damage } }) =>
      damage ? `line ${seq}: ${damage.reason}` : [],
    ),
  }
}

async function linesFrom(
  log: OpenLog,
  start: number,
  step: 1 | -1,
  limit: number,
  endOffset: number,
): Promise<Loaded[]> {
  const loaded: Loaded[] = []
  let seq = start
  let parts = 0
  let blocks = 0
  while (seq >= 1 && seq < log.entry.end.seq && blocks < MAX_BLOCKS) {
    const block = await blockAround(log, seq)
    const lines = block?.lines.filter((line) => step * (line.seq - seq) >= 0) ?? []
    if (!block || lines.length === 0) break
    for (const line of step > 0 ? lines : lines.reverse()) {
      const isInScope = line.offset < endOffset
      if (parts >= limit || (step > 0 && !isInScope)) return loaded
      seq = line.seq + step
      if (!isInScope) continue
      loaded.push({ line, block })
      parts += line.parts.length
    }
    if (loaded.length > 0) blocks++
  }
  return loaded
}

/** Of the copies of one event, the one that was asked for, or else the longest result or the first of anything else. */
function withoutCopies(
  loaded: readonly Loaded[],
  scoped: ScopedLog,
  around: Place['around'],
): { part: StoredPart; block: LinesOfBlock }[] {
  const events = new Map<string, { part: StoredPart; block: LinesOfBlock }>()
  function rank({ seq, part, source, text, inSpill }: StoredPart): number {
    if (seq === around?.seq && part === around.part) return Infinity
    return source === 'tool_result' ? (inSpill?.length ?? text.length) : 0
  }
  const lineages = new Lineages(() => [scoped])
  for (const { line, block } of loaded) {
    for (const part of line.parts) {
      const event = eventOf(part, scoped, lineages)
      const known = events.get(event)
      if (!known || rank(part) > rank(known.part)) events.set(event, { part, block })
    }
  }
  return [...events.values()]
}

async function shown(
  log: OpenLog,
  block: LinesOfBlock,
  part: StoredPart,
  knownRef: string | undefined,
): Promise<ShownPart> {
  const large = await block.largeText(part)
  const text = retainedTextOf(part, large)
  try {
    const { bytes, nextOffset, isMasked } = await readPage(
      text,
      0,
      part.source.startsWith('tool_') ? TOOL_BYTES : MESSAGE_BYTES,
      false,
    )
    const facts = withShortArguments(await factsOf(log, part, large, { knownRef, near: block.lines }))
    return {
      ...facts,
      text: String(bytes),
      totalBytes: text.size,
      nextOffset,
      masked: isMasked || undefined,
      event: part.eventKey,
    }
  } finally {
    await text.reader.close()
  }
}
