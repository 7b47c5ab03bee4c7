import {
  isToolKind,
  type PartSource,
  type Passing,
  type ToolKind,
  toolKindsOf,
  toolNamesOf,
} from '@verbatim/log-format'
import { bitsOfTag, type Excerpt, type ExcerptOptions, type Hit, type Matcher } from '@verbatim/matcher'
import type { Checkpoint } from '../block-index/entry.js'
import type { Clauses } from '../block-index/segment.js'
import { tags, UNNAMED_TOOL } from '../log/columns.js'
import { START } from '../log/entries.js'
import type { LargeText } from '../log/large-text.js'
import type { FilterFacts, LoadedBlock, StoredLine, StoredPart } from '../log/parts.js'
import { Reading, type Withholding } from './reading.js'
import { Sifter } from './sifter.js'

/** Which parts are searched. All that is given must hold. */
export interface PartFilter {
  readonly turnId?: string
  readonly sources?: readonly PartSource[]
  /** Each is a tool's name in any case, or a kind of tool in small letters. */
  readonly tools?: readonly string[]
  readonly errorsOnly?: boolean
  readonly seq?: number
  readonly part?: number
  /** Asked of the parts that pass the rest. */
  readonly excludes?: (part: FilterFacts) => boolean
}

export interface SearchOptions extends Withholding, ExcerptOptions {
  /** Only parts in which each of these has a hit are searched. */
  readonly everyOf?: readonly Matcher[]
}

/** A matcher and a filter, with what they ask of the index. Reuse it across logs: it is the key of cached rows. */
export class Search {
  /** A block is a candidate if each of these sets of clauses is met by one of the block's columns. */
  readonly forBlocks: readonly Clauses[]
  readonly forTexts: Clauses
  readonly forTurn: Clauses
  /** For each of the matcher's branches, what a column with a hit of it meets. Empty if a block is sifted for them all. */
  readonly forBranches: readonly Clauses[]
  readonly sifter: Sifter
  readonly reading: Reading
  readonly #everyOf: readonly Reading[]
  readonly #toolNames: readonly string[] | undefined
  readonly #toolKinds: readonly ToolKind[]

  constructor(
    readonly matcher: Matcher,
    readonly filter: PartFilter,
    readonly order: 'oldest' | 'newest',
    readonly options: SearchOptions = {},
  ) {
    const { turnId, sources, tools, errorsOnly } = filter
    this.#toolNames = tools?.map((name) => name.toLowerCase())
    this.#toolKinds = tools?.filter(isToolKind) ?? []
    const anyOf = (names: readonly string[] | undefined): Clauses => (names ? [names.map(bitsOfTag)] : [])
    this.reading = new Reading(matcher, options)
    this.#everyOf = (options.everyOf ?? []).map((each) => new Reading(each, options))
    this.sifter = new Sifter(this.reading, this.#everyOf, Boolean(sources ?? tools ?? errorsOnly))
    const { needsOfBranches } = this.reading
    const asksByBranch = needsOfBranches.length > 1 && this.#everyOf.length === 0
    this.forBranches = asksByBranch ? needsOfBranches.map((needs) => [needs]) : []
    this.forTexts = [this.reading.needs]
    this.forTurn = anyOf(turnId === undefined ? undefined : [tags.turn(turnId)])
    this.forBlocks = (this.#everyOf.length > 0 ? this.#everyOf : [this.reading]).map(({ needs }) => [
      ...this.forTurn,
      needs,
      ...anyOf(tools && tagsOfTools(tools, this.#toolKinds)),
      ...anyOf(errorsOnly ? [tags.error] : undefined),
      ...anyOf(sources?.map(tags.source)),
    ])
  }

  wants(facts: FilterFacts): boolean {
    const { turnId, sources, errorsOnly, seq, part, excludes } = this.filter
    return (
      (turnId === undefined || facts.turnId === turnId) &&
      (!sources || sources.includes(facts.source)) &&
      this.#isOfWantedTool(facts) &&
      (!errorsOnly || facts.isError === true) &&
      (seq === undefined || facts.seq === seq) &&
      (part === undefined || facts.part === part) &&
      !excludes?.(facts)
    )
  }

  #isOfWantedTool(facts: FilterFacts): boolean {
    if (!this.#toolNames || this.#toolNames.includes(facts.toolName?.toLowerCase() ?? '')) return true
    return this.#toolKinds.length > 0 && toolKindsOf(facts).some((kind) => this.#toolKinds.includes(kind))
  }

  /** Whether a part has a hit of each matcher in `everyOf`. */
  async hasEvery(part: StoredPart, large: LargeText | undefined): Promise<boolean> {
    for (const reading of this.#everyOf) if (!(await reading.isInPart(part, large))) return false
    return true
  }

  start(): Position {
    const { seq } = this.filter
    return {
      at: START,
      next: this.order === 'oldest' ? { seq: seq ?? 1, part: LINE } : { seq: seq ?? LAST, part: LAST },
    }
  }
}

/** A block with a part of these tools has one of these tags. Undefined if a kind has too many names to list. */
function tagsOfTools(tools: readonly string[], kinds: readonly ToolKind[]): string[] | undefined {
  if (kinds.some((kind) => !toolNamesOf(kind))) return undefined
  const names = [...tools, UNNAMED_TOOL, ...kinds.flatMap((kind) => toolNamesOf(kind) ?? [])]
  return [...names.map(tags.tool), ...kinds.map(tags.kind)]
}

/** As a part's number: the line itself, which comes before its parts. */
export const LINE = -1
export const LAST = 2 ** 32

/** The first thing, in the search's order, that is not done. */
export interface Place {
  readonly seq: number
  readonly part: number
  /** The byte of the part at which the search for hits goes on. */
  readonly from?: number
  /** The byte at which the last excerpt ended. A hit that ends before it has been shown. */
  readonly covered?: number
  /** The version of the side file that those bytes are in. */
  readonly version?: number
}

/** How far a search has come. It is plain JSON, and enough for any process to go on, with or without an index. */
export interface Position {
  next: Place
  /** Where decoding can start if there is no index. It is at or before `next`. */
  at: Checkpoint
  passing?: Passing
  /** Records for which more budget has been asked. */
  asked?: number[]
  /** A record that could not be finished within a whole budget. */
  stuckOn?: number
  /** The index costs too much to read, so the search goes on without it. */
  isPlain?: boolean
  hasSeenTurn?: boolean
  /** Newest first: how many of the log's bytes were indexed at the last page. */
  indexed?: number
  /** Newest first: how many pages in a row have found the index gone. */
  losses?: number
  /** Pages that went to mending a damaged index. */
  repairs?: number
}

export interface Found {
  readonly part: StoredPart
  readonly line: StoredLine
  readonly loaded: LoadedBlock
  /** Where the text is, if it is not in the part. It is open until the sink returns. */
  readonly large?: LargeText
  readonly retained: 'full' | 'preview'
  /** The part's text as it was searched, or for a large one the slice and its margins. */
  readonly text: string
  /** Where credentials are masked in `text`. These and `excerpt` count from its start. */
  readonly masks: readonly Hit[]
  readonly excerpt: Excerpt
  /** Of the excerpt's start, in the retained bytes. */
  readonly byteOffset: number
  readonly isWholeText: boolean
}

/** Lines, from `seq` to `lastSeq`, that could not be searched. */
export interface Gap {
  readonly seq: number
  lastSeq: number
  readonly offset: number
  readonly reason: string
}

export function describeGap({ seq, lastSeq, offset, reason }: Gap): string {
  return `${seq === lastSeq ? `line ${seq}` : `each of lines ${seq} to ${lastSeq}`} (at byte ${offset}): ${reason}`
}
