import {
  type Branch,
  createPrefilter,
  type Hit,
  hasHit,
  type Matcher,
  type Needs,
  needsOfBranches,
} from '@verbatim/matcher'
import { CONTEXT_UNITS, Masked, outsideMasks } from '@verbatim/matcher/secrets'
import type { LargeText, Window } from '../log/large-text.js'
import type { StoredPart } from '../log/parts.js'

/** What a caller may not see or find in a part's text. */
export interface Withholding {
  /** The credentials in a part's text, or in a window of it. They are masked before the text is searched. */
  secretsIn?(part: StoredPart, window: Window): readonly Hit[]
  /** The ranges of the masked text in which no hit counts, in order. */
  ignoredIn?(part: StoredPart, text: string): readonly Hit[]
}

/** A window's text as it is searched, and the hits in it that count. */
export interface SearchedText extends Pick<Matcher, 'hits'> {
  readonly masked: Masked
}

/**
 * A matcher as one caller may use it. Under masking, the matcher sees only the masked text, and the index and the
 * sieve are asked only for what every hit in that text needs of the raw one. So no result depends on a credential.
 */
export class Reading {
  /** What the raw text must hold. */
  readonly branches: readonly Branch[]
  /** What the index is asked, for each of the branches and for all together. */
  readonly needsOfBranches: readonly Needs[]
  readonly needs: Needs
  /** False if a raw text, given in pieces, can have no hit. That spares masking it. */
  readonly mayHold: (pieces: readonly string[]) => boolean

  constructor(
    readonly matcher: Matcher,
    private readonly withholding: Withholding = {},
  ) {
    const { branches = [[]] } = matcher
    this.branches = withholding.secretsIn ? branches.map(outsideMasks) : branches
    this.needsOfBranches = needsOfBranches(this.branches)
    this.needs = this.needsOfBranches.flat()
    this.mayHold = createPrefilter(this.branches)
  }

  /** A slice of a large text, with as much around it as masking needs. */
  windowOf(large: LargeText, slice: number): Promise<Window> {
    return large.window(slice, this.withholding.secretsIn ? CONTEXT_UNITS : 0)
  }

  /** Undefined if the window has no hit, and that was quick to tell. */
  textOf(part: StoredPart, window: Window): SearchedText | undefined {
    const { text, searched } = window
    if (this.withholding.secretsIn && !this.mayHold([text])) return undefined
    const secrets = this.withholding.secretsIn?.(part, window) ?? []
    const masked = new Masked(text, secrets, searched?.start, searched?.end)
    return { masked, hits: (_text, from) => this.#hitsIn(part, masked, from) }
  }

  /** For a part that was decoded alone, and so lacks the facts that decide which of its hits are ignored. */
  mayHaveHitIn(part: StoredPart): boolean {
    const searched = this.textOf(part, { text: part.text, offset: 0 })
    return searched !== undefined && hasHit(this.matcher, searched.masked.text)
  }

  #hasHitIn(part: StoredPart, window: Window): boolean {
    const searched = this.textOf(part, window)
    return searched !== undefined && hasHit(searched, searched.masked.text)
  }

  /** Whether the part has a hit anywhere. `large` is where its text is, if that is not in the part. */
  async isInPart(part: StoredPart, large: LargeText | undefined): Promise<boolean> {
    if (!large) return this.#hasHitIn(part, { text: part.text, offset: 0 })
    for await (const slice of large.candidates([this.needs], 0))
      if (this.#hasHitIn(part, await this.windowOf(large, slice))) return true
    return false
  }

  *#hitsIn(part: StoredPart, masked: Masked, from: number | undefined): Generator<Hit> {
    const { text } = masked
    let ignored: readonly Hit[] | undefined
    let next = 0
    for (const hit of this.matcher.hits(text, from)) {
      if (this.#leansOnMask(masked, hit)) continue
      ignored ??= this.withholding.ignoredIn?.(part, text) ?? []
      while ((ignored[next]?.end ?? Infinity) < hit.start) next++
      // To browse is to match the whole text.
      const end = this.matcher.isBrowse ? text.trimEnd().length : hit.end
      const range = ignored[next]
      if (!range || hit.start < range.start || end > range.end) yield hit
    }
  }

  /**
   * Whether a hit has a run of its branch only in a mask's letters. The index would propose that text only if it held
   * the run elsewhere, as a credential might, so such a hit never counts.
   */
  #leansOnMask(masked: Masked, hit: Hit): boolean {
    const pieces = masked.masks.length > 0 ? masked.piecesOf(hit) : []
    return pieces.length > 1 && !this.mayHold(pieces)
  }
}
